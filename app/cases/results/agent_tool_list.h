#pragma once

#include "bridge/base/result.h"

#include <QJsonArray>
#include <QJsonObject>

/// What the agents' tools are called, and what a model is told about them.
namespace app::agent_tools {

constexpr QLatin1StringView overview("case_overview");
constexpr QLatin1StringView search("case_search");
constexpr QLatin1StringView result("case_result");
constexpr QLatin1StringView note("case_note");
constexpr QLatin1StringView query("case_query");

/// Returns the tools as `tools/list` describes them.
const QJsonArray &descriptions();
bool has(const QString &tool);
QString instruction();

/// Fails with the cause unless these arguments fit the tool's schema.
bridge::Result<> checkArguments(const QString &tool, const QJsonValue &arguments);

} // namespace app::agent_tools
