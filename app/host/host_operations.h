#pragma once

#include "app/health/host_checks.h"
#include "app/host/case_maker.h"
#include "bridge/http/refusal_report.h"

namespace bridge {
class Log;
} // namespace bridge

namespace app {

class Host;

/// Starts, stops and watches the host itself, and gives access to its token and its log.
class HostOperations : public QObject
{
    Q_OBJECT

public:
    explicit HostOperations(Host &host);

    HostStatus status() const;
    /// Looks for REA and counts the live sessions now, without using earlier results. The commands
    /// `status` and `doctor` both report from these checks.
    QFuture<HostChecks> check(QObject *context) const;

    /// Starts to listen. It fails if the settings are invalid or the host can't listen at the
    /// address.
    Task<> start(QObject *context);
    /// Stops listening and ends all sessions. The process stays the host.
    void stop();
    /// Ends all sessions, after which `finished` is emitted.
    void quit(bool force);

    /// Asks the keychain for the token if nothing has yet. Returns the token once the keychain has
    /// answered, or the wait for it has timed out.
    QFuture<TokenStatus> settledToken(QObject *context) const;
    /// Replaces the token. The old one stops working at once, even if the operation then fails.
    Task<TokenStatus> rotateToken(QObject *context);
    /// Returns the token that opens only this case, and makes one at the first request. With
    /// `rotate`, an existing one is replaced first.
    Task<TokenStatus> caseToken(const QString &caseName, bool rotate, QObject *context);
    /// Asks the keychain again, if the token is a temporary one.
    void retryToken();

    bridge::Log &log() const;

    /// Brings the window to the front, and says whether this host has one.
    bool showWindow();

signals:
    /// Emitted when the host's state, problem or settings change, or its record of REA's starts.
    void changed();
    /// Emitted when the token is replaced, which may be before it is stored.
    void tokenChanged();
    /// Emitted when the keychain has answered, or the wait for it has timed out.
    void tokenSettled();
    /// Emitted for each HTTP request that the bridge refuses.
    void refused(const bridge::RefusalReport &report);
    /// Emitted after `quit`, when no process is left. `unsaved` is empty if every case is saved.
    void finished(const bridge::Text &unsaved);
    void windowRequested();
    /// Emitted when a chat has made a case of a folder below `cases_folder`.
    void caseMade(const app::CaseMaker::Made &made);

private:
    Host &m_host;
};

} // namespace app
