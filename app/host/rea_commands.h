#pragma once

#include "bridge/base/result.h"
#include "bridge/local_client/control_client.h"

class QObject;

namespace app {

class Host;
class SettingsStore;
struct Paths;

/// Carries out the requests that are about REA: inspect, evidence, doctor, env and policy. A
/// running host does this for the command line, as only it knows the environment that its sessions
/// get.
class ReaCommands
{
public:
    using Done = std::function<void(const bridge::ControlResult &)>;

    /// `host` is null if none runs. No answer comes once `context` has died.
    ReaCommands(Host *host, const SettingsStore &store, const Paths &paths, QObject *context,
                Done done);

    static bool handles(const QString &command);
    static bool needsHost(const QString &command);

    /// The answer may come at once, or after this object is gone.
    void run(const QJsonObject &request) const;

private:
    void inspect(const QJsonObject &request) const;
    void doctor() const;
    void environment(const QJsonObject &request) const;
    void reportVariables(const QStringList &names) const;
    void policy(const QJsonObject &request) const;
    /// Answers with `outcome`, and in it the sessions concerned.
    void reload(const QJsonObject &outcome) const;
    void answer(const bridge::Result<QJsonObject> &report) const;

    Host *m_host;
    const SettingsStore &m_store;
    const Paths &m_paths;
    QObject *m_context;
    Done m_done;
};

} // namespace app
