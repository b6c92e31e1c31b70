#pragma once

#include "bridge/call/stage.h"
#include "bridge/workspace/seat.h"

/// The small stages that only a session in a case has.
namespace bridge {

class CaseWork;

/// Answers a call with a notice, in place of running it.
void refuseWith(Call &call, const Notice &notice, const QString &errorCode);

/// Gives each tool call its row in the journal. The call closes that row itself, as it may outlive
/// its session.
class JournalStage : public Stage
{
public:
    explicit JournalStage(Seat &seat)
        : Stage(Call::State::Gated)
        , m_seat(seat)
    {
    }

private:
    Step take(Call &call) override;
    void onEnd(const Call &call, const CallEnd &end) override;
    void begin(Call &call) const;

    Seat &m_seat;
};

/// Keeps a call that clears REA's Evidence apart from the others, and refuses a reset while another
/// chat is working in the case.
class ClearingStage : public Stage
{
public:
    explicit ClearingStage(Seat &seat)
        : Stage(Call::State::Queued)
        , m_seat(seat)
    {
    }

private:
    bool concerns(const Call &call) const override { return call.route != nullptr; }
    Step take(Call &call) override;
    void beforeEnd(const Call &call, CallEnd &end) override;

    Seat &m_seat;
};

/// Holds a request until one Preparer has readied its REA for it.
class PreparingStage : public Stage
{
public:
    using Part = std::function<Preparer &(const CaseWork &)>;

    PreparingStage(Seat &seat, Part part)
        : Stage(Call::State::Queued)
        , m_seat(seat)
        , m_part(std::move(part))
    {
    }

private:
    bool concerns(const Call &call) const override;
    Step take(Call &call) override;
    void prepare(Call &call, Preparer &preparer);

    Seat &m_seat;
    const Part m_part;
    quint64 m_place = 0; ///< The place of the call that a REA is being prepared for.
    QPointer<Preparer> m_preparer;
    std::optional<Notice> m_prepared; ///< It is set while that call moves on.
};

/// Gives a retry the result of the rescued call that it repeats, so that REA isn't asked again.
class RetryStage : public Stage
{
public:
    explicit RetryStage(Seat &seat)
        : Stage(Call::State::Queued)
        , m_seat(seat)
    {
    }

private:
    Step take(Call &call) override;

    Seat &m_seat;
};

} // namespace bridge
