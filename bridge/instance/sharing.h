#pragma once

#include "bridge/instance/running_calls.h"

#include <QSet>

namespace bridge {

/// Keeps apart the clients of a REA in a case, which may serve several, together or in turn. A REA
/// in no case has one client for life, and none of this.
class Sharing
{
public:
    void addClient(const QString &clientId);
    /// Returns the answers to give REA in the client's place, for the questions that it left open.
    QList<Message> removeClient(const QString &clientId);
    /// From now on, no question is put to any client.
    void removeAllClients() { m_clients.clear(); }

    /// Returns a request as REA should get it. Each client counts its ids from the start. So an id
    /// or a progress token that REA has seen before is replaced, and all others stay as they are.
    Message prepare(Message request);

    /// Notes a request from REA, and returns the client to ask. A question doesn't say which call
    /// it belongs to. So the result is empty, and nobody may be asked, if there is any doubt.
    QString noteQuestion(const Message &question, const RunningCalls &running);
    /// Closes the question that REA has cancelled. Returns its client, if it was open.
    QString withdrawQuestion(const RpcId &id) { return m_askedClients.take(id); }
    /// Closes the question that this answers. Returns false unless that client was asked it.
    bool noteAnswer(const Message &answer, const QString &clientId);
    /// Whether a client has ever agreed to a question. REA grants that for its whole connection, so
    /// it must serve no other client afterwards.
    bool wasAnyAccepted() const { return m_wasAnyAccepted; }
    /// The answer to a question that no client may see.
    static Message refusalOf(const RpcId &id);

    void noteNotification(const Message &notification);
    /// The notifications with which REA has said that a list changed. A later client has missed
    /// them.
    const QSet<QString> &listChanges() const { return m_listChanges; }

private:
    void makeUnique(Message &request, RpcId Message::*member, QSet<QString> &used);

    QStringList m_clients;
    qsizetype m_clientsEver = 0;

    QSet<QString> m_usedIds;
    QSet<QString> m_usedTokens;
    QByteArray m_idPrefix; ///< The random start of each id that this makes.
    quint64 m_idsMade = 0;

    QHash<RpcId, QString> m_askedClients; ///< They are found by the ids of the open questions.
    bool m_wasAnyAccepted = false;
    QSet<QString> m_listChanges;
};

} // namespace bridge
