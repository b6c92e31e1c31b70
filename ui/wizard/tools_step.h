#pragma once

#include "app/health/finding.h"
#include "app/install/installer.h"
#include "ui/wizard/step.h"

class QLineEdit;
class QProgressBar;
class QPushButton;

namespace ui {

class Commands;
class FindingList;
class Label;
struct Services;

/// Shows whether Node.js, REA and Ghidra are there, and installs the last two when asked to.
class ToolsStep : public Step
{
    Q_OBJECT

public:
    ToolsStep(Services &services, Commands &commands);

    void cancel();
    bool isComplete() const override { return !m_installer; }

private:
    void refresh();
    app::Finding ghidraFinding() const;
    void installGhidra(const QString &file);
    void run(app::Installer *installer);
    void conclude();

    Services &m_services;
    app::Installer *m_installer = nullptr;
    FindingList *m_findings;
    QWidget *m_offers;
    QLineEdit *m_source;
    QPushButton *m_installRea;
    QWidget *m_progress;
    QProgressBar *m_bar;
    Label *m_state;
};

} // namespace ui
