#pragma once

#include "bridge/base/result.h"
#include "bridge/session/session_info.h"

#include <QJsonObject>
#include <QObject>

namespace bridge {
class BridgeService;
}

namespace app::rea {

/// Asks one session's REA about itself, unseen by its client. It waits as long as a busy REA needs.
/// Deleting it drops the answer.
class Inspector : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::rea::Inspector)

public:
    using Done = std::function<void(const bridge::Result<QJsonObject> &)>;

    /// `id` is enough of the session's.
    Inspector(bridge::BridgeService &bridge, QString id, QObject *parent = nullptr);

    /// Gives what `inspectionOf` makes.
    void inspect(const Done &done);
    /// Writes the retained Evidence bundle, whole or not at all. Gives `file`, `bytes` and
    /// `records`.
    void saveEvidence(const QString &file, const Done &done);

private:
    using Next = std::function<void(const QJsonValue &)>;

    /// Each step goes on to `next`, or else fails `done`.
    void listTools(const Done &done, const Next &next);
    void listToolsFrom(const QString &cursor, QJsonObject schemas, int pagesLeft, const Done &done,
                       const Next &next);
    void request(const QString &method, const QJsonObject &params, const Done &done,
                 const Next &next);
    void callTool(const QString &name, const QJsonObject &arguments, const Done &done,
                  const Next &next);
    void saveSnapshot(const QString &file, const Done &done);
    void exportBundle(const QString &file, const Done &done);
    void release(const QJsonValue &digest, const std::function<void()> &next);
    void write(const QString &file, const QJsonValue &bundle, const Done &done);

    bridge::BridgeService &m_bridge;
    bridge::SessionInfo m_session;
};

} // namespace app::rea
