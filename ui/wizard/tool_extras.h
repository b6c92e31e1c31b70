#pragma once

#include "app/host/tool_operations.h"
#include "ui/models/roles.h"

#include <QWidget>

class QAction;
class QPushButton;

namespace ui {

/// Offers the less common actions on the tools. A menu updates REA or selects a Ghidra that the
/// user already has, and a button installs REA's skill if this REA can do that.
class ToolExtras : public QWidget
{
    Q_OBJECT

public:
    explicit ToolExtras(const app::ToolOperations &tools);

    /// Finds out whether there is a previous REA to put back and whether the skill is missing, and
    /// shows those actions accordingly.
    void refresh(bool canAskRea);

signals:
    /// Emitted when the user asks for an installation. The receiver must own `run`, and start it.
    void installRequested(app::InstallRun *run);
    void reported(const QString &text, ui::Tone tone);

private:
    void checkForNewerRea();
    void putBackRea();
    void useGhidra(const QString &folder);
    void installSkill();

    const app::ToolOperations &m_tools;
    /// Owns the queries of `refresh`. Deleting it cancels those that are out of date.
    std::unique_ptr<QObject> m_asking;
    QPushButton *m_skill;
    QAction *m_putBack = nullptr;
};

} // namespace ui
