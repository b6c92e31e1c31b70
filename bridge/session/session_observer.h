#pragma once

#include "bridge/protocol/message.h"

#include <any>

namespace bridge {

/// Watches one session's messages, and can change none. It is called on the bridge's thread, so it
/// must leave large messages unread.
class SessionObserver
{
    Q_DISABLE_COPY_MOVE(SessionObserver)

public:
    SessionObserver() = default;
    virtual ~SessionObserver() = default;

    virtual void clientSent(const Message &message) = 0;
    /// A request or notification.
    virtual void serverSent(const Message &message) = 0;
    /// `tool` is empty for another method. Gives the error's code, if it failed with one.
    virtual QString serverAnswered(const QString &tool, const Message &reply) = 0;

    /// A value for SessionInfo::observed.
    virtual std::any facts() const = 0;
};

} // namespace bridge
