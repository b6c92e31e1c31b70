#pragma once

#include "bridge/call/call.h"

#include <QObject>

namespace bridge {

class Pipeline;

/// One step on the way from a client to REA. A stage passes a call on, holds it or answers it, and
/// knows no other stage.
///
/// A stage keeps no queue. A call that it holds stays in the Pipeline, and after `wake` it is
/// offered to every stage again, from the first. So `take` must be safe to repeat, and a call is
/// always judged by the rules of the moment at which it is sent.
class Stage : public QObject
{
    Q_OBJECT

public:
    enum class Step {
        Pass,     ///< The next stage gets the call, unless this one has finished it or sent it.
        Wait,     ///< The call waits here, and so do the later ones that concern this stage.
        SetAside, ///< The call waits here, and later ones may overtake it.
    };

    /// `state` is the state of a call that has got as far as this stage.
    explicit Stage(Call::State state)
        : m_state(state)
    {
    }

    /// A stage that is off is shown nothing.
    bool isOn() const { return m_isOn; }

protected:
    /// Whether this stage is offered the call. Most stages see only the client's tool calls.
    virtual bool concerns(const Call &call) const { return call.isClientsToolCall(); }
    virtual Step take(Call &call) = 0;

    /// Called before the client is sent the end of any of its calls. It may add to the reply.
    virtual void beforeEnd(const Call & /*call*/, CallEnd & /*end*/) {}
    /// These two tell the stage what the client has just been told about any of its calls.
    virtual void onMessage(const Call & /*call*/, const Message & /*message*/) {}
    virtual void onEnd(const Call & /*call*/, const CallEnd & /*end*/) {}
    /// Called whenever every call has got as far as it can.
    virtual void onSettled() {}

    void setOn(bool isOn) { m_isOn = isOn; }
    /// Has the calls that wait offered again. Call this when what they wait for may have happened.
    void wake();
    /// Returns the calls that wait at this stage, oldest first.
    QList<CallPtr> waiting() const;
    Pipeline &pipeline() const { return *m_pipeline; }

private:
    friend class Pipeline;

    const Call::State m_state;
    Pipeline *m_pipeline = nullptr;
    bool m_isOn = true;
    bool m_isBlocked = false; ///< It has answered `Wait` since the last `wake`.
};

} // namespace bridge
