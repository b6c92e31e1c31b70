#pragma once

#include "bridge/local_client/link_protocol.h"
#include "bridge/protocol/line_reader.h"
#include "bridge/protocol/message.h"

#include <QLocalSocket>
#include <QTimer>

namespace app {

/// A connector's end of one session on the host's local socket.
class HostLink : public QObject
{
    Q_OBJECT

public:
    explicit HostLink(QObject *parent = nullptr);

    /// Connects to `socket` and asks for a session. Returns false if no host of this user listens
    /// there.
    bool open(const QString &socket, const bridge::link::Greeting &greeting);
    void send(const QByteArray &message);
    void sendRoots(const QStringList &folders);
    /// Has the host close REA's stdin. `ended` follows when REA has exited.
    void endInput();
    /// Pauses or resumes reading. While the link is paused, REA's output stays with the host.
    void setPaused(bool paused);
    /// Sets whether the client is waiting for something. While it is, the link sends a heartbeat to
    /// a silent host, to find out whether that host still runs.
    void setWaiting(bool waiting);

    bool isWelcomed() const { return m_welcomed; }

signals:
    /// Emitted when the host has taken the connection, before any message.
    void welcomed(const bridge::link::Welcome &welcome);
    /// Emitted when the host has a use for the client's roots.
    void rootsWanted();
    /// Emitted with what the connector must remember, just before the reply that it belongs to.
    void remembered(const bridge::link::Memory &memory);
    void received(const bridge::Message &message);
    /// Emitted when the host hasn't even answered a heartbeat for 15 seconds.
    void stalled();
    /// Emitted once, when the session is over. No signal follows it.
    void ended(const bridge::link::CloseNotice &notice);

private:
    void read();
    void readWelcome(const QByteArray &line);
    void commitMemory();
    void countSilence();
    void end(const bridge::link::CloseNotice &notice);

    QLocalSocket m_socket;
    bridge::LineReader m_reader;
    /// The reply that the host has announced. It lacks its bytes, which are the next line.
    std::optional<bridge::Message> m_announced;
    /// What the host has asked the connector to remember. It is passed on with the next reply.
    std::optional<bridge::link::Memory> m_memory;
    /// Lines are held here until the host says that its relay has taken the socket over.
    QByteArray m_beforeWelcome;
    QTimer m_eachSecond;
    int m_silentSeconds = 0;
    bool m_isWaiting = false;
    bool m_isPaused = false;
    bool m_hasInputEnded = false;
    bool m_welcomed = false;
    bool m_ended = false;
};

} // namespace app
