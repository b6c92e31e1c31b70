#pragma once

#include "app/host/handover_operations.h"

#include <QObject>

namespace ui {

class Commands;
struct Services;

/// Opens the dialogs that hand a case over, and take one in.
class HandoverCommands : public QObject
{
    Q_OBJECT

public:
    HandoverCommands(Services &services, Commands &commands);

    void writeReport(const QString &caseName);
    void exportCase(const QString &caseName);
    void importCase();
    /// Shows the edits that came in a package, and accepts them if the user agrees.
    void reviewEdits(const QString &caseName);

private:
    static QString summaryOf(const app::WrittenPackage &written);
    static QString summaryOf(const app::HandoverOperations::Imported &imported);
    static QString contentsOf(const app::package::Counts &counts);
    static QStringList linesAbout(const app::package::LeftOut &leftOut);

    const app::HandoverOperations &m_handover;
    Commands &m_commands;
};

} // namespace ui
