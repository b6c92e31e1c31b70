#include "bridge/workspace/desk_target.h"

#include "bridge/instance/case_work.h"
#include "bridge/workspace/route.h"
#include "bridge/workspace/workspace.h"

namespace bridge {

DeskTarget::DeskTarget(Workspace &workspace, Sample sample)
    : m_workspace(workspace)
    , m_sample(std::move(sample))
{
}

void DeskTarget::follow(CaseWork &work)
{
    m_work = &work;
    connect(&work, &CaseWork::sent, this, [this](const Call &call) {
        if (call.route && call.route->changesSample())
            m_changingCall = &call;
    });
    connect(&work, &CaseWork::ended, this, &DeskTarget::onEnded);
}

void DeskTarget::restore(const CaseClient &client)
{
    m_isRestoring = true;
    // The desk's REA may have gone by the time that either step is done.
    m_workspace.samples().checkUnchanged(
        m_sample, m_work, [this, self = QPointer(this), client](const Result<> &unchanged) {
            if (!self)
                return;
            if (!unchanged)
                return onRestored(unchanged);
            m_work->target().open(m_sample, client, [this, self](const Result<> &opened) {
                if (self)
                    onRestored(opened);
            });
        });
    emit changed();
}

void DeskTarget::onRestored(const Result<> &opened)
{
    const QString hash = m_work->target().target().hash;
    const bool isOtherFile = opened && !m_sample.hash.isEmpty() && hash != m_sample.hash;
    const ErrorCode code = opened ? ErrorCode() : opened.error().code();
    m_isRestoring = false;
    m_hasHadTarget |= opened.has_value();
    m_isOpen = opened && !isOtherFile;
    if (m_isOpen) {
        emit restored();
    } else if (opened || (code != ErrorCode::Interrupted && code != ErrorCode::WrongState)) {
        const Text why = opened ? trText("Its SHA-256 has changed since it was opened.")
                                : opened.error().message();
        const Sample sample = std::exchange(m_sample, {});
        if (m_hasHadTarget)
            emit spoilt(why);
        emit lost(
            sample,
            trText("The target %1 wasn't opened again: %2").arg(sample.path, why.asSentence()));
    }
    emit changed();
}

void DeskTarget::onEnded(const Call &call, const CallEnd &end)
{
    const Target now = m_work->target().target();
    // In REA 6, some tools close the target in passing. The next call has it opened again.
    m_isOpen = m_isOpen && !now.path.isEmpty();
    if (&call != m_changingCall)
        return;
    m_changingCall = nullptr;
    if (call.route->purpose == Purpose::CloseInRea) {
        if (!m_isOpen)
            emit spoilt(trText("a chat has closed its target"));
    } else if (end.outcome == CallOutcome::Done) {
        // REA has read the file after we did, and so knows better what is in it.
        m_sample = call.route->opens;
        if ((!m_sample.hash.isEmpty() || now.path == m_sample.path) && !now.hash.isEmpty())
            m_sample.hash = now.hash;
        call.route->opens = m_sample;
        m_isOpen = m_hasHadTarget = true;
    } else if (end.reply.bytes.isEmpty()) {
        emit spoilt(trText("nobody knows whether its cancelled call has opened a target"));
    }
}

} // namespace bridge
