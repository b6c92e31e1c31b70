#pragma once

#include "app/clients/client_entries.h"

#include <QMap>

namespace app {

/// What happened to each variable of the direct entries when they were carried over. A direct entry
/// is one that starts a REA of its own, without the bridge.
struct VariableOutcome
{
    QStringList taken;
    /// The variables that already have another value, that only the client understands, or that
    /// were refused.
    QStringList skipped;
    QList<bridge::Text> refusals; ///< For each refused variable, why REA wouldn't start with it.
    /// The values of the variables in `taken`, with secrets masked. A variable that the client
    /// passes on from its own environment has none.
    QMap<QString, QString> shownValues;

    /// Adds the variable to `taken`.
    void take(const QString &name, const QString &value);
    /// Returns a line "NAME=value" for each variable in `taken`, with secrets masked.
    QStringList assignments() const;
};

QMap<QString, QString> variablesOf(const ClientSpec &client, const QJsonObject &entry);

/// Returns the families of tools that the connector's entry asks for, or an empty string if it asks
/// for all.
QString toolFamiliesOf(const ClientSpec &client, const QJsonObject &ours);

/// Adds an `--env` option to the connector's entry `ours`, so that its session gets this variable.
/// An empty `value` removes the option.
void setEnvOption(const ClientSpec &client, QJsonObject &ours, const QString &name,
                  const QString &value);

/// Whether a direct entry gives its REA any variable or a working folder.
bool hasSomethingToCarry(const ClientSpec &client, const QJsonObject &direct);

/// Whether a value holds a placeholder that the client fills in.
bool isPlaceholder(const QString &value);

/// Copies the variables and the working folder of the entry `direct` into the connector's entry
/// `ours`, which passes them to its session. `others` holds the variables that every REA gets
/// anyway.
void carryOver(const ClientSpec &client, const QJsonObject &direct, QJsonObject &ours,
               const bridge::Environment &others, VariableOutcome &outcome);

} // namespace app
