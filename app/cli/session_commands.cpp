#include "app/cli/ask.h"
#include "app/cli/report_lines.h"
#include "app/cli/runners.h"
#include "app/cli/terminal.h"
#include "app/control/rea_json.h"
#include "app/present/report_text.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace app::cli {
namespace {

/// Runs a command on one session, and prints a sentence in which %1 is that session's id.
ExitCode actOnSession(const Invocation &invocation, const QString &sentence)
{
    return print(invocation, ask(invocation), [&sentence](const QJsonValue &session) {
        return QStringList{sentence.arg(session[u"id"].toString())};
    });
}

/// Lists the tools that match `search`. Without a search, it lists the tools that are unavailable.
QStringList toolLines(const rea::Inspection &report, const std::optional<QString> &search)
{
    if (!report.tools)
        return {u"Tools: unknown"_s};
    const qsizetype available = report.availableToolCount();
    ReportText::Rows rows = ReportText::tools(report);
    if (search)
        rows.removeIf([&search](const QStringList &row) {
            return !row.join(u' ').contains(*search, Qt::CaseInsensitive);
        });
    else
        rows.resize(report.tools->size() - available);
    if (!rows.isEmpty())
        rows.prepend({u"TOOL"_s, u"STATE"_s, u"REMEDY"_s, u"CLIENT LACKS"_s});
    return QStringList{u"Tools: %1 of %2 available"_s.arg(available).arg(report.tools->size())}
           + terminal::table(rows);
}

QStringList inspectionLines(const rea::Inspection &report, const std::optional<QString> &search)
{
    QStringList lines;
    for (const ReportText::Section &section : ReportText::inspection(report)) {
        lines << section.title;
        for (const QString &line : terminal::table(section.rows))
            lines << u"  "_s + line;
        lines << QString();
    }
    return lines + toolLines(report, search);
}

} // namespace

ExitCode sessions(const Invocation &invocation)
{
    return print(invocation, ask(invocation),
                 invocation.arguments.contains(u"id") ? sessionLines : sessionListLines);
}

ExitCode cancel(const Invocation &invocation)
{
    return actOnSession(invocation, u"Cancelled, in session %1"_s);
}

ExitCode keep(const Invocation &invocation)
{
    return actOnSession(invocation, invocation.flag(u"off") ? u"Session %1 can time out again"_s
                                                            : u"Keeping session %1 alive"_s);
}

ExitCode restart(const Invocation &invocation)
{
    return actOnSession(invocation,
                        u"Ended session %1; its client's next request gets a fresh REA."_s);
}

ExitCode kill(const Invocation &invocation)
{
    return actOnSession(invocation, u"Ended session %1"_s);
}

ExitCode inspect(const Invocation &invocation)
{
    const std::optional<QString> search = invocation.arguments.contains(u"search")
                                              ? std::optional(invocation.text(u"search"))
                                              : std::nullopt;
    return print(invocation, ask(invocation, Wait::Forever), [&search](const QJsonValue &report) {
        return inspectionLines(control::inspectionFrom(report), search);
    });
}

ExitCode evidence(const Invocation &invocation)
{
    const Invocation asked = withAbsolutePath(invocation, u"file"_s);
    if (const QString file = asked.text(u"file"); QFileInfo::exists(file) && !asked.flag(u"force"))
        return fail({bridge::ErrorCode::InvalidArgument,
                     u"%1 exists. Name another file, or give --force."_s.arg(file)});
    return print(asked, ask(asked, Wait::Forever), [](const QJsonValue &report) {
        return QStringList{ReportText::savedEvidence(control::savedEvidenceFrom(report))};
    });
}

} // namespace app::cli
