#pragma once

#include "bridge/protocol/message.h"
#include "bridge/protocol/sample.h"

#include <functional>

namespace bridge {

/// Knows which of one REA's answers the case has stored already. The application supplies it. It
/// runs on the bridge's thread, and must not block it.
class ReuseKeeper
{
    Q_DISABLE_COPY_MOVE(ReuseKeeper)

public:
    struct Found
    {
        /// It stands for all that the answer depends on, and is empty if that isn't known.
        QByteArray key;
        QByteArray result; ///< The stored `result`, or nothing if REA has to be asked.
    };

    ReuseKeeper() = default;
    virtual ~ReuseKeeper() = default;

    /// Whether this call is of a kind whose answer may be reused.
    virtual bool mayReuse(const Message &call) const = 0;
    /// Whether REA may answer other calls differently after this one.
    virtual bool changesAnswers(const Message &call) const = 0;
    /// `done` is called later, unless this object is destroyed first.
    virtual void find(const Message &call, const Sample &sample,
                      const std::function<void(const Found &)> &done) = 0;
    /// Called when REA has answered a call that `find` gave this key. Returns whether the key still
    /// describes REA, so that the answer may be stored under it.
    virtual bool confirm(const QByteArray &key) = 0;

    /// Called for every request that REA is sent, the host's own included.
    virtual void noteSent(const Message &request) = 0;
    /// Called when a client's tool call has ended. `reply` is empty if the call got none.
    virtual void noteEnd(const Message &call, const Message &reply) = 0;
};

} // namespace bridge
