#include "app/token/token_digests.h"

#include "app/platform/files.h"

#include <tuple>

using namespace Qt::StringLiterals;

namespace app::token_digests {

QString fileOf(const Paths &paths, const QString &caseName)
{
    return paths.tokenDigestFolder + (caseName.isEmpty() ? u"/main"_s : u"/case-"_s + caseName);
}

void noteNoToken(const Paths &paths)
{
    // If this fails, the keychain is merely asked.
    std::ignore = writePrivateFile(fileOf(paths), {});
}

bool hasNoToken(const Paths &paths)
{
    const std::optional<QByteArray> digest = readTextFile(fileOf(paths)).value_or(std::nullopt);
    return digest && digest->trimmed().isEmpty();
}

} // namespace app::token_digests
