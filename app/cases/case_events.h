#pragma once

#include "app/settings/case_settings.h"

namespace app {

/// Adds something that the user has done to the journal of each of these cases that keeps one. It
/// blocks, and works with or without a host. The user's change stands whether or not this succeeds.
void noteCaseEvent(const QString &journalFile, const QList<CaseSettings> &cases,
                   QLatin1StringView event, const QString &detail = {});

} // namespace app
