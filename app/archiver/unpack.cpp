#include "app/archiver/archiver.h"
#include "app/archiver/library.h"

#include <set>

#include <sys/stat.h>

namespace archiver {

namespace {

#ifdef _WIN32
/// In a name, these would be a folder's separator, and a drive or a hidden stream of a file.
constexpr const char *forbiddenInNames = "\\:";
#else
constexpr const char *forbiddenInNames = "";
#endif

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

std::runtime_error badEntry(archive_entry *entry, const char *fault)
{
    return std::runtime_error("the entry \"" + nameOf(entry).substr(0, 300) + "\" " + fault);
}

void checkEntry(archive_entry *entry, Kind kind)
{
    const char *target = archive_entry_symlink(entry);
    const std::string name = nameOf(entry);
    const auto type = archive_entry_filetype(entry);
    const bool isAllowedLink = kind == Kind::ToolWithLinks && type == AE_IFLNK && target;
    if (name.empty() || name.starts_with('/')
        || name.find_first_of(forbiddenInNames) != std::string::npos
        || ('/' + name + '/').find("/../") != std::string::npos
        || (isAllowedLink && !staysInside(name, target)))
        throw badEntry(entry, "would leave the folder");
    if ((type != AE_IFREG && type != AE_IFDIR && !isAllowedLink) || archive_entry_hardlink(entry))
        throw badEntry(entry, "is a link or a device");
    const bool isExecutable =
        type == AE_IFDIR || (kind != Kind::Package && (archive_entry_perm(entry) & S_IXUSR) != 0);
    archive_entry_set_perm(entry, isExecutable ? 0755 : 0644);
}

Archive openArchive(const std::filesystem::path &file, Kind kind)
{
    Archive in(archive_read_new(), archive_read_free);
    require(archive_read_support_format_zip_seekable(in.get()), in.get());
    if (kind != Kind::Package) {
        require(archive_read_support_format_tar(in.get()), in.get());
        require(archive_read_support_filter_gzip(in.get()), in.get());
        require(archive_read_support_filter_xz(in.get()), in.get());
    }
    require(openToRead(in.get(), file), in.get());
    return in;
}

/// Calls `visit` with each entry, once that has been checked.
void forEachEntry(archive *in, Kind kind, const std::function<void(archive_entry *)> &visit)
{
    const int mostEntries = kind == Kind::Package ? 50'000 : 500'000;
    archive_entry *entry = nullptr;
    for (int count = 0, status = 0;
         (status = archive_read_next_header(in, &entry)) != ARCHIVE_EOF;) {
        require(status, in);
        if (++count > mostEntries)
            throw std::runtime_error("it has too many entries");
        checkEntry(entry, kind);
        visit(entry);
    }
}

/// Reads only the names and the sizes, so it is quick however large the package is.
void checkPackage(const std::filesystem::path &file)
{
    const Archive in = openArchive(file, Kind::Package);
    la_int64_t allowed =
        mostUnpackedFrom(static_cast<la_int64_t>(std::filesystem::file_size(file)));
    std::uintmax_t total = 0;
    std::set<std::filesystem::path> names;
    forEachEntry(in.get(), Kind::Package, [&](archive_entry *entry) {
        const la_int64_t size = archive_entry_size(entry);
        const std::string name = nameOf(entry);
        if (name.size() > 255)
            throw badEntry(entry, "has too long a name");
        if (!names.insert(std::filesystem::path(name).lexically_normal()).second)
            throw badEntry(entry, "is there twice");
        if (size < 0 || size > allowed)
            throw badEntry(entry, "is far too large for a package of this size");
        allowed -= size;
        total += size;
    });
    if (total > std::filesystem::space(".").available)
        throw std::runtime_error("it unpacks to " + std::to_string(total / mebibyte)
                                 + " MiB, and the disk has less room");
}

} // namespace

void unpack(const std::filesystem::path &file, Kind kind, const OnProgress &onProgress)
{
    if (kind == Kind::Package)
        checkPackage(file);
    const Archive in = openArchive(file, kind);
    const Archive out(archive_write_disk_new(), archive_write_free);
    require(archive_write_disk_set_options(
                out.get(),
                (kind == Kind::Package ? 0 : ARCHIVE_EXTRACT_TIME) | ARCHIVE_EXTRACT_SECURE_NODOTDOT
                    | ARCHIVE_EXTRACT_SECURE_NOABSOLUTEPATHS | ARCHIVE_EXTRACT_SECURE_SYMLINKS),
            out.get());

    la_int64_t written = 0;
    forEachEntry(in.get(), kind, [&](archive_entry *entry) {
        require(archive_write_header(out.get(), entry), out.get());
        const void *block = nullptr;
        size_t size = 0;
        la_int64_t offset = 0;
        for (int status = 0;
             (status = archive_read_data_block(in.get(), &block, &size, &offset)) != ARCHIVE_EOF;) {
            require(status, in.get());
            written += static_cast<la_int64_t>(size);
            if (kind == Kind::Package
                && offset + static_cast<la_int64_t>(size) > archive_entry_size(entry))
                throw badEntry(entry, "is larger than it says");
            if (kind != Kind::Package && written > 8192 * mebibyte)
                throw std::runtime_error("it unpacks to more than 8 GiB");
            require(archive_write_data_block(out.get(), block, size, offset), out.get());
            onProgress(archive_filter_bytes(in.get(), -1));
        }
        require(archive_write_finish_entry(out.get()), out.get());
    });
    require(archive_write_close(out.get()), out.get());
}

} // namespace archiver
