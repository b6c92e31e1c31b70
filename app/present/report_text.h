#pragma once

#include "app/rea/rea3/policy_reports.h"
#include "app/rea/tools/evidence.h"
#include "app/rea/tools/inspection.h"

#include <QCoreApplication>

namespace app {

/// Turns the reports about REA into rows of text, for both the window and the terminal.
class ReportText
{
    Q_DECLARE_TR_FUNCTIONS(app::ReportText)

public:
    using Rows = QList<QStringList>;

    /// A titled part of a report, in which each row is a name and a value.
    struct Section
    {
        QString title;
        Rows rows;
    };

    static QList<Section> inspection(const rea::Inspection &report);
    /// Returns a row for each tool, with its name, state, remedy and missing client features. The
    /// tools that are unavailable come first.
    static Rows tools(const rea::Inspection &report);

    static QString savedEvidence(const rea::SavedEvidence &evidence);

    /// Says what one of REA's capabilities lets it do, followed by REA's name for it.
    static QString capability(const QString &name);
    /// Says what a ceiling or a grant covers.
    static QString scope(const rea::Permission &permission);
    static QString explanation(const rea::Explanation &report);
    /// Gives one line for each session that was asked to reload its grants.
    static QStringList reloaded(const QList<bridge::SessionInfo> &sessions);

    /// Returns `text`, or the word "unknown" if `text` is empty.
    static QString orUnknown(const QString &text);

private:
    static Section target(const rea::Inspection &report);
    static Section providers(const rea::Inspection &report);
    static Section lineage(const rea::Inspection &report);
    static QString reloadPattern(bridge::Reload reload);
};

} // namespace app
