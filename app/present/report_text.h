#pragma once

#include <QCoreApplication>
#include <QJsonValue>

namespace app {

/// The reports about REA as rows of text, for the window and the terminal alike.
class ReportText
{
    Q_DECLARE_TR_FUNCTIONS(app::ReportText)

public:
    using Rows = QList<QStringList>;

    /// Each row is a name and a value.
    struct Section
    {
        QString title;
        Rows rows;
    };

    static QList<Section> inspection(const QJsonValue &report);
    /// Name, state, remedy and missing client features. The unavailable come first.
    static Rows tools(const QJsonValue &report);

    static QString savedEvidence(const QJsonValue &report);

    /// What a ceiling or a grant covers.
    static QString scope(const QJsonValue &permission);
    /// Every field of a grant, one a line.
    static QStringList grant(const QJsonValue &grant);
    static QString explanation(const QJsonValue &report);
    /// One line for each session of a reload's report.
    static QStringList reloaded(const QJsonValue &sessions);

private:
    static QString told(const QJsonValue &value);
    static Section providers(const QJsonValue &report);
    static Section lineage(const QJsonValue &report);
};

} // namespace app
