#pragma once

#include "bridge/call/stage.h"

#include <map>

namespace bridge {

/// Takes one session's calls through an ordered list of stages. It has the session's one table of
/// open requests, and the one queue in which calls wait, whatever they wait for.
class Pipeline : public QObject, private Caller
{
    Q_OBJECT

public:
    /// `session` is told about each of its client's calls, and must outlive the pipeline.
    explicit Pipeline(Caller &session)
        : m_session(session)
    {
    }

    /// Adds a stage after the others, and returns it.
    template <typename Kind, typename... Arguments>
    Kind &append(Arguments &&...arguments)
    {
        auto *stage = new Kind(std::forward<Arguments>(arguments)...);
        stage->m_pipeline = this;
        m_stages.emplace_back(stage);
        return *stage;
    }

    /// Takes a new call as far as it can go.
    void add(const CallPtr &call);
    /// Offers each call that waits to the stages again.
    void wake();
    /// Runs `change`, and lets no call move on until it has returned.
    void inOneStep(const std::function<void()> &change);
    /// Ends every call for the session. Those that REA has stay with REA, with nobody waiting.
    void close();

    /// The client's requests that it hasn't had a reply to and hasn't cancelled, by its own ids.
    const QHash<RpcId, CallPtr> &requests() const { return m_requests; }
    /// Returns the call that has waited longest, or null if none waits.
    const Call *firstWaiting() const;
    /// Returns the calls that wait at this stage, oldest first.
    QList<CallPtr> waitingAt(const Stage &stage) const;
    /// The memory that the waiting calls take, and that these messages would add to it.
    qint64 waitingBytesWith(const QList<Message> &messages) const;

signals:
    /// Emitted whenever every call has got as far as it can.
    void settled();

private:
    void onAccepted(Call &call) override { m_session.onAccepted(call); }
    void makeRoom(qsizetype bytes) override { m_session.makeRoom(bytes); }
    bool isListening(const Call &call) const override { return m_session.isListening(call); }
    void onMessage(Call &call, const Message &message) override;
    void onEnd(Call &call, const CallEnd &end) override;

    void run();
    CallPtr nextToOffer();
    void offer(Call &call);
    void stopWaiting(Call &call);

    Caller &m_session;
    std::vector<std::unique_ptr<Stage>> m_stages;
    QHash<RpcId, CallPtr> m_requests;
    std::map<quint64, CallPtr> m_waiting; ///< They are found by their places.
    qint64 m_waitingBytes = 0;
    quint64 m_lastPlace = 0;

    /// A stage's work often comes back to the pipeline, as when it finishes a call. So only the
    /// outermost `run` offers calls, and these say where it has got to.
    bool m_isRunning = false;
    bool m_mustStartOver = false;
    quint64 m_lastOffered = 0;
    bool m_isHolding = false; ///< A call waits for a REA, and no later one may be looked at.
    bool m_isClosed = false;
};

} // namespace bridge
