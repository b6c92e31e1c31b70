#pragma once

#include <cstddef>

/// A file's name may hold any bytes, but Qt, JSON and TOML hold only text. So the host writes each
/// byte that isn't UTF-8 as a character for private use, from U+EF80 to U+EFFF.
namespace bridge::keeper {

constexpr char16_t firstEscape = 0xEF80;

/// Turns those characters in a UTF-8 string back into their bytes, in place. Returns the new
/// length.
inline std::size_t restoreBytes(char *text)
{
    auto *const start = reinterpret_cast<unsigned char *>(text);
    unsigned char *to = start;
    for (const unsigned char *from = start; *from != 0;) {
        const bool isEscape =
            from[0] == 0xEE && (from[1] == 0xBE || from[1] == 0xBF) && from[2] != 0;
        *to++ = isEscape ? static_cast<unsigned char>(0x80 | (from[1] & 1) << 6 | (from[2] & 0x3F))
                         : *from;
        from += isEscape ? 3 : 1;
    }
    *to = 0;
    return static_cast<std::size_t>(to - start);
}

} // namespace bridge::keeper
