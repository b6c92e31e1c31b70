#include "app/cli/ask.h"
#include "app/cli/command.h"
#include "app/cli/runners.h"
#include "app/cli/terminal.h"
#include "app/present/report_text.h"
#include "app/rea/rea3/policy.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;

namespace app::cli {
namespace {

bool hasNoPolicy(const Answer &answer)
{
    return answer && (*answer)[u"supported"] == false;
}

/// Like `print`, except when REA has no policy. Then it prints an error and fails, and with --json
/// it also prints the JSON that says so.
ExitCode printPolicy(const Invocation &invocation, const Answer &answer, const Printer &printer)
{
    if (!hasNoPolicy(answer))
        return print(invocation, answer, printer);
    const ExitCode code = fail(rea::Policy::noPolicyError());
    print(invocation, answer, [](const QJsonValue &) { return QStringList(); });
    return code;
}

QStringList ceilingLines(const QJsonValue &report)
{
    const auto status = rea::Ceilings::read(report.toObject());
    QList<QStringList> rows{{u"CAPABILITY"_s, u"CEILING"_s}};
    for (const rea::Permission &ceiling : status.ceilings)
        rows.append({ReportText::orUnknown(ceiling.capability), ReportText::scope(ceiling)});
    const QString store = status.projectStore.isEmpty() ? u"off"_s : status.projectStore;
    return terminal::table(rows) << QString() << u"Project grants: "_s + store;
}

QStringList grantLines(const QJsonValue &report)
{
    QList<QStringList> rows{{u"GRANT"_s, u"CAPABILITY"_s, u"SCOPE"_s}};
    for (const rea::Permission &grant : rea::Grants::read(report.toObject()).grants)
        rows.append({ReportText::orUnknown(grant.grantId), ReportText::orUnknown(grant.capability),
                     ReportText::scope(grant)});
    return rows.size() > 1 ? terminal::table(rows) : QStringList{u"No grants."_s};
}

QStringList reloadLines(const QJsonValue &report)
{
    using bridge::Reload;
    QList<bridge::SessionInfo> reloaded;
    for (const QJsonValue row : report[u"sessions"].toArray()) {
        bridge::SessionInfo session{.id = row[u"id"].toString()};
        session.client.name = row[u"client"].toString();
        session.isPaused = row[u"paused"].toBool();
        for (const Reload state : {Reload::Pending, Reload::Signalled, Reload::NotNeeded}) {
            if (row[u"reload"] == nameOf(state))
                session.reload = state;
        }
        reloaded.append(session);
    }
    return ReportText::reloaded(reloaded);
}

Answer listGrants(Invocation invocation)
{
    invocation.command =
        &*std::find_if(commands().begin(), commands().end(),
                       [](const Command &command) { return command.run == policyList; });
    return ask(invocation, Wait::Forever);
}

/// Shows the exact grant that is to be revoked, and asks the user to confirm.
bridge::Result<> confirmRevoking(const Invocation &invocation, const rea::Grants &listed)
{
    const QString id = invocation.text(u"id");
    const auto grant =
        std::find_if(listed.grants.begin(), listed.grants.end(),
                     [&id](const rea::Permission &each) { return each.grantId == id; });
    if (grant == listed.grants.end())
        return failure(ErrorCode::NotFound,
                       u"There is no grant \"%1\". `rea-bridge policy list` shows them."_s.arg(id));
    for (const QString &line : grant->allFields)
        terminal::printToStderr(line);
    const std::optional<bool> agreed =
        invocation.flag(u"yes") ? true : terminal::ask(u"Revoke this grant?"_s, false);
    if (!agreed)
        return failure(ErrorCode::InvalidArgument,
                       u"Nothing was revoked. In a script, give --yes."_s);
    if (!*agreed)
        return failure(ErrorCode::Cancelled, u"Nothing was revoked."_s);
    return {};
}

} // namespace

ExitCode policyStatus(const Invocation &invocation)
{
    return printPolicy(invocation, ask(invocation, Wait::Forever), ceilingLines);
}

ExitCode policyList(const Invocation &invocation)
{
    return printPolicy(invocation, ask(invocation, Wait::Forever), grantLines);
}

ExitCode policyExplain(const Invocation &invocation)
{
    return printPolicy(invocation, ask(withAbsolutePath(invocation, u"root"_s), Wait::Forever),
                       [](const QJsonValue &report) {
                           return QStringList{
                               ReportText::explanation(rea::Explanation::read(report.toObject()))};
                       });
}

ExitCode policyRevoke(const Invocation &invocation)
{
    Answer answer = listGrants(invocation);
    if (answer && !hasNoPolicy(answer))
        answer = confirmRevoking(invocation, rea::Grants::read(answer->toObject())).and_then([&] {
            return ask(invocation, Wait::Forever);
        });
    return printPolicy(invocation, answer, [](const QJsonValue &report) {
        return QStringList{u"Revoked."_s} + reloadLines(report);
    });
}

ExitCode policyReload(const Invocation &invocation)
{
    return print(invocation, ask(invocation, Wait::Forever), reloadLines);
}

} // namespace app::cli
