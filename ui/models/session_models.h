#pragma once

#include "app/monitor/usage_meter.h"
#include "ui/models/table_model.h"

namespace app {
class SessionMonitor;
} // namespace app

namespace ui {

Tone toneOf(bridge::SessionState state);

/// Live and recently ended sessions. A row's key is the session's id.
class SessionModel : public TableModel
{
    Q_OBJECT

public:
    enum Section {
        Client,
        Case,
        Target,
        Transport,
        State,
        Pid,
        Age,
        Activity,
        Elapsed,
        Memory,
        Cpu,
        Timeout
    };

    explicit SessionModel(QObject *parent = nullptr);

    void update(const app::SessionMonitor &monitor);

private:
    static Row rowOf(const bridge::SessionInfo &session, const app::Usage &usage);
    static Cell timeoutOf(const bridge::SessionInfo &session);
};

/// One session's calls, the latest first. A row's key is the call's number.
class CallModel : public TableModel
{
    Q_OBJECT

public:
    enum Section { Started, Method, Tool, Duration, Sent, Received, Outcome };

    explicit CallModel(QObject *parent = nullptr);

    void update(const QList<bridge::CallInfo> &calls);
};

/// One session's process tree, indented.
class ProcessModel : public TableModel
{
    Q_OBJECT

public:
    explicit ProcessModel(QObject *parent = nullptr);

    void update(const app::Usage &usage);
};

} // namespace ui
