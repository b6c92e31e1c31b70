#pragma once

#include "bridge/instance/running_calls.h"

#include <QSet>

namespace bridge {

/// Keeps apart the clients of a REA in a case, which may serve several, together or in turn. A REA
/// in no case has one client for life, and none of this.
class Sharing
{
public:
    /// Names the client whose handshake this REA has, which alone may be asked its questions. With
    /// an empty id, nobody is. Returns the answers to give REA for the questions that were open.
    QList<Message> setOwner(const QString &clientId);
    const QString &owner() const { return m_owner; }

    /// Returns a request as REA should get it. Each client counts its ids from the start. So an id
    /// or a progress token that REA has seen before is replaced, and all others stay as they are.
    Message prepare(Message request);

    /// Notes a request from REA. Returns false if nobody may be asked it.
    bool noteQuestion(const Message &question);
    /// Closes the question that REA has cancelled. Returns whether it was open.
    bool withdrawQuestion(const RpcId &id) { return m_questions.remove(id); }
    /// Closes the question that this answers. Returns false unless that client was asked it.
    bool noteAnswer(const Message &answer, const QString &clientId);
    /// Whether its owner has ever agreed to a question. REA grants that for its whole connection.
    bool wasAnyAccepted() const { return m_wasAnyAccepted; }
    /// Answers a request that no client may see.
    static Message answerInPlaceOfClient(const Message &question);

    void noteNotification(const Message &notification);
    /// The notifications with which REA has said that a list changed. A later client has missed
    /// them.
    const QSet<QString> &listChanges() const { return m_listChanges; }

private:
    void makeUnique(Message &request, RpcId Message::*member, QSet<QString> &used);

    QString m_owner;

    QSet<QString> m_usedIds;
    QSet<QString> m_usedTokens;
    QByteArray m_idPrefix; ///< The random start of each id that this makes.
    quint64 m_idsMade = 0;

    QSet<RpcId> m_questions; ///< The ids of the open ones.
    bool m_wasAnyAccepted = false;
    QSet<QString> m_listChanges;
};

} // namespace bridge
