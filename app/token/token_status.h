#pragma once

#include "bridge/base/text.h"

#include <array>

namespace app {

/// The host's token at one moment, and where it is kept.
struct TokenStatus
{
    enum class Source {
        Unasked, ///< It is for the keychain to give, and nothing has needed it yet.
        Pending,
        Environment,
        Keychain,
        File,
        Temporary
    };

    QString value; ///< Empty until there is a token.
    Source source = Source::Pending;
    bridge::Text sourceDescription; ///< Describes the source for the user.
    bridge::Text problem;           ///< Why the token is temporary, and what to do about it.

    /// Returns the source's stable name, which logs and JSON use.
    QLatin1StringView sourceName() const
    {
        static constexpr std::array names{"keychain", "pending", "environment",
                                          "keychain", "file",    "temporary"};
        return QLatin1StringView(names.at(static_cast<size_t>(source)));
    }
};

} // namespace app
