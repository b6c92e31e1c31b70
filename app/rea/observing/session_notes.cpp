#include "app/rea/observing/session_notes.h"

using namespace Qt::StringLiterals;

namespace app::rea {

QList<Finding> SessionNotes::guardNotes(const bridge::SessionInfo &session)
{
    QList<Finding> notes;
    if (!session.approvals.isEmpty())
        notes.append({Finding::Level::Warning,
                      trText("Waiting for your approval"),
                      trText("Your rule \"%1\" holds a call of %2.")
                          .arg(session.approvals.first().rule, session.approvals.first().tool),
                      trText("It is refused unless you approve it within two minutes."),
                      {Finding::Fix::ReviewApprovals},
                      session.id});
    if (session.isPaused && !session.end)
        notes.append({Finding::Level::Note,
                      trText("Paused"),
                      trText("Its tool calls are held until you resume it."),
                      {},
                      {Finding::Fix::ResumeSession},
                      session.id});
    else if (session.isRunaway && !session.end)
        notes.append({Finding::Level::Warning,
                      trText("Very many calls"),
                      trText("It has made over 300 tool calls in a minute."),
                      trText("If its agent is in a loop, pause it."),
                      {Finding::Fix::PauseSession},
                      session.id});
    if (!session.memoryWarning.isEmpty() && !session.end)
        notes.append({Finding::Level::Warning, trText("Near its memory limit"),
                      session.memoryWarning,
                      trText("Past the limit, its Evidence is saved and it ends.")});
    return notes;
}

QList<Finding> SessionNotes::of(const bridge::SessionInfo &session)
{
    const Observed seen = Observed::in(session);
    QList<Finding> notes = guardNotes(session);
    if (seen.openQuestions > 0 && !session.end)
        notes.append({Finding::Level::Note, trText("Question waiting"),
                      trText("REA has asked the client a question, and waits for its answer."),
                      trText("Look at the client.")});
    if (session.isComputingAfterCancel)
        notes.append({Finding::Level::Note, trText("Still computing"),
                      trText("A call was cancelled, but REA is still working on it. The next call "
                             "may have to wait."),
                      trText("Wait for it to finish, or end the session to stop it.")});
    if (session.isRestoring)
        notes.append({Finding::Level::Note, trText("Restoring"),
                      trText("REA is being given the case's saved target or Evidence. The client's "
                             "call waits for that.")});
    for (const bridge::CallInfo &call : session.rescuedCalls)
        notes.append({Finding::Level::Note, trText("Rescued call"),
                      trText("The client gave up on %1, and REA goes on with it. A retry gets "
                             "its result.")
                          .arg(call.name()),
                      trText("Cancel the call if you don't want that result.")});
    if (!session.saveProblem.isEmpty())
        notes.append({Finding::Level::Warning, trText("Evidence not saved"), session.saveProblem,
                      session.end ? bridge::Text()
                                  : trText("The bridge tries again by itself. Until that works, no "
                                           "call may clear the Evidence.")});
    if (session.needsRestart()) {
        const bool canRestart = session.transport == bridge::Transport::Stdio;
        notes.append(
            {Finding::Level::Warning, trText("Needs a restart"),
             session.hasOldCase ? trText("Its client would be in another case now.")
             : session.hasOldLaunch
                 ? trText("Its REA was started with settings or variables that have changed since.")
                 : trText("Its REA couldn't be reloaded, so it keeps the grants that it has."),
             canRestart ? QString() : trText("End the session, and reconnect its client."),
             canRestart ? QList{Finding::Fix::RestartSession} : QList<Finding::Fix>(), session.id});
    }
    const qsizetype placeOfLatest = notes.size();
    for (const Denial &denial : seen.denials)
        notes.insert(placeOfLatest, {Finding::Level::Warning,
                                     trText("Call denied"),
                                     describe(denial),
                                     denial.remedy,
                                     {Finding::Fix::AllowDenied},
                                     session.id,
                                     denial.number});
    if (seen.unreleasedResources)
        notes.append(
            {Finding::Level::Warning, trText("Cleanup incomplete"),
             trText("REA couldn't release: %1.")
                 .arg(seen.unreleasedResources->isEmpty() ? trText("unknown")
                                                          : seen.unreleasedResources->join(u", ")),
             trText("Its processes end with the session. Files and mounts may stay.")});
    if (seen.ignoresToolChanges() && !session.end && session.state != bridge::SessionState::Parked)
        notes.append({Finding::Level::Note, trText("Old tool list"),
                      trText("REA's tools have changed, and the client hasn't listed them again."),
                      trText("If a tool seems to be missing, refresh the server in the client.")});
    return notes;
}

bridge::Text SessionNotes::describe(const Denial &denial)
{
    QStringList scopes;
    for (const auto &[kind, items] : denial.missing.asKeyValueRange())
        scopes.append(kind + u' ' + items.join(u", "));
    const bridge::Text needs =
        denial.capability.isEmpty()
            ? trText("REA denied %1, and didn't say which capability it needs.").arg(denial.tool)
            : trText("%1 needs the capability %2.").arg(denial.tool, denial.capability);
    const bridge::Text missing =
        scopes.isEmpty() ? bridge::Text() : trText("Missing: %1.").arg(scopes.join(u"; "));
    const bridge::Text restart =
        !denial.needsRestart   ? trText("Whether REA must be restarted is unknown.")
        : *denial.needsRestart ? trText("Allowing it needs a restart of REA.")
                               : trText("Allowing it needs no restart.");
    const bridge::Text runs = denial.executables.isEmpty()
                                  ? bridge::Text()
                                  : trText("It would run %1.").arg(denial.executables.join(u", "));
    return bridge::Text::join({needs, missing, runs, restart});
}

} // namespace app::rea
