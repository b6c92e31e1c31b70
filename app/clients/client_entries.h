#pragma once

#include "app/clients/client_table.h"

namespace app {

/// The values that a client's entry needs to reach this bridge.
struct BridgeAddress
{
    QString program;
    QString home; ///< REA_BRIDGE_HOME, or empty if the default folders are used.
    QString url;
    QString token; ///< Empty unless a host runs.
};

enum class EntryKind { Connector, Http };

/// The name of our entry in every client. REA's own tools claim "rea".
constexpr QLatin1StringView entryName("rea-bridge");
constexpr QLatin1StringView tokenPromptId("rea-bridge-token");

QJsonObject entryFor(const ClientSpec &client, EntryKind kind, const BridgeAddress &bridge);

/// Returns `existing` brought up to date. Whatever the user added or tuned is kept.
QJsonObject mergeEntry(const ClientSpec &client, const QJsonObject &existing, EntryKind kind,
                       const BridgeAddress &bridge);

/// Whether the entry reaches this bridge without any change, even if `mergeEntry` could improve it.
bool stillWorks(const ClientSpec &client, const QJsonObject &entry, const BridgeAddress &bridge);

/// Returns the entry with all its members at the top level. Cline nests some of them in a member
/// named `transport`.
QJsonObject flattened(QJsonObject entry);
EntryKind kindOf(const QJsonObject &entry);
/// Returns the program of a stdio entry, followed by its arguments.
QStringList commandLineOf(const QJsonObject &entry);
void setCommandLine(const ClientSpec &client, QJsonObject &entry, const QStringList &words);

/// Whether an entry, under whatever name, leads to the bridge.
bool leadsToBridge(const QJsonObject &entry, const BridgeAddress &bridge);
/// Whether an entry starts a REA of its own. Its name doesn't count, as "rea" may be another
/// program's.
bool startsRea(const QJsonObject &entry);

/// Returns the connector's entry as JSON text, in the form that most clients read.
QString snippetFor(const BridgeAddress &bridge);

} // namespace app
