#pragma once

#include "app/host/tool_operations.h"
#include "ui/models/roles.h"

#include <QWidget>

class QAction;
class QPushButton;

namespace ui {

/// The rarer things to do with the tools: a menu for REA's updates and for a Ghidra that the user
/// has, and a button for REA's skill where REA can install that.
class ToolExtras : public QWidget
{
    Q_OBJECT

public:
    explicit ToolExtras(const app::ToolOperations &tools);

    /// Finds out what is on offer.
    void refresh(bool canAskRea);

signals:
    /// The receiver becomes the owner of `run`, and starts it.
    void installRequested(app::InstallRun *run);
    void said(const QString &text, ui::Tone tone);

private:
    void checkForNewerRea();
    void putBackRea();
    void useGhidra(const QString &folder);
    void installSkill();

    const app::ToolOperations &m_tools;
    std::unique_ptr<QObject> m_asking; ///< Deleting it drops a question that is out of date.
    QPushButton *m_skill;
    QAction *m_putBack = nullptr;
};

} // namespace ui
