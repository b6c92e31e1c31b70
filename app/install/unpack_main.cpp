// rea-bridge-unpack ARCHIVE [--links]
//
// Unpacks a zip or tar archive into the current folder, and prints how many of its bytes it has
// read, a line for each MiB. With --links it takes symbolic links that stay inside the folder. It
// is a program of its own so that the host neither loads libarchive nor parses a download itself.

#include <archive.h>
#include <archive_entry.h>

#include <cerrno>
#include <clocale>
#include <csignal>
#include <filesystem>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>
#include <system_error>

#include <sys/stat.h>

namespace {

constexpr la_int64_t mebibyte = la_int64_t{1} << 20;
constexpr la_int64_t maxBytes = 8192 * mebibyte;
constexpr int maxEntries = 500'000;

#ifdef _WIN32
constexpr int overQuota = ENOSPC;
/// In a name, these would be a folder's separator, and a drive or a hidden stream of a file.
constexpr const char *forbiddenInNames = "\\:";

// On Windows, libarchive can take and give every name only in wide characters.
int openArchive(archive *in, const std::filesystem::path &file)
{
    return archive_read_open_filename_w(in, file.c_str(), mebibyte);
}

std::string nameOf(archive_entry *entry)
{
    const wchar_t *name = archive_entry_pathname_w(entry);
    return std::filesystem::path(name ? name : L"").string();
}
#else
constexpr int overQuota = EDQUOT;
constexpr const char *forbiddenInNames = "";

int openArchive(archive *in, const char *file)
{
    return archive_read_open_filename(in, file, mebibyte);
}

std::string nameOf(archive_entry *entry)
{
    const char *name = archive_entry_pathname(entry);
    return name ? name : "";
}
#endif

void require(int status, archive *source)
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

/// Whether a symbolic link's target stays inside the folder. Nothing is unpacked through a link, so
/// the folders above a link are real, and the ".." parts at the start of its target can be counted
/// against them. A later ".." is refused, because it could climb out by way of another link.
bool staysInside(const std::filesystem::path &link, const std::filesystem::path &target)
{
    const std::filesystem::path folder = link.lexically_normal().parent_path();
    auto depth = std::distance(folder.begin(), folder.end());
    bool hasDescended = false;
    for (const std::filesystem::path &part : target) {
        if (part != "..")
            hasDescended = true;
        else if (hasDescended || --depth < 0)
            return false;
    }
    return target.is_relative();
}

void checkEntry(archive_entry *entry, bool allowsLinks)
{
    const char *target = archive_entry_symlink(entry);
    const std::string name = nameOf(entry);
    const auto type = archive_entry_filetype(entry);
    const bool isAllowedLink = allowsLinks && type == AE_IFLNK && target;
    if (name.empty() || name.starts_with('/')
        || name.find_first_of(forbiddenInNames) != std::string::npos
        || ('/' + name + '/').find("/../") != std::string::npos
        || (isAllowedLink && !staysInside(name, target)))
        throw std::runtime_error("the entry \"" + name + "\" would leave the folder");
    if ((type != AE_IFREG && type != AE_IFDIR && !isAllowedLink) || archive_entry_hardlink(entry))
        throw std::runtime_error("the entry \"" + name + "\" is a link or a device");
    const bool isExecutable = type == AE_IFDIR || (archive_entry_perm(entry) & S_IXUSR) != 0;
    archive_entry_set_perm(entry, isExecutable ? 0755 : 0644);
}

void unpack(const char *path, bool allowsLinks)
{
    const std::unique_ptr<archive, decltype(&archive_read_free)> in(archive_read_new(),
                                                                    archive_read_free);
    const std::unique_ptr<archive, decltype(&archive_write_free)> out(archive_write_disk_new(),
                                                                      archive_write_free);
    require(archive_read_support_format_zip_seekable(in.get()), in.get());
    require(archive_read_support_format_tar(in.get()), in.get());
    require(archive_read_support_filter_gzip(in.get()), in.get());
    require(archive_read_support_filter_xz(in.get()), in.get());
    require(openArchive(in.get(), path), in.get());
    require(archive_write_disk_set_options(out.get(), ARCHIVE_EXTRACT_TIME
                                                          | ARCHIVE_EXTRACT_SECURE_NODOTDOT
                                                          | ARCHIVE_EXTRACT_SECURE_NOABSOLUTEPATHS
                                                          | ARCHIVE_EXTRACT_SECURE_SYMLINKS),
            out.get());

    la_int64_t written = 0;
    la_int64_t reported = 0;
    archive_entry *entry = nullptr;
    for (int count = 0, status = 0;
         (status = archive_read_next_header(in.get(), &entry)) != ARCHIVE_EOF;) {
        require(status, in.get());
        if (++count > maxEntries)
            throw std::runtime_error("it has too many entries");
        checkEntry(entry, allowsLinks);
        require(archive_write_header(out.get(), entry), out.get());
        const void *block = nullptr;
        size_t size = 0;
        la_int64_t offset = 0;
        while ((status = archive_read_data_block(in.get(), &block, &size, &offset))
               != ARCHIVE_EOF) {
            require(status, in.get());
            if ((written += static_cast<la_int64_t>(size)) > maxBytes)
                throw std::runtime_error("it unpacks to more than 8 GiB");
            require(static_cast<int>(archive_write_data_block(out.get(), block, size, offset)),
                    out.get());
        }
        require(archive_write_finish_entry(out.get()), out.get());
        if (const la_int64_t read = archive_filter_bytes(in.get(), -1); read > reported + mebibyte)
            std::cout << (reported = read) << '\n' << std::flush;
    }
    require(archive_write_close(out.get()), out.get());
}

} // namespace

int main(int argc, char **argv)
{
    const bool allowsLinks = argc == 3 && std::string(argv[2]) == "--links";
    if (argc != 2 && !allowsLinks) {
        std::cerr << "This helper is started by REA Bridge, not by hand.\n";
        return 2;
    }
    // libarchive converts file names to the locale's encoding, so choose UTF-8.
    if (!std::setlocale(LC_CTYPE, "C.UTF-8"))
        std::setlocale(LC_CTYPE, "UTF-8");
#ifdef SIGXFSZ
    // With this signal ignored, reaching a file size limit is a write error, like a full disk.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        unpack(argv[1], allowsLinks);
    } catch (const std::runtime_error &error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
