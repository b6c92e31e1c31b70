#include "bridge/protocol/access_config.h"

#include <algorithm>

namespace bridge {

QByteArray hostOf(const QByteArray &authority)
{
    const qsizetype colon = authority.indexOf(':', authority.lastIndexOf(']') + 1);
    if (colon < 0)
        return authority.toLower();
    const bool isPort = std::all_of(authority.begin() + colon + 1, authority.end(),
                                    [](char c) { return c >= '0' && c <= '9'; });
    return isPort ? authority.first(colon).toLower() : QByteArray();
}

} // namespace bridge
