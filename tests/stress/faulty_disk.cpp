// Preloaded into a host, this breaks what the host and its REAs do below the folder $FAULTY_FOLDER.
// While a file "FOLDER.full" exists, every write there fails as on a full disk. If a file
// "FOLDER.fatal" exists, the host is killed at the step whose number is that file's size. A step is
// each sync, rename and removal, and every fifth write.

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

using Path = std::array<char, 4096>;

/// Returns -1 if there is no such file.
long sizeOfTrigger(const char *suffix)
{
    const char *folder = std::getenv("FAULTY_FOLDER");
    Path path{};
    struct stat status = {};
    if (!folder || std::snprintf(path.data(), path.size(), "%s.%s", folder, suffix) < 0
        || ::stat(path.data(), &status) != 0)
        return -1;
    return status.st_size;
}

bool isInFaultyFolder(const char *path)
{
    const char *folder = std::getenv("FAULTY_FOLDER");
    return folder && std::strstr(path, folder) == path && path[std::strlen(folder)] == '/';
}

bool isInFaultyFolder(int descriptor)
{
    Path link{};
    Path path{};
    return std::snprintf(link.data(), link.size(), "/proc/self/fd/%d", descriptor) > 0
           && ::readlink(link.data(), path.data(), path.size() - 1) > 0
           && isInFaultyFolder(path.data());
}

template <typename File>
void takeStep(File file)
{
    static std::atomic<long> steps = 0;
    if (std::strcmp(program_invocation_short_name, "rea-bridge") == 0 && isInFaultyFolder(file)
        && ++steps == sizeOfTrigger("fatal"))
        ::kill(::getpid(), SIGKILL);
}

bool hasRoom(int descriptor)
{
    static std::atomic<long> writes = 0;
    if (!isInFaultyFolder(descriptor))
        return true;
    if (writes++ % 5 == 0)
        takeStep(descriptor);
    if (sizeOfTrigger("full") < 0)
        return true;
    errno = ENOSPC;
    return false;
}

} // namespace

extern "C" {
long faultyWrite(int descriptor, const void *bytes, size_t size) __asm__("write");
long faultyWriteAt(int descriptor, const void *bytes, size_t size, off_t at) __asm__("pwrite64");
int faultySync(int descriptor) __asm__("fsync");
int faultyDataSync(int descriptor) __asm__("fdatasync");
int faultyUnlink(const char *path) __asm__("unlink");
int faultyRename(const char *path, const char *target) __asm__("rename");
}

long faultyWrite(int descriptor, const void *bytes, size_t size)
{
    return hasRoom(descriptor) ? ::syscall(SYS_write, descriptor, bytes, size) : -1;
}

long faultyWriteAt(int descriptor, const void *bytes, size_t size, off_t at)
{
    return hasRoom(descriptor) ? ::syscall(SYS_pwrite64, descriptor, bytes, size, at) : -1;
}

int faultySync(int descriptor)
{
    takeStep(descriptor);
    return static_cast<int>(::syscall(SYS_fsync, descriptor));
}

int faultyDataSync(int descriptor)
{
    return faultySync(descriptor);
}

int faultyUnlink(const char *path)
{
    takeStep(path);
    return ::unlinkat(AT_FDCWD, path, 0);
}

int faultyRename(const char *path, const char *target)
{
    takeStep(path);
    return ::renameat(AT_FDCWD, path, AT_FDCWD, target);
}
