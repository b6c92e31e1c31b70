#pragma once

#include "bridge/protocol/message.h"

#include <functional>

namespace bridge {

/// What a client has said to open its session, kept so that any new REA can be told the same.
struct Handshake
{
    /// The client's `initialize` request. A client of the stateless revision sends none.
    std::optional<Message> initialize;
    /// The client's `notifications/initialized`. It is empty until the client has sent one.
    QByteArray initialized;

    /// Returns the handshake that the bridge itself gives a REA which several chats share. It
    /// offers no capabilities, so that such a REA has no reason to ask a question.
    static Handshake ofBridge();

    /// Keeps the message if it is `notifications/initialized`.
    void noteNotification(const Message &message);
};

/// Takes one new REA through a client's handshake: it sends `initialize`, waits for the answer, and
/// then sends `notifications/initialized` if the client has sent that already.
///
/// The host uses this for each REA that it starts. A connector uses it too, because only the
/// connector still has the handshake after the host has ended a session or crashed.
class HandshakeReplay
{
public:
    using Send = std::function<void(const QByteArray &line)>;
    enum class Outcome { NotTheAnswer, Accepted, Refused };

    /// `send` writes one line to the REA.
    explicit HandshakeReplay(Send send)
        : m_send(std::move(send))
    {
    }

    /// Sends `initialize`, and does nothing for a handshake that has none. `handshake` must stay
    /// alive while the replay waits, since the client may add its notification meanwhile.
    void start(const Handshake &handshake);
    /// Whether REA has yet to answer `initialize`. Until it has, it must be sent nothing else.
    bool isWaiting() const { return m_handshake != nullptr; }
    /// Looks at one of REA's replies, and finishes the replay if that answers `initialize`.
    Outcome readReply(const Message &reply);
    /// Stops waiting, because the REA is gone.
    void abandon() { m_handshake = nullptr; }

private:
    Send m_send;
    const Handshake *m_handshake = nullptr;
    RpcId m_awaitedId;
};

} // namespace bridge
