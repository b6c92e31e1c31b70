#include "app/health/host_checks.h"

using namespace Qt::StringLiterals;

namespace app {

QList<Finding> HostChecks::findings() const
{
    if (!host.hasSettings)
        return {listenerFinding()};
    const auto looking = [](const QString &title) {
        return Finding{Finding::Level::Note, title, trText("Looking…")};
    };
    QList<Finding> findings{
        listenerFinding(), tokenFinding(), tools ? tools->reaFinding() : looking(u"REA"_s),
        tools ? tools->nodeFinding() : looking(u"Node.js"_s), capacityFinding()};
    if (const std::optional<Finding> start =
            tools ? tools->startFinding(host.startRecord) : std::nullopt)
        findings.prepend(*start);
    if (tools && tools->sandbox)
        findings.append(rea::Sandbox::findingOf(*tools->sandbox));
    if (host.journal.needsAttention())
        findings.append(journalFinding());
    if (host.journal.gibibytes > 0)
        findings.append(journalSizeFinding());
    return unsavedEvidenceFindings() + findings;
}

bool HostChecks::isWorstAboutTokenOrRea() const
{
    const std::optional<Finding> worst = worstOf(findings());
    return worst == tokenFinding() || (tools && !tools->rea && worst == tools->reaFinding());
}

Finding HostChecks::listenerFinding() const
{
    const bridge::Text title = trText("Listener");
    if (const std::optional<HostStatus::Problem> &problem = host.problem) {
        Finding finding{Finding::Level::Error,
                        trText("Settings"),
                        problem->message,
                        trText("Correct the setting."),
                        {Finding::Fix::EditSetting, Finding::Fix::StartBridge},
                        problem->setting};
        if (problem->kind == HostStatus::Problem::Kind::Listen) {
            finding.title = title;
            finding.remedy =
                trText("Choose another port or address, or stop the program that holds it.");
        } else if (problem->kind == HostStatus::Problem::Kind::SettingsFile) {
            finding.remedy = trText("Mend the file in an editor, and try again.");
            finding.fixes = {Finding::Fix::OpenSettingsFile, Finding::Fix::StartBridge};
        } else if (problem->setting.isEmpty()) {
            finding.remedy =
                trText("Correct the variable and restart REA Bridge, or do without it.");
            finding.fixes = {Finding::Fix::IgnoreTokenVariable};
        }
        return finding;
    }
    if (!host.isListening())
        return {Finding::Level::Note,
                title,
                trText("The bridge is stopped, so no client can connect."),
                {},
                {Finding::Fix::StartBridge}};
    const bridge::Text listening = trText("Listening at %1").arg(host.settings.url());
    if (!host.settings.listen.address.isLoopback())
        return {
            Finding::Level::Note,
            title,
            listening,
            trText("Other machines can reach it, and its traffic isn't encrypted. Use 127.0.0.1 "
                   "unless you mean that."),
            {Finding::Fix::EditSetting},
            u"host"_s};
    return {Finding::Level::Ok, title, listening};
}

Finding HostChecks::tokenFinding() const
{
    const TokenStatus &token = host.token;
    Finding finding{Finding::Level::Ok, trText("Token"), token.sourceDescription};
    if (token.source == TokenStatus::Source::Pending) {
        finding.level = Finding::Level::Note;
    } else if (token.source == TokenStatus::Source::Temporary) {
        finding.level = Finding::Level::Warning;
        finding.remedy = token.problem;
        finding.fixes = {Finding::Fix::RetryToken};
        if (host.settings.tokenStorage == TokenStorage::Keychain)
            finding.fixes.append(Finding::Fix::UseTokenFile);
    }
    return finding;
}

Finding HostChecks::journalFinding() const
{
    const JournalHealth &journal = host.journal;
    return {
        Finding::Level::Warning, trText("Journal"),
        bridge::Text::join(
            {journal.problem.isEmpty() ? journal.problem : journal.problem.asSentence(),
             journal.loss}),
        journal.problem.isEmpty()
            ? trText("New calls are being recorded.")
            : trText("Sessions work as usual, and their calls are recorded once this is mended.")};
}

Finding HostChecks::journalSizeFinding() const
{
    return {Finding::Level::Note,
            trText("Stored results"),
            trText("The journal and its results take more than %1 GiB.")
                .arg(QString::number(host.journal.gibibytes)),
            trText("To prune it, set journal_days, which spares notes and what they cite. Or "
                   "remove a finished case with: rea-bridge case remove NAME --purge"),
            {Finding::Fix::EditSetting},
            u"journal_days"_s};
}

QList<Finding> HostChecks::unsavedEvidenceFindings() const
{
    QMap<QString, bridge::Text> problems = host.caseProblems;
    for (const bridge::SessionInfo &session : sessions) {
        if (session.isLive() && !session.saveProblem.isEmpty())
            problems.insert(session.caseName, session.saveProblem);
    }
    QList<Finding> findings;
    for (const auto &[name, problem] : problems.asKeyValueRange())
        findings.append(
            {Finding::Level::Error, trText("Evidence not saved"),
             trText("The case %1 can't save its work. %2").arg(name, problem.asSentence()),
             trText("Mend that, and keep the bridge running. It tries again by itself.")});
    return findings;
}

qsizetype HostChecks::slotsTaken() const
{
    return std::count_if(sessions.begin(), sessions.end(),
                         std::mem_fn(&bridge::SessionInfo::takesSlot));
}

Finding HostChecks::capacityFinding() const
{
    const bridge::SlotLimits &limits = host.settings.slotLimits;
    const qsizetype plainHttp =
        std::count_if(sessions.begin(), sessions.end(), [](const auto &session) {
            return session.takesSlot() && session.isPlainHttp();
        });
    const bridge::Text title = trText("Slots");
    bridge::Text detail =
        trText("%1 of %2 in use").arg(QString::number(slotsTaken()), QString::number(limits.all()));
    if (!limits.isSetByUser && plainHttp > 0)
        detail = trText("%1; HTTP sessions outside cases have %2 of their %3")
                     .arg(detail, QString::number(plainHttp), QString::number(limits.maxSessions));
    if (slotsTaken() < limits.all() && plainHttp < limits.maxSessions)
        return {Finding::Level::Ok, title, detail};
    return {Finding::Level::Note,
            title,
            detail,
            trText("Another client may be refused. End a session, or allow more at once."),
            {Finding::Fix::ShowSessions, Finding::Fix::EditSetting},
            u"max_sessions"_s};
}

} // namespace app
