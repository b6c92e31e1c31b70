#include "bridge/session/approved_calls.h"

#include "bridge/base/utf8.h"
#include "bridge/session/open_questions.h"

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

QJsonObject continuationOf(const QJsonValue &parameters, const QJsonValue &requestState)
{
    return {{u"name"_s, parameters[u"name"]},
            {u"arguments"_s, parameters[u"arguments"].toObject()},
            {u"state"_s, requestState.toString()}};
}

} // namespace

void ApprovedCalls::finish(const RpcId &id, const QByteArray &reply)
{
    constexpr qsizetype mostAwaited = 32;
    if (!m_running.contains(id))
        return;
    const Message call = m_running.take(id);
    if (!OpenQuestions::isQuestion({.bytes = reply}))
        return;
    m_awaited.append(continuationOf(decodeJson(call.bytes)[u"params"],
                                    decodeJson(reply)[u"result"][u"requestState"]));
    if (m_awaited.size() > mostAwaited)
        m_awaited.removeFirst();
}

bool ApprovedCalls::claimContinuation(const Message &call)
{
    if (m_awaited.isEmpty())
        return false;
    const QJsonValue parameters = decodeJson(call.bytes)[u"params"];
    const bool isContinuation =
        parameters[u"inputResponses"].isObject() || parameters[u"requestState"].isString();
    if (!isContinuation
        || !m_awaited.removeOne(continuationOf(parameters, parameters[u"requestState"])))
        return false;
    add(call); // REA may have another question.
    return true;
}

} // namespace bridge
