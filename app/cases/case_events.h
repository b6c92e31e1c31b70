#pragma once

#include "app/settings/settings_store.h"

namespace app {

/// Adds something that the user has done to the journal of each of these cases that keeps one. It
/// blocks, and works with or without a host. The user's change stands whether or not this succeeds.
void noteCaseEvent(const QString &journalFile, const QList<CaseSettings> &cases,
                   QLatin1StringView event, const QString &detail = {});

/// Like `noteCaseEvent`, for a change to the guard of one case. With an empty `caseName` the change
/// is global, and is also noted for the sessions in no case.
void noteGuardChange(const QString &journalFile, const SettingsStore &store,
                     const QString &caseName, QLatin1StringView event, const QString &detail);
/// Notes those of the changed settings that belong to the guard, if there are any.
void noteGuardSettings(const QString &journalFile, const SettingsStore &store,
                       const QString &caseName,
                       const QMap<QString, std::optional<QString>> &changes);

} // namespace app
