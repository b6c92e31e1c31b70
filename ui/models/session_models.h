#pragma once

#include "app/monitor/usage_meter.h"
#include "ui/models/card_model.h"

namespace app {
class SessionMonitor;
} // namespace app

namespace ui {

Tone toneOf(bridge::SessionState state);

/// The groups in which sessions are listed, in the order in which they are shown.
enum class SessionGroup { Live, Parked, Waiting, Ended };

SessionGroup groupOf(const bridge::SessionInfo &session);
/// Sorts sessions by their group, and the newest first within each. It leaves out the
/// bridge's own finished tests, which would greet a new user with sessions that they never had.
QList<bridge::SessionInfo> inDisplayOrder(QList<bridge::SessionInfo> sessions);

/// A card for each open or recently ended session. A card's key is the session's id.
class SessionModel : public CardModel
{
    Q_OBJECT

public:
    using CardModel::CardModel;

    void update(const QList<bridge::SessionInfo> &sessions, const app::SessionMonitor &monitor);

    /// Says in a few words what the session is doing, or what it needs from the user.
    static Cell activityOf(const bridge::SessionInfo &session);

private:
    static Card cardOf(const bridge::SessionInfo &session, const app::Usage &usage);
    static Cell costOf(const bridge::SessionInfo &session, const app::Usage &usage);
    static QString reaOf(const bridge::SessionInfo &session);
    static QString headingOf(SessionGroup group);
};

/// One session's calls, the latest first. A row's key is the call's number.
class CallModel : public TableModel
{
    Q_OBJECT

public:
    enum Section { Started, Call, Duration, Received, Outcome };
    using Filter = std::function<bool(const bridge::CallInfo &)>;

    explicit CallModel(QObject *parent = nullptr);

    void update(const bridge::SessionDetail &session, const Filter &isWanted);
};

/// One session's process tree, indented. A row's key is the process's id.
class ProcessModel : public TableModel
{
    Q_OBJECT

public:
    explicit ProcessModel(QObject *parent = nullptr);

    /// A process whose command line isn't known is shown by its name.
    /// Lists the processes whose command line has the text `wanted`, or whose id it is.
    void update(const app::Usage &usage, const app::CommandLines &commandLines,
                const QString &wanted);
};

} // namespace ui
