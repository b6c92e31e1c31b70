#include "app/rea/observing/target_tracker.h"

#include "app/rea/replies.h"
#include "app/rea/versions.h"

#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace app::rea {

void TargetTracker::noteCall(const bridge::Message &call)
{
    if (call.name == statusTool)
        m_statusCall = call.id;
    else if (opensTarget(call.name))
        m_openCall = call.id;
}

void TargetTracker::noteSuccess(const QString &tool, const bridge::RpcId &id,
                                const QJsonValue &result, const QJsonValue &pathAskedFor)
{
    const QJsonObject target = targetIn(result);
    const bool isCurrentStatus = tool == statusTool && id == m_statusCall;
    const bool saysClosed = isCurrentStatus && result[u"open"] == false && !m_openCall.isValid();
    noteAnswer(id);
    if (opensTarget(tool))
        changeTo(target.isEmpty() ? QJsonObject{{u"path"_s, pathAskedFor}} : target);
    else if (isCurrentStatus && !target.isEmpty())
        describe(target);
    else if (closesTarget(tool) || (saysClosed && !m_path.isEmpty()))
        changeTo({});
}

void TargetTracker::noteFailure(const QString &tool, const bridge::RpcId &id,
                                const QJsonValue &error)
{
    noteAnswer(id);
    // REA closes the target even if its cleanup fails.
    if (tool == u"close_binary" && error[u"code"] == "cleanup_incomplete"_L1)
        return changeTo({});
    // An open that fails may have closed the old target, and REA 6 then says what is open.
    const QJsonValue selection = error[u"details"][u"selection_at_failure"];
    const QJsonValue stated =
        selection.isObject() ? selection : error[u"details"][u"target_at_open_completion"];
    const QJsonObject target = targetIn(stated);
    const bool saysNoneIsOpen = stated.isNull() || stated[u"kind"] == "none"_L1;
    if (target.isEmpty() && !saysNoneIsOpen)
        return;
    if (m_path.isEmpty() || textOf(target[u"path"]) == m_path)
        describe(target);
    else
        changeTo(target);
}

void TargetTracker::noteAnswer(const bridge::RpcId &id)
{
    if (id == m_openCall)
        m_openCall = m_statusCall = {};
}

void TargetTracker::describe(const QJsonValue &target)
{
    m_path = textOf(target[u"path"]);
    m_hash = textOf(target[u"sha256"]);
}

void TargetTracker::changeTo(const QJsonValue &target)
{
    describe(target);
    ++m_changes;
    m_statusCall = {};
}

} // namespace app::rea
