#pragma once

#include "bridge/protocol/message.h"

#include <QTimer>

namespace app {

/// Asks a client for its roots, which are the folders that it has open. Some editors start their
/// servers in the home folder, and name the workspace in no other way. A client is asked only if it
/// offers roots, and only once the host wants them.
class ClientRoots : public QObject
{
    Q_OBJECT

public:
    explicit ClientRoots(QObject *parent = nullptr);

    /// Looks at each message from the client. Returns true if it was for us alone.
    bool read(const bridge::Message &message);
    void want() { m_isWanted = true; }
    /// Asks a client with a handshake, if that is due. Call it only once the handshake is over. A
    /// client that hasn't answered in time is asked again for each tool call that waits.
    void askIfDue(bool isCallWaiting);
    /// Answers a stateless client's tool call with the question for its roots, if that is due. Such
    /// a client then makes the call again. Returns whether the call has been answered.
    bool askInReplyTo(const bridge::Message &call);
    /// Whether a tool call must wait, because it may belong in a case that only the roots can show.
    bool holdsCalls(bool hasHostAnswered) const;
    /// Returns the roots, or nothing while a client that offers them has yet to name them.
    std::optional<QStringList> folders() const { return m_offersRoots ? m_folders : QStringList(); }
    /// Stops waiting for an answer. One that comes later still counts.
    void giveUp();

signals:
    void output(const QByteArray &message);
    void named(const QStringList &folders);
    /// Emitted when the client has taken too long to answer.
    void timedOut();

private:
    enum class State { Unasked, Asking, Overdue, Settled };

    void readAnswer(const QJsonValue &result);

    bool m_isIntroduced = false;
    bool m_offersRoots = false;
    bool m_isStateless = false;
    bool m_isWanted = false;
    State m_state = State::Unasked;
    int m_questions = 0;
    int m_outdatedQuestions = 0; ///< So many had been asked when the roots last changed.
    std::optional<QStringList> m_folders;
    QTimer m_patience;
};

} // namespace app
