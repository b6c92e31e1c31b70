#pragma once

#include "bridge/protocol/message.h"

#include <QJsonValue>

namespace app::rea {

/// Follows which target one REA has open, by its replies. The list of sessions, the journal and a
/// case's saved state all go by it.
class TargetTracker
{
public:
    const QString &path() const { return m_path; } ///< It is empty while no target is open.
    const QString &hash() const { return m_hash; }
    /// Counts the replies that have opened a target or closed one.
    quint64 changes() const { return m_changes; }

    void noteCall(const bridge::Message &call);
    /// `result` is the tool's own, and `pathAskedFor` is the argument `path` of its call.
    void noteSuccess(const QString &tool, const bridge::RpcId &id, const QJsonValue &result,
                     const QJsonValue &pathAskedFor);
    void noteFailure(const QString &tool, const bridge::RpcId &id, const QJsonValue &error);

private:
    void noteAnswer(const bridge::RpcId &id);
    void describe(const QJsonValue &target);
    void changeTo(const QJsonValue &target);

    QString m_path;
    QString m_hash;
    quint64 m_changes = 0;
    /// The latest call for REA's status, unless the target has changed since. REA answers calls in
    /// any order, so the answer to another may describe an earlier target.
    bridge::RpcId m_statusCall;
    /// The latest call that opens a target, until it is answered. Meanwhile REA reports no target,
    /// but it goes back to the old one if the call fails.
    bridge::RpcId m_openCall;
};

} // namespace app::rea
