#include "app/archiver/archiver.h"
#include "app/archiver/library.h"

#include <ctime>
#include <fstream>
#include <set>
#include <vector>

namespace archiver {

namespace {

/// Returns how many bytes the files have.
la_int64_t writeZip(const std::filesystem::path &zip, const char *options,
                    const OnProgress &onProgress)
{
    const Archive out(archive_write_new(), archive_write_free);
    require(archive_write_set_format_zip(out.get()), out.get());
    require(archive_write_set_options(out.get(), options), out.get());
    require(openToWrite(out.get(), zip), out.get());

    std::set<std::filesystem::path> files;
    for (const auto &found : std::filesystem::recursive_directory_iterator(".")) {
        if (found.is_regular_file())
            files.insert(found.path().lexically_normal());
    }
    la_int64_t total = 0;
    std::vector<char> block(mebibyte);
    for (const std::filesystem::path &file : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry *)> entry(archive_entry_new(),
                                                                              archive_entry_free);
        archive_entry_set_pathname(entry.get(), file.generic_string().c_str());
        archive_entry_set_mode(entry.get(), AE_IFREG | 0600);
        archive_entry_set_size(entry.get(),
                               static_cast<la_int64_t>(std::filesystem::file_size(file)));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        require(archive_write_header(out.get(), entry.get()), out.get());
        std::ifstream in(file, std::ios::binary);
        while (in.read(block.data(), mebibyte).gcount() > 0) {
            require(archive_write_data(out.get(), block.data(), in.gcount()), out.get());
            onProgress(total += in.gcount());
        }
        if (!in.eof())
            throw std::runtime_error(file.generic_string() + " can't be read");
    }
    require(archive_write_close(out.get()), out.get());
    return total;
}

} // namespace

void pack(const std::filesystem::path &file, const OnProgress &onProgress)
{
    const la_int64_t total = writeZip(file, "compression=deflate", onProgress);
    // A sample such as an empty disk image shrinks so much that the zip would pass for a bomb.
    if (total > mostUnpackedFrom(static_cast<la_int64_t>(std::filesystem::file_size(file))))
        writeZip(file, "compression=store", onProgress);
}

} // namespace archiver
