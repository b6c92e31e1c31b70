#pragma once

#include "app/platform/paths.h"

/// Each token in the keychain has a file with its digest, so that the token can be masked without
/// asking the keychain. An empty file says that there is no token. If there is no file, only the
/// keychain can tell.
namespace app::token_digests {

/// Returns the path of the file for a case's token, or for the main one if `caseName` is empty.
QString fileOf(const Paths &paths, const QString &caseName = {});

/// Notes that the keychain holds no main token.
void noteNoToken(const Paths &paths);
/// Whether that has been noted, and no main token has been stored since.
bool hasNoToken(const Paths &paths);

} // namespace app::token_digests
