#pragma once

#include "app/text/config_text.h"

#include <QJsonObject>

/// Finds the keys of the settings file that would leave the guard off if they were ignored.
namespace app::stray_keys {

struct Stray
{
    ConfigText::Path path; ///< It starts below the table that was searched.
    bridge::Text problem;
};

/// Finds a key that a case doesn't have, or one of its keys that has slipped into its variables.
std::optional<Stray> inCase(const QJsonObject &table);

/// Finds a top-level key that holds a rule, a sandbox or a case although it is `unknown`, or a rule
/// that has slipped into the variables. Other unknown keys may be a later version's.
std::optional<Stray> atTop(const QJsonObject &file, const QStringList &unknown);

/// Returns the full path that an unknown key of a case holds, which may be its misspelt `folder`.
QString likelyFolder(const QJsonObject &table);

} // namespace app::stray_keys
