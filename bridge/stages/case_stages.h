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

/// Holds tool calls while the case's saved state is given to their REA. If work was lost, it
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

/// Holds a call that may clear REA's Evidence until that Evidence has been saved.
class SaveStage : public Stage
{
public:
    SaveStage()
        : Stage(Call::State::Queued)
    {
    }

private:
    Step take(Call &call) override;

    quint64 m_savingFor = 0; ///< The place of the call that waits for the running save.
    quint64 m_savedFor = 0;  ///< The place of the call whose wait has just ended.
    QMetaObject::Connection m_wait;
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
