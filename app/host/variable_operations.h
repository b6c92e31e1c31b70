#pragma once

#include "app/host/backend.h"
#include "app/rea/launch/variables.h"
#include "bridge/model/session_info.h"

namespace app {

/// One variable as a new session's REA would get it.
struct VariableState
{
    enum class Source { File, Environment, Unset, Case };

    QString name;
    QString value;
    bool isSecret = false; ///< Whether the value must be hidden from view.
    Source source = Source::Unset;
    bridge::Text problem; ///< Why REA won't accept the value, if it won't.
    bridge::Text warning; ///< What else the user should know about the variable.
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

    /// Returns operations on this case's own variables. An empty name stands for `[env]`.
    VariableOperations ofCase(const QString &name) const;
    const QString &caseName() const { return m_caseName; }

    /// Returns the `[env]` table of the settings file, or the case's own.
    bridge::Result<Stored> stored() const { return m_backend.store().reaEnvironment(m_caseName); }
    /// Returns what REA gets for any variable that isn't stored: the bridge's own environment, and
    /// in a case `[env]` too.
    bridge::Environment inherited() const
    {
        return rea::inheritedVariables(m_backend.store(), m_caseName);
    }
    /// Returns every variable that a new session would get, or none while the settings are invalid.
    bridge::Environment ofNewSessions() const;
    /// Returns those variables with what a case has in place of an unset one. A change that starts
    /// from these takes nothing away from the case.
    bridge::Environment withCaseDefaults() const;

    /// Returns the names of the stored variables, and of the inherited ones that matter to REA.
    QStringList namesInUse(const Stored &stored) const;
    /// Describes the named variables. If `names` is empty, it describes those of `namesInUse`.
    Task<QList<VariableState>> describe(const QStringList &names, QObject *context) const;

    /// Says why `change` would refuse these changes, without reading the file again.
    bridge::Result<> check(const rea::VariableChanges &changes, const Stored &stored) const;
    /// Saves all the changes or none, and applies them.
    Task<Saved> change(const rea::VariableChanges &changes, QObject *context) const;

    /// Returns REA's version, on which the meaning of a variable depends, or an empty string if it
    /// is unknown. This is the version of REA's package. If a wrapper such as npx hides the
    /// package, it is the version that a session's REA has reported.
    static QString reaVersion(const bridge::Result<FoundRea> &found,
                              const QList<bridge::SessionInfo> &sessions);

private:
    QFuture<QString> findReaVersion(QObject *context) const;

    Backend m_backend;
    QString m_caseName;
};

} // namespace app
