#include "app/platform/files.h"

#include "app/platform/os.h"
#include "bridge/process/file_names.h"

#include <QDir>

#include <cerrno>
#include <filesystem>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace app {

QString realPath(const QString &path)
{
    namespace fs = std::filesystem;
    constexpr int maxLinks = 40;
    fs::path real = bridge::toDiskPath(path);
    std::error_code error;
    for (int followed = 0; followed < maxLinks; ++followed) {
        real = fs::weakly_canonical(real, error);
        if (error)
            return path; // The caller gets the error when it opens the path.
        if (!fs::is_symlink(real, error))
            break;
        real = real.parent_path() / fs::read_symlink(real, error);
    }
    return bridge::fromDiskPath(real);
}

QString shellWord(QString word)
{
    const bool isPlain = std::all_of(word.cbegin(), word.cend(), [](QChar c) {
        return c.isLetterOrNumber() || QStringView(u"/._-").contains(c);
    });
    return isPlain ? word : u'\'' + word.replace(u'\'', QStringLiteral(R"('\'')")) + u'\'';
}

namespace os {

QString fileIdentity(const QString &path)
{
    struct stat status = {};
    if (::stat(bridge::encodeFileName(path).constData(), &status) != 0)
        return {};
    return QString::number(status.st_dev) + u':' + QString::number(status.st_ino);
}

int hardLinkCount(const QString &path)
{
    struct stat status = {};
    return ::stat(QFile::encodeName(path).constData(), &status) == 0
               ? static_cast<int>(status.st_nlink)
               : 0;
}

bool copyOwner(const QString &original, int descriptor)
{
    struct stat wanted = {};
    struct stat actual = {};
    if (::stat(QFile::encodeName(original).constData(), &wanted) != 0)
        return true;
    const bool isSame = ::fstat(descriptor, &actual) == 0 && actual.st_uid == wanted.st_uid
                        && actual.st_gid == wanted.st_gid;
    return isSame || ::fchown(descriptor, wanted.st_uid, wanted.st_gid) == 0;
}

bridge::Result<> retryWhileInUse(const std::function<bridge::Result<>()> &replace)
{
    return replace();
}

void waitUntilUnused(const QString & /*path*/) {}

bridge::Result<> openToRead(const QString &path, QFile &file)
{
    file.setFileName(path);
    if (file.open(QIODevice::ReadOnly))
        return {};
    return bridge::failure(bridge::ErrorCode::FileAccess, file.errorString());
}

bool openPlainFile(const QString &path, QFile &file)
{
    const int descriptor =
        ::open(QFile::encodeName(path).constData(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    struct stat status = {};
    if (descriptor >= 0 && ::fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode)
        && file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle))
        return true;
    if (descriptor >= 0)
        ::close(descriptor);
    return false;
}

bridge::Result<> ensurePrivateFolder(const QString &path)
{
    const auto fail = [&](const bridge::Text &why) {
        return bridge::failure(
            bridge::ErrorCode::FileAccess,
            bridge::Text::translatable("app::os", "Can't use the folder %1: %2").arg(path, why));
    };
    const QByteArray name = QFile::encodeName(path);
    QDir().mkpath(QFileInfo(path).path());
    struct stat status = {};
    if ((::mkdir(name.constData(), S_IRWXU) != 0 && errno != EEXIST)
        || ::lstat(name.constData(), &status) != 0)
        return fail(qt_error_string(errno));
    if (!S_ISDIR(status.st_mode) || status.st_uid != ::geteuid())
        return fail(bridge::Text::translatable("app::os", "it isn't a folder of this user's"));
    if ((status.st_mode & (S_IRWXG | S_IRWXO)) != 0 && ::chmod(name.constData(), S_IRWXU) != 0)
        return fail(qt_error_string(errno));
    return {};
}

bool FolderLock::tryLock(const QString &folder)
{
    if (m_descriptor >= 0 && m_identity == fileIdentity(folder))
        return true;
    unlock();
    m_identity = fileIdentity(folder);
    m_descriptor = ::open(QFile::encodeName(folder).constData(), O_RDONLY | O_CLOEXEC);
    if (::flock(m_descriptor, LOCK_EX | LOCK_NB) == 0)
        return true;
    const bool isTaken = errno == EWOULDBLOCK;
    unlock();
    return !isTaken;
}

void FolderLock::unlock()
{
    if (m_descriptor < 0)
        return;
    // Unlock explicitly, because a child that was just forked shares the descriptor, and would keep
    // the lock after we close ours.
    ::flock(m_descriptor, LOCK_UN);
    ::close(std::exchange(m_descriptor, -1));
}

} // namespace os
} // namespace app
