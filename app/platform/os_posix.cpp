#include "app/platform/os_posix.h"

#include "app/platform/os.h"
#include "bridge/process/file_names.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QProcess>
#include <QSocketNotifier>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>

#include <fcntl.h>
#include <poll.h>
#include <pwd.h>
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

/// Returns `preferred`, unless the path of a socket in that folder would be too long.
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

std::optional<QString> fieldOfAccount(char *passwd::*field)
{
    passwd entry{};
    passwd *found = nullptr;
    std::array<char, 4096> text{};
    ::getpwuid_r(::geteuid(), &entry, text.data(), text.size(), &found);
    return found ? std::optional(QFile::decodeName(entry.*field)) : std::nullopt;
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

void watchInput(QObject *context, std::function<void(const QByteArray &bytes)> handler)
{
    // A thread for reading would add a wake-up to every call, which costs more than all else that
    // the connector does with the call.
    auto *readable = new QSocketNotifier(STDIN_FILENO, QSocketNotifier::Read, context);
    QObject::connect(readable, &QSocketNotifier::activated, context,
                     [readable, call = std::move(handler)] {
                         const QByteArray bytes = readInput();
                         readable->setEnabled(!bytes.isEmpty());
                         call(bytes);
                     });
}

bool startDetached(QProcess &process, qint64 *pid)
{
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(QProcess::nullDevice());
    keepDescriptorsFromChildren();
    return process.startDetached(pid); // The program gets an OS session of its own.
}

void letOthersRaiseWindows() {}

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

void exitAtStopRequest()
{
    handleSignal(SIGTERM, SIG_DFL);
    handleSignal(SIGINT, SIG_DFL);
}

QString socketPath(const QString &runFolder)
{
    return socketFolder(runFolder) + "/host.sock"_L1;
}

bridge::Result<> prepareSocket(const QString &path)
{
    return ensurePrivateFolder(QFileInfo(path).path());
}

QString socketIdentity(const QString &path)
{
    return fileIdentity(path);
}

QString workingFolder()
{
    std::error_code error;
    return bridge::fromDiskPath(std::filesystem::current_path(error));
}

QStringList clientProgramFolders()
{
    return {};
}

QString homeFolder(const bridge::Environment &environment)
{
    return environment.value(u"HOME"_s, QDir::homePath());
}

QString loginShell(const bridge::Environment &environment)
{
    if (QString named = environment.value(u"SHELL"_s); !named.isEmpty())
        return named;
    return fieldOfAccount(&passwd::pw_shell).value_or(u"/bin/sh"_s);
}

QString accountHome()
{
    return fieldOfAccount(&passwd::pw_dir).value_or(QString());
}

} // namespace app::os
