#pragma once

#include "bridge/model/preparer.h"

namespace bridge {

/// Keeps all the Evidence that one REA makes in its case. It prepares for a call by giving REA the
/// Evidence that the call needs, and by saving what the call would clear.
class EvidenceKeeper : public Preparer
{
public:
    /// Called when a client's tool call has ended, before the client hears of that. `reply` is
    /// empty if the call got none, and `turn` is that of its preparation.
    virtual void noteEnd(const Message &call, const Message &reply,
                         const std::shared_ptr<void> &turn) = 0;
    /// Returns what the case has lost, if no client has been told yet.
    virtual Notice untoldLoss() = 0;

    /// Whether REA may hold Evidence that the case doesn't.
    virtual bool hasUnsaved() const = 0;
    /// Saves that Evidence, and calls `done` later, even if that fails.
    virtual void save(const std::function<void()> &done) = 0;
    /// Notes that REA will answer no more, so that what isn't saved by now is lost.
    virtual void stop() = 0;

    /// Why Evidence can't be saved just now. It is empty while all is well.
    virtual Text problem() const = 0;
};

} // namespace bridge
