#pragma once

#include "app/host/backend.h"
#include "app/rea/variables.h"
#include "bridge/session/session_info.h"

namespace app {

/// One variable as a new session's REA would get it.
struct VariableState
{
    enum class Source { File, Environment, Unset };

    QString name;
    QString value;
    bool isSecret = false; ///< Its value must not be shown.
    Source source = Source::Unset;
    bridge::Text problem; ///< Why REA won't accept it.
    bridge::Text warning; ///< What else the user should know of it.
};

/// Reads and changes the variables that REA gets. A change reaches new sessions only.
class VariableOperations
{
public:
    using Stored = QMap<QString, QString>;

    explicit VariableOperations(Backend backend)
        : m_backend(std::move(backend))
    {
    }

    /// The `[env]` table of the settings file.
    bridge::Result<Stored> stored() const { return m_backend.store().reaEnvironment(); }
    /// What REA gets for a variable that isn't stored.
    const bridge::Environment &inherited() const { return m_backend.store().environment(); }
    /// All that a new session would get. It is empty while the settings are bad.
    bridge::Environment ofNewSessions() const;
    /// The variables that are stored, and those inherited ones that mean something to REA.
    QStringList namesInUse(const Stored &stored) const;
    /// Without `names`, it describes those that are in use.
    Task<QList<VariableState>> describe(const QStringList &names, QObject *context) const;

    /// Says why `change` would refuse these changes, without reading the file again.
    bridge::Result<> check(const rea::VariableChanges &changes, const Stored &stored) const;
    /// Saves all the changes or none, and applies them.
    Task<Saved> change(const rea::VariableChanges &changes, QObject *context) const;

    /// What a variable does depends on REA's version. That is its package's version or, behind a
    /// wrapper such as npx, the one that a session's REA has reported. It is empty if unknown.
    static QString reaVersion(const bridge::Result<FoundRea> &found,
                              const QList<bridge::SessionInfo> &sessions);

private:
    QFuture<QString> findReaVersion(QObject *context) const;

    Backend m_backend;
};

} // namespace app
