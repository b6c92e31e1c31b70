#include "app/health/recent_refusals.h"

using namespace Qt::StringLiterals;
using bridge::Text;
using bridge::TokenFault;

namespace app {
namespace {

Finding refusalFinding(const Text &detail, const Text &remedy, QList<Finding::Fix> fixes = {},
                       QString setting = {})
{
    return {Finding::Level::Warning, {}, detail, remedy, std::move(fixes), std::move(setting)};
}

} // namespace

void RecentRefusals::add(const bridge::RefusalReport &report)
{
    constexpr qsizetype kept = 8;
    std::optional<Finding> finding = explain(report);
    if (!finding)
        return;
    finding->title =
        report.userAgent.isEmpty() ? trText("Unnamed client") : report.userAgent.left(60);

    Entry entry{*finding, report.cause, 1, report.at};
    for (qsizetype index = 0; index < m_entries.size(); ++index) {
        if (m_entries[index].finding == entry.finding)
            entry.count += m_entries.takeAt(index).count;
    }
    m_entries.prepend(entry);
    m_entries.resize(std::min(m_entries.size(), kept));
    emit changed();
    emit refusalAdded(entry);
}

void RecentRefusals::clear()
{
    m_entries.clear();
    emit changed();
}

std::optional<Finding> RecentRefusals::explain(const bridge::RefusalReport &report)
{
    const QString &cause = report.cause;
    // These refusals are no fault of the client's. Correct clients probe, and ask without a session
    // before they open one. A REA that failed to start is already shown as a session of its own.
    if (report.answersProbe || cause == u"no_session" || cause == u"could_not_start")
        return std::nullopt;
    // Correct clients also try to reopen the stream of a session that has just ended.
    if (cause == u"unknown_session" && report.method != u"POST")
        return std::nullopt;
    if (cause == u"unauthorized")
        return explainToken(report.tokenFault);
    if (cause == u"not_found")
        return refusalFinding(trText("It asked for the path %1.").arg(report.path),
                              trText("Give the client the bridge's URL."), {Finding::Fix::CopyUrl});
    if (cause == u"host_not_allowed")
        return refusalFinding(
            trText("It used the host name \"%1\", which isn't allowed.").arg(report.host),
            trText("Give the client the bridge's URL, or allow that name if it is yours."),
            {Finding::Fix::CopyUrl, Finding::Fix::EditSetting}, u"allowed_hosts"_s);
    if (cause == u"origin_not_allowed")
        return refusalFinding(
            trText("It came from the origin \"%1\", which isn't allowed.").arg(report.origin),
            trText("Allow that origin only if it is a client of yours, and not a web page."),
            {Finding::Fix::EditSetting}, u"allowed_origins"_s);
    if (cause == u"not_elevated")
        return refusalFinding(trText("REA Bridge runs as administrator, and this client doesn't."),
                              trText("Quit REA Bridge, and start it as yourself."));
    if (cause == u"unknown_session")
        return refusalFinding(trText("It keeps using a session that has ended."),
                              trText("Reconnect the server in the client, or restart the client."));
    if (cause == u"session_limit")
        return refusalFinding(
            trText("Every slot was in use."), trText("End a session, or allow more at once."),
            {Finding::Fix::ShowSessions, Finding::Fix::EditSetting}, u"max_sessions"_s);
    if (cause == u"body_too_large")
        return refusalFinding(trText("Its request was too large."),
                              trText("Raise the limit, up to REA's own 10 MiB."),
                              {Finding::Fix::EditSetting}, u"max_body_bytes"_s);
    if (cause == u"session_overloaded")
        return refusalFinding(trText("REA isn't keeping up with its requests."),
                              trText("Wait, or end the session if it is stuck."),
                              {Finding::Fix::ShowSessions});
    return refusalFinding(trText("Its request wasn't valid (HTTP %1, %2).")
                              .arg(QString::number(report.status), cause),
                          trText("Set the client to Streamable HTTP, with an http:// URL."),
                          {Finding::Fix::CopyUrl});
}

Finding RecentRefusals::explainToken(TokenFault fault)
{
    const QList<Finding::Fix> copy{Finding::Fix::CopyToken};
    const Text addHeader =
        trText("Have the client send the header \"Authorization: Bearer\" and then the token.");
    const Text update = trText("Put the current token in the client's settings.");
    switch (fault) {
    case TokenFault::Missing:
        return refusalFinding(trText("It sent no token."), addHeader, copy);
    case TokenFault::NotBearer:
        return refusalFinding(trText("Its Authorization header doesn't start with \"Bearer\"."),
                              addHeader, copy);
    case TokenFault::Placeholder:
        return refusalFinding(
            trText("It sent a placeholder such as ${VAR}, not the token."),
            trText("Set that variable where the client starts, or write in the token itself."),
            copy);
    case TokenFault::Replaced:
        return refusalFinding(trText("It sent an old token, which has been replaced."), update,
                              copy);
    case TokenFault::Unknown:
        break;
    }
    return refusalFinding(trText("It sent a wrong token, probably an old one."), update, copy);
}

} // namespace app
