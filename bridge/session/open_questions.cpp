#include "bridge/session/open_questions.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/protocol/rpc_error.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

bool isAcceptance(const QJsonValue &answer)
{
    return answer[u"action"].toString() == u"accept";
}

} // namespace

bool OpenQuestions::noteAnswer(const Message &answer)
{
    if (!m_open.remove(answer.id))
        return false;
    m_wasAnyAccepted |= isAcceptance(QJsonDocument::fromJson(answer.bytes)[u"result"]);
    return true;
}

void OpenQuestions::noteCall(const Message &call)
{
    if (!call.bytes.contains("inputResponses"))
        return;
    const QJsonObject answers =
        QJsonDocument::fromJson(call.bytes)[u"params"][u"inputResponses"].toObject();
    m_wasAnyAccepted |= std::any_of(answers.begin(), answers.end(), isAcceptance);
}

QList<Message> OpenQuestions::refuseAll()
{
    QList<Message> refusals;
    for (const RpcId &id : std::exchange(m_open, {}))
        refusals.append(refusalOf(id));
    return refusals;
}

Message OpenQuestions::refusalOf(const RpcId &id)
{
    return {.kind = Message::Kind::Error,
            .bytes = rpcError(RpcCode::InternalError, u"The client has left"_s, id),
            .id = id};
}

bool OpenQuestions::isQuestion(const Message &reply)
{
    constexpr qsizetype longestQuestion = 32 * limits::KiB;
    return reply.bytes.size() <= longestQuestion && reply.bytes.contains("input_required")
           && QJsonDocument::fromJson(reply.bytes)[u"result"][u"resultType"].toString()
                  == u"input_required";
}

} // namespace bridge
