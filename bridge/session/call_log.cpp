#include "bridge/session/call_log.h"

namespace bridge {

CallOutcome outcomeOf(const Message &reply)
{
    if (reply.kind == Message::Kind::Error)
        return CallOutcome::ProtocolError;
    if (reply.isDenial)
        return CallOutcome::Denied;
    return reply.isToolError ? CallOutcome::ToolError : CallOutcome::Done;
}

quint64 CallLog::begin(const Message &request)
{
    const quint64 number = nextNumber();
    m_running[number] = CallInfo::startedBy(request, number, m_scheduler.now());
    return number;
}

void CallLog::noteProgress(quint64 number, const Progress &progress)
{
    if (const auto call = m_running.find(number); call != m_running.end())
        call->second.progress = progress;
}

void CallLog::end(quint64 number, CallOutcome outcome, qsizetype replyBytes,
                  const QString &errorCode)
{
    constexpr size_t kept = 500;
    auto node = m_running.extract(number);
    if (!node)
        return;
    node.mapped().finished = m_scheduler.now();
    node.mapped().outcome = outcome;
    node.mapped().replyBytes = replyBytes;
    node.mapped().errorCode = errorCode;
    if (m_ended.size() == kept)
        m_ended.erase(m_ended.begin());
    m_ended.insert(std::move(node));
}

std::optional<CallInfo> CallLog::current() const
{
    return m_running.empty() ? std::nullopt : std::optional(m_running.begin()->second);
}

QList<CallInfo> CallLog::all(const QList<CallInfo> &others) const
{
    std::map<quint64, CallInfo> merged = m_ended;
    merged.insert(m_running.begin(), m_running.end());
    for (const CallInfo &call : others)
        merged[call.number] = call;
    QList<CallInfo> calls;
    for (auto &[number, call] : merged)
        calls.append(std::move(call));
    return calls;
}

} // namespace bridge
