#include "ui/shell/notice_policy.h"

#include "app/journal/stored_arguments.h"
#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "app/rea/observing/session_notes.h"
#include "bridge/log/logger.h"
#include "bridge/log/redactor.h"
#include "ui/actions/services.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using app::translated;
using app::Wording;
using bridge::Clock;
using bridge::EndReason;

namespace ui {

NoticePolicy::NoticePolicy(Services &services, QObject *parent)
    : QObject(parent)
    , m_host(services.operations.host)
    , m_sessions(services.sessions)
{
    connect(&m_host, &app::HostOperations::changed, this, &NoticePolicy::onHostChanged);
    connect(&m_host, &app::HostOperations::tokenSettled, this, &NoticePolicy::onTokenSettled);
    connect(&m_host, &app::HostOperations::caseMade, this, &NoticePolicy::onCaseMade);
    connect(&services.health.refusals(), &app::RecentRefusals::refusalAdded, this,
            &NoticePolicy::onRefused);
    connect(&m_sessions, &app::SessionMonitor::sessionEnded, this, &NoticePolicy::onSessionEnded);
    connect(&m_sessions, &app::SessionMonitor::changed, this, &NoticePolicy::watchIdleDeadlines);
    connect(&m_sessions, &app::SessionMonitor::changed, this, &NoticePolicy::watchDenials);
    connect(&m_sessions, &app::SessionMonitor::changed, this, &NoticePolicy::watchGuard);
    m_mergeTimer.setSingleShot(true);
    m_mergeTimer.callOnTimeout(this, &NoticePolicy::flush);
    m_nextIdleWarning.setSingleShot(true);
    m_nextIdleWarning.setTimerType(Qt::PreciseTimer);
    m_nextIdleWarning.callOnTimeout(this, &NoticePolicy::watchIdleDeadlines);
}

void NoticePolicy::passOn(const QString &outcome)
{
    if (m_host.status().settings.notifications)
        emit notice({.title = u"REA Bridge"_s, .text = outcome, .isOutcome = true});
}

void NoticePolicy::onHostChanged()
{
    if (const std::optional<app::HostStatus::Problem> problem = m_host.status().problem)
        raise(problem->message.english(),
              {tr("The bridge can't start as it is set up"), translated(problem->message)});
}

void NoticePolicy::onTokenSettled()
{
    if (m_host.status().token.source == app::TokenStatus::Source::Temporary)
        raise(u"token"_s,
              {tr("The token can't be stored"),
               tr("Only clients that connect by HTTP need it. The Health page can fix it.")});
}

void NoticePolicy::onCaseMade(const app::CaseMaker::Made &made)
{
    QString text =
        tr("%1 is now the case %2. Its work is kept, and its agents may read that folder.")
            .arg(Wording::escaped(made.folder), made.name);
    if (!made.setAsideAs.isEmpty())
        text += u' '
                + tr("The work of a removed case of that name is now under the name %1.")
                      .arg(made.setAsideAs);
    raise(text, {tr("A new case"), text});
}

void NoticePolicy::onRefused(const app::RecentRefusals::Entry &entry)
{
    constexpr int refusalsBeforeNotice = 3;
    const app::Finding &finding = entry.finding;
    if (entry.cause == u"session_limit")
        raise(entry.cause, {tr("Session limit reached"), translated(finding.remedy)});
    else if (entry.count >= refusalsBeforeNotice)
        raise(entry.cause,
              {tr("A client keeps being refused"),
               tr("%1: %2").arg(translated(finding.title), translated(finding.detail))});
}

void NoticePolicy::onSessionEnded(const bridge::SessionInfo &session)
{
    if (!session.end)
        return;
    const EndReason reason = session.end->reason;
    const QString client = app::SessionText::summary(session);
    const QString text = tr("%1: %2").arg(client, Wording::ending(session));
    if (reason == EndReason::StartFailed)
        raise(u"start"_s, {tr("REA didn't start"), text, session.id});
    else if (isFault(reason) && !session.caseName.isEmpty() && reason != EndReason::OutputLimit)
        raise(session.id, {tr("A REA has ended"), text, session.id});
    else if (isFault(reason))
        raise(session.id, {tr("A session was lost"), text, session.id});
    else if (reason == EndReason::Reclaimed && session.hasCalledTool && session.caseName.isEmpty())
        raise(session.id,
              {tr("A session was reclaimed"),
               tr("%1 had left, and its slot was needed. Its analysis is gone.").arg(client),
               session.id});
}

void NoticePolicy::watchIdleDeadlines()
{
    const auto lead =
        std::min<Clock::duration>(4min, Clock::duration(m_host.status().settings.idleTimeout) / 4);
    std::optional<Clock::duration> next;
    for (const bridge::SessionInfo &session : m_sessions.sessions()) {
        // A case's work is parked or saved when its session times out.
        if (!session.idleDeadline || !session.hasCalledTool || !session.caseName.isEmpty())
            continue;
        const Clock::duration wait = *session.idleDeadline - lead - Clock::now();
        if (wait > 0s)
            next = std::min(wait, next.value_or(wait));
        else
            raise(u"idle "_s + session.id,
                  {tr("A session is about to time out"),
                   tr("%1 loses its analysis in %2, unless you keep it alive.")
                       .arg(app::SessionText::summary(session),
                            Wording::duration(session.timeToIdle().value_or(0s))),
                   session.id});
    }
    if (next)
        m_nextIdleWarning.start(std::chrono::ceil<std::chrono::milliseconds>(*next));
    else
        m_nextIdleWarning.stop();
}

void NoticePolicy::watchDenials()
{
    const QHash<QString, quint64> announced = std::exchange(m_lastDenials, {});
    for (const bridge::SessionInfo &session : m_sessions.sessions()) {
        // A denial keeps its number when the agent repeats the call, so it is announced only once.
        quint64 newest = announced.value(session.id);
        for (const app::rea::Denial &denial : app::rea::Observed::in(session).denials) {
            if (denial.number <= announced.value(session.id))
                continue;
            newest = std::max(newest, denial.number);
            const QString text =
                Wording::escaped(translated(app::rea::SessionNotes::describe(denial)));
            raise(text, {tr("REA denied a call"),
                         tr("%1: %2").arg(app::SessionText::summary(session), text), session.id,
                         denial.number});
        }
        m_lastDenials.insert(session.id, newest);
    }
}

void NoticePolicy::watchGuard()
{
    for (const bridge::SessionInfo &session : m_sessions.live()) {
        const QString client = app::SessionText::summary(session);
        // One notice at a time is enough for a session, as the dialog leads on to its other calls.
        if (!session.approvals.isEmpty())
            announce({session.approvals.last(), session});
        if (session.isRunaway && !session.isPaused && !session.end)
            raise(u"runaway "_s + session.id,
                  {tr("An agent may be in a loop"),
                   tr("%1 has made over 300 tool calls in a minute. You can pause it.").arg(client),
                   session.id});
        if (!session.memoryWarning.isEmpty() && !session.end)
            raise(u"memory "_s + session.id,
                  {tr("A session is near its memory limit"),
                   tr("%1: %2").arg(client, translated(session.memoryWarning)), session.id});
    }
}

void NoticePolicy::announce(const app::PendingCall &call)
{
    const QString subject = u"approval "_s + call.approval.id;
    if (!m_host.status().settings.notifications || m_raised.contains(subject))
        return;
    // The desktop keeps its notifications, so unlike the dialog this leaves out credentials.
    constexpr qsizetype longest = 300;
    QString arguments =
        bridge::Logger(m_host.log())
            .redacted(app::StoredArguments::of(call.approval.request, app::Masking::ByShapeAndName,
                                               bridge::Redactor())
                          .text);
    if (arguments.size() > longest)
        arguments = arguments.left(longest) + u'…';
    const QString who = app::SessionText::summary(call.session);
    raise(subject, {.title = tr("A call waits for your approval"),
                    .text = tr("%1: %2").arg(
                        who, Wording::escaped(call.approval.tool.left(60) + u' ' + arguments)),
                    .session = call.session.id});
}

void NoticePolicy::raise(const QString &subject, const Notice &notice)
{
    const Clock::time_point now = Clock::now();
    m_raised.removeIf([now](const auto &raised) { return now - raised.value() > 10min; });
    if (!m_host.status().settings.notifications || m_raised.contains(subject))
        return;
    m_raised.insert(subject, now);
    m_pending.append(notice);
    if (!m_mergeTimer.isActive())
        m_mergeTimer.start(700ms);
}

void NoticePolicy::flush()
{
    constexpr qsizetype listed = 4;
    const QList<Notice> pending = std::exchange(m_pending, {});
    Notice merged = pending.first();
    if (pending.size() > 1) {
        QStringList lines;
        for (const Notice &each : pending.mid(0, listed))
            lines.append(each.text);
        merged.title = tr("%1 things need your attention").arg(pending.size());
        merged.text = lines.join(u'\n');
    }
    emit notice(merged);
}

} // namespace ui
