#include "bridge/instance/sharing.h"

#include "bridge/protocol/listing_request.h"
#include "bridge/protocol/rpc_error.h"
#include "bridge/protocol/stand_in.h"

#include <QJsonDocument>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

bool isAcceptance(const QJsonValue &answer)
{
    return answer[u"action"].toString() == u"accept";
}

/// In the stateless revision, REA asks in a reply, and the client answers by calling the tool
/// again.
bool holdsAcceptance(const Message &call)
{
    if (!call.isToolCall() || !call.bytes.contains("inputResponses"))
        return false;
    const QJsonObject answers =
        QJsonDocument::fromJson(call.bytes)[u"params"][u"inputResponses"].toObject();
    return std::any_of(answers.begin(), answers.end(), isAcceptance);
}

} // namespace

QList<Message> Sharing::setOwner(const QString &clientId)
{
    m_owner = clientId;
    QList<Message> refusals;
    for (const RpcId &id : std::exchange(m_questions, {}))
        refusals.append(answerInPlaceOfClient({.id = id}));
    return refusals;
}

Message Sharing::prepare(Message request)
{
    m_wasAnyAccepted |= holdsAcceptance(request);
    makeUnique(request, &Message::id, m_usedIds);
    if (request.progressToken.isValid())
        makeUnique(request, &Message::progressToken, m_usedTokens);
    return request;
}

void Sharing::makeUnique(Message &request, RpcId Message::*member, QSet<QString> &used)
{
    // What is remembered is bounded. An id that can't be remembered is replaced, which is safe too.
    constexpr qsizetype mostRemembered = 4096;
    constexpr qsizetype longestRemembered = 128;
    const QString &value = (request.*member).value;
    if (used.size() < mostRemembered && value.size() <= longestRemembered
        && !used.contains(value)) {
        used.insert(value);
        return;
    }
    if (m_idPrefix.isEmpty())
        m_idPrefix = '"' + QUuid::createUuid().toByteArray(QUuid::Id128).left(16) + '-';
    const QByteArray name = m_idPrefix + QByteArray::number(++m_idsMade);
    request.replaceId(member, {QString::fromLatin1(name), name + '"'});
}

bool Sharing::noteQuestion(const Message &question)
{
    if (!m_owner.isEmpty())
        m_questions.insert(question.id);
    return !m_owner.isEmpty();
}

bool Sharing::noteAnswer(const Message &answer, const QString &clientId)
{
    if (clientId != m_owner || !m_questions.remove(answer.id))
        return false;
    m_wasAnyAccepted |= isAcceptance(QJsonDocument::fromJson(answer.bytes)[u"result"]);
    return true;
}

Message Sharing::answerInPlaceOfClient(const Message &question)
{
    if (question.method == u"ping")
        return stand_in::reply(question, {});
    return {.kind = Message::Kind::Error,
            .bytes = rpcError(RpcCode::InternalError, u"No client can be asked"_s, question.id),
            .id = question.id};
}

void Sharing::noteNotification(const Message &notification)
{
    for (const ListKind &list : listKinds) {
        if (notification.method == QLatin1StringView(list.changed))
            m_listChanges.insert(notification.method);
    }
}

} // namespace bridge
