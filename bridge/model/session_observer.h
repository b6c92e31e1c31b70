#pragma once

#include "bridge/protocol/message.h"

#include <any>

namespace bridge {

/// Watches one REA's messages, and can change none. It is called on the bridge's thread, so it
/// must leave large messages unread.
class SessionObserver
{
    Q_DISABLE_COPY_MOVE(SessionObserver)

public:
    SessionObserver() = default;
    virtual ~SessionObserver() = default;

    virtual void clientSent(const Message &message) = 0;
    /// Called for the server's requests and notifications.
    virtual void serverSent(const Message &message) = 0;
    /// Called for each reply to a client's request, and for each success of the host's own. The
    /// bytes of `request` may be empty if it was larger than `limits::smallMessage`. Returns the
    /// code of the reply's error, if there is one.
    virtual QString serverAnswered(const Message &request, const Message &reply) = 0;

    /// A value for SessionInfo::observed.
    virtual std::any facts() const = 0;
};

} // namespace bridge
