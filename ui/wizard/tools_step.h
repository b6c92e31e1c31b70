#pragma once

#include "app/host/tool_operations.h"
#include "ui/wizard/step.h"

class QCheckBox;
class QLineEdit;
class QProgressBar;
class QPushButton;

namespace ui {

class Commands;
class FindingList;
class Label;
class ToolExtras;
struct Services;

/// Shows whether Node.js, REA, Ghidra and its JDK are there, and installs them when asked to.
class ToolsStep : public Step
{
    Q_OBJECT

public:
    ToolsStep(Services &services, Commands &commands);

    void cancel();
    bool isComplete() const override { return !m_run; }

private:
    /// Asks REA what it needs, which takes some seconds.
    void survey();
    void refresh();
    void installMissing();
    void install(const QList<app::MissingTools::Tool> &tools);
    /// Becomes the owner of the installation, and starts it.
    void run(app::InstallRun *installation);
    void onInstallFinished();

    Services &m_services;
    /// Owns the running survey. Deleting it cancels a survey that is out of date.
    std::unique_ptr<QObject> m_surveying;
    std::optional<app::MissingTools> m_missing;
    app::InstallRun *m_run = nullptr;
    FindingList *m_findings;
    QWidget *m_offers;
    QPushButton *m_installAll;
    QCheckBox *m_withGhidra;
    QLineEdit *m_source;
    QPushButton *m_installRea;
    ToolExtras *m_extras;
    QWidget *m_progress;
    QProgressBar *m_bar;
    Label *m_state;
};

} // namespace ui
