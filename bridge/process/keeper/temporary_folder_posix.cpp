#include "temporary_folder_posix.h"

#include "control_protocol.h"

#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace bridge::keeper {
namespace {

/// Removes a file or folder. It follows no link, and stays on the file system `device`.
void removeTree(int parent, const char *name, dev_t device, std::string_view keptPrefix)
{
    struct stat status = {};
    if (::fstatat(parent, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
        return;
    if (!S_ISDIR(status.st_mode)) {
        ::unlinkat(parent, name, 0);
        return;
    }
    if (parent != AT_FDCWD && status.st_dev != device)
        return;
    ::fchmodat(parent, name, S_IRWXU, 0); // An unpacked archive may hold read-only folders.
    if (DIR *folder = ::fdopendir(::openat(parent, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW))) {
        while (const dirent *entry = ::readdir(folder)) {
            const std::string_view inner = entry->d_name;
            if (inner != "." && inner != ".."
                && (keptPrefix.empty() || !inner.starts_with(keptPrefix)))
                removeTree(::dirfd(folder), entry->d_name, status.st_dev, {});
        }
        ::closedir(folder);
    }
    ::unlinkat(parent, name, AT_REMOVEDIR);
}

} // namespace

void TemporaryFolder::create()
{
    const char *kept = std::getenv(privateTemporaryVariable);
    if (!kept)
        return;
    std::snprintf(m_keptPrefix.data(), m_keptPrefix.size(), "%s", kept);
    ::unsetenv(privateTemporaryVariable);

    // The name is short, because REA creates sockets in this folder, and a socket's path is limited
    // to about 100 bytes.
    const char *given = std::getenv("TMPDIR");
    std::snprintf(m_path.data(), m_path.size(), "%s/rea-XXXXXX",
                  given && *given == '/' ? given : "/tmp");
    if (::mkdtemp(m_path.data()))
        ::setenv("TMPDIR", m_path.data(), 1);
    else
        m_path.fill(0); // Go on without it. A tool that needs the folder reports that itself.
}

void TemporaryFolder::remove() const
{
    if (m_path.front() != 0)
        removeTree(AT_FDCWD, m_path.data(), 0, m_keptPrefix.data());
}

} // namespace bridge::keeper
