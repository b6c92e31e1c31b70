#pragma once

#include "bridge/protocol/message.h"

#include <QSet>

namespace bridge {

/// The requests that one REA has made of its present client, and whether any client has ever agreed
/// to one. REA grants what a client agrees to for that client's connection alone.
class OpenQuestions
{
public:
    void add(const Message &question) { m_open.insert(question.id); }
    /// Returns false if no question with this id is open.
    bool remove(const RpcId &id) { return m_open.remove(id); }
    /// Closes the question that this answers. Returns false if it isn't open.
    bool noteAnswer(const Message &answer);
    /// Looks for answers in a tool call. In the stateless revision, REA asks in a reply, and the
    /// client answers by calling the tool again.
    void noteCall(const Message &call);
    /// Closes every question, and returns the answers to give REA in the client's place.
    QList<Message> refuseAll();

    bool wasAnyAccepted() const { return m_wasAnyAccepted; }

    /// The answer to a request that no client may see.
    static Message refusalOf(const RpcId &id);
    /// Whether this reply to a tool call is a question in the stateless revision.
    static bool isQuestion(const Message &reply);

private:
    QSet<RpcId> m_open;
    bool m_wasAnyAccepted = false;
};

} // namespace bridge
