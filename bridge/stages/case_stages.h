#pragma once

#include "bridge/call/stage.h"
#include "bridge/workspace/seat.h"

/// The stages that only a session in a case has.
namespace bridge {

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
    bool keepsJournal() const;

    Seat &m_seat;
};

/// Holds tool calls while the case's saved target is opened in their REA. If work was lost, it
/// answers the next call with that news, in place of running it.
class RestoreStage : public Stage
{
public:
    RestoreStage()
        : Stage(Call::State::Gated)
    {
    }

private:
    Step take(Call &call) override;
};

/// Holds a request until REA has the case's Evidence that it needs, and until the case has the
/// Evidence that it would clear.
class EvidenceStage : public Stage
{
public:
    explicit EvidenceStage(Seat &seat)
        : Stage(Call::State::Queued)
        , m_seat(seat)
    {
    }

private:
    bool concerns(const Call &call) const override;
    Step take(Call &call) override;
    void prepare(Call &call);

    Seat &m_seat;
    quint64 m_place = 0;              ///< The place of the call that REA is being prepared for.
    std::optional<Notice> m_prepared; ///< It is set while that call moves on.
};

/// Gives a retry the result of the rescued call that it repeats, so that REA isn't asked again.
class RetryStage : public Stage
{
public:
    RetryStage()
        : Stage(Call::State::Queued)
    {
    }

private:
    Step take(Call &call) override;
};

} // namespace bridge
