#include "app/cases/session_history.h"

#include "app/rea/observing/observer.h"
#include "bridge/base/fixed_limits.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::ExitStatus;
using bridge::SessionInfo;

namespace app::session_history {
SessionInfo sessionIn(const JournalEntry &entry)
{
    const QJsonDocument facts = QJsonDocument::fromJson(entry.arguments.toUtf8());
    SessionInfo session;
    session.id = entry.session;
    session.transport = facts[u"transport"].toString() == nameOf(bridge::Transport::Http)
                            ? bridge::Transport::Http
                            : bridge::Transport::Stdio;
    session.pid = facts[u"pid"].toInteger();
    session.caseName = entry.caseName;
    session.folder = facts[u"folder"].toString();
    session.client = {entry.client, facts[u"client_version"].toString()};
    session.server = {facts[u"server"].toString(), facts[u"server_version"].toString()};
    session.protocolVersion = facts[u"protocol"].toString();
    session.state = bridge::SessionState::Ended;
    session.startedAt = entry.time.addMSecs(-entry.durationMs.value_or(0));
    session.end = {bridge::endReasonNamed(entry.outcome).value_or(bridge::EndReason::Shutdown),
                   entry.detail, entry.time};
    if (facts[u"code"].isDouble())
        session.exit = {ExitStatus::Kind::Exited, facts[u"code"].toInt()};
    else if (facts[u"signal"].isDouble())
        session.exit = {ExitStatus::Kind::Signalled, facts[u"signal"].toInt()};
    session.wasEndedByExit = facts[u"ended_by_exit"].toBool();
    session.isFromEarlierHost = true;
    session.observed = rea::Observed{entry.target, entry.targetHash};
    return session;
}

JournalEntry entryOf(const SessionInfo &session, bool withTarget)
{
    QJsonObject facts{{u"transport"_s, nameOf(session.transport)},
                      {u"pid"_s, session.pid},
                      {u"folder"_s, session.folder},
                      {u"client_version"_s, session.client.version},
                      {u"server"_s, session.server.name},
                      {u"server_version"_s, session.server.version},
                      {u"protocol"_s, session.protocolVersion},
                      {u"ended_by_exit"_s, session.wasEndedByExit}};
    if (session.exit && session.exit->kind != ExitStatus::Kind::Failed)
        facts.insert(session.exit->kind == ExitStatus::Kind::Exited ? u"code"_s : u"signal"_s,
                     session.exit->number);
    const bridge::SessionEnd end = session.end.value_or(bridge::SessionEnd());
    const rea::Observed seen = withTarget ? rea::Observed::in(session) : rea::Observed();
    return {.time = end.at,
            .kind = JournalEntry::sessionKind,
            .caseName = session.caseName,
            .session = session.id,
            .client = session.client.name,
            .arguments = QString::fromUtf8(QJsonDocument(facts).toJson(QJsonDocument::Compact)),
            .target = seen.target,
            .targetHash = seen.targetHash,
            .outcome = nameOf(end.reason),
            .durationMs = session.startedAt.msecsTo(end.at),
            .detail = end.detail.english()};
}

QList<SessionInfo> load(const JournalReader &journal)
{
    // A journal that can't be read gives no history. The writer reports what is wrong with it.
    QList<SessionInfo> sessions;
    journal.read({.kinds = JournalFilter::Kinds::Sessions, .limit = bridge::limits::endedSessions},
                 [&sessions](const JournalEntry &entry) {
                     sessions.prepend(sessionIn(entry));
                     return true;
                 });
    return sessions;
}

} // namespace app::session_history
