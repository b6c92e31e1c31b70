#pragma once

#include "bridge/bridge_config.h"
#include "bridge/session/session_info.h"

#include <QThread>

namespace bridge {

class Log;

/// The bridge's one facade. The relay runs on a thread of its own, so nothing that the owner does
/// can delay a reply: commands go in, and values come back on the owner's thread. A callback is
/// dropped if its `context` dies first.
class BridgeService : public QObject
{
    Q_OBJECT

public:
    template <typename T>
    using Callback = std::function<void(const T &)>;

    /// What becomes of the streams that were opened with the last token.
    enum class OldStreams { Keep, Close };

    explicit BridgeService(Log &log, QObject *parent = nullptr);
    ~BridgeService() override;

    /// Starts listening, or changes the settings of a running bridge and keeps its sessions.
    void start(const BridgeConfig &config, QObject *context, Callback<Result<>> done);
    /// Stops listening and ends all sessions side by side. `stopped` follows.
    void stop(bool force);

    /// Requests wait for the first call.
    void setToken(const QString &token, OldStreams oldStreams);

    void sessions(QObject *context, Callback<QList<SessionInfo>> done);
    /// Gives the whole id of the session that it ended.
    void endSession(const QString &idPrefix, bool force, QObject *context,
                    Callback<Result<QString>> done);

signals:
    /// No process is left.
    void stopped();

private:
    class Relay;

    template <typename Job>
    void post(Job job);
    template <typename T, typename Job>
    void ask(QObject *context, Callback<T> done, Job job);

    QThread m_thread;
    QObject m_inbox;          ///< Lives on the thread.
    Relay *m_relay = nullptr; ///< Touched only on the thread.
};

} // namespace bridge
