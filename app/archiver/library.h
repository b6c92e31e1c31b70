#pragma once

#include <archive.h>
#include <archive_entry.h>

#include <cerrno>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <system_error>

/// What packing and unpacking have in common, and what differs in libarchive between systems.
namespace archiver {

constexpr la_int64_t mebibyte = la_int64_t{1} << 20;

using Archive = std::unique_ptr<archive, int (*)(archive *)>;

/// Returns how much a package of this size may unpack to. More than that is a zip bomb.
constexpr la_int64_t mostUnpackedFrom(la_int64_t packedBytes)
{
    return 256 * mebibyte + 100 * packedBytes;
}

#ifdef _WIN32
constexpr int overQuota = ENOSPC;

// On Windows, libarchive can take and give every name only in wide characters.
inline int openToRead(archive *in, const std::filesystem::path &file)
{
    return archive_read_open_filename_w(in, file.c_str(), mebibyte);
}

inline int openToWrite(archive *out, const std::filesystem::path &file)
{
    return archive_write_open_filename_w(out, file.c_str());
}

inline std::string nameOf(archive_entry *entry)
{
    const wchar_t *name = archive_entry_pathname_w(entry);
    return std::filesystem::path(name ? name : L"").string();
}
#else
constexpr int overQuota = EDQUOT;

inline int openToRead(archive *in, const std::filesystem::path &file)
{
    return archive_read_open_filename(in, file.c_str(), mebibyte);
}

inline int openToWrite(archive *out, const std::filesystem::path &file)
{
    return archive_write_open_filename(out, file.c_str());
}

inline std::string nameOf(archive_entry *entry)
{
    const char *name = archive_entry_pathname(entry);
    return name ? name : "";
}
#endif

/// Throws unless `status`, which a function of `source` has returned, means success.
inline void require(la_ssize_t status, archive *source)
{
    if (status >= ARCHIVE_OK)
        return;
    const char *text = archive_error_string(source);
    const int number = archive_errno(source);
    const bool isDiskError =
        number == ENOSPC || number == overQuota || number == EFBIG || number == EROFS;
    throw std::runtime_error(isDiskError ? std::generic_category().message(number)
                             : text      ? text
                                         : "it is damaged");
}

} // namespace archiver
