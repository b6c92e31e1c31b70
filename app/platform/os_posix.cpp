#include "app/platform/os.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace app::os {
namespace {

std::array<int, 2> stopPipe{-1, -1};

int descriptorOf(Stream stream)
{
    return stream == Stream::Out ? STDOUT_FILENO : STDERR_FILENO;
}

void handleSignal(int number, void (*handler)(int))
{
    struct sigaction action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    ::sigaction(number, &action, nullptr);
}

void noteStopRequest(int number)
{
    const int saved = errno;
    const auto byte = static_cast<char>(number);
    [[maybe_unused]] const auto written = ::write(stopPipe[1], &byte, 1);
    errno = saved;
}

} // namespace

bool isTerminal(Stream stream)
{
    return ::isatty(descriptorOf(stream)) == 1;
}

bool writeAll(Stream stream, QByteArrayView bytes)
{
    pollfd target{descriptorOf(stream), POLLOUT, 0};
    while (!bytes.isEmpty()) {
        const ssize_t written = ::write(target.fd, bytes.data(), bytes.size());
        if (written >= 0)
            bytes = bytes.sliced(written);
        else if (errno == EAGAIN)
            ::poll(&target, 1, -1);
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool tryWriteWithoutBlocking(Stream stream, QByteArrayView bytes)
{
    pollfd target{descriptorOf(stream), POLLOUT, 0};
    return bytes.size() <= PIPE_BUF && ::poll(&target, 1, 0) == 1 && writeAll(stream, bytes);
}

QByteArray readInput()
{
    std::array<char, 65536> buffer;
    pollfd source{STDIN_FILENO, POLLIN, 0};
    while (true) {
        const ssize_t size = ::read(source.fd, buffer.data(), buffer.size());
        if (size >= 0 || (errno != EINTR && errno != EAGAIN))
            return {buffer.data(), std::max<ssize_t>(size, 0)};
        ::poll(&source, 1, -1);
    }
}

void guardStandardStreams()
{
    handleSignal(SIGPIPE, SIG_IGN);
    // Open /dev/null on each standard descriptor that is closed. Otherwise a socket could get
    // descriptor 1, and the log would be written to it.
    for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        if (::fcntl(descriptor, F_GETFD) < 0)
            ::open("/dev/null", O_RDWR);
    }
}

void onStopRequest(QObject *context, std::function<void(bool isRepeated)> handler)
{
    if (::pipe(stopPipe.data()) != 0) // macOS has no pipe2.
        return;
    for (const int end : stopPipe) {
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
        ::fcntl(end, F_SETFL, O_NONBLOCK);
    }
    auto *notifier = new QSocketNotifier(stopPipe[0], QSocketNotifier::Read, context);
    QObject::connect(notifier, &QSocketNotifier::activated, context,
                     [call = std::move(handler), asked = false]() mutable {
                         // A closing terminal sends SIGHUP twice, so SIGHUP never counts as a
                         // repeated request.
                         char number = 0;
                         if (::read(stopPipe[0], &number, 1) == 1)
                             call(number != SIGHUP && std::exchange(asked, true));
                     });
    handleSignal(SIGTERM, noteStopRequest);
    handleSignal(SIGINT, noteStopRequest);
    struct sigaction hangUp = {};
    ::sigaction(SIGHUP, nullptr, &hangUp);
    if (hangUp.sa_handler != SIG_IGN) // Leave SIGHUP ignored if it already is, as under nohup.
        handleSignal(SIGHUP, noteStopRequest);
}

QString fileIdentity(const QString &path)
{
    struct stat status = {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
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

QString socketFolder(const QString &preferred)
{
    constexpr size_t roomForName = 16;
    const QByteArray bytes = QFile::encodeName(preferred);
    if (bytes.size() + roomForName < sizeof(sockaddr_un::sun_path))
        return preferred;
    // Use /tmp and not $TMPDIR, because clients strip that variable.
    const QByteArray digest = QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
    return u"/tmp/rea-bridge-%1-%2"_s.arg(::geteuid())
        .arg(QString::fromLatin1(digest.first(8).toHex()));
}

QString defaultLoginShell()
{
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 4096> text{};
    ::getpwuid_r(::geteuid(), &entry, text.data(), text.size(), &found);
    return found ? QFile::decodeName(entry.pw_shell) : u"/bin/sh"_s;
}

} // namespace app::os
