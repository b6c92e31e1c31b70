// The standard streams. They are read and written by their handles, so that the C library changes
// no line ending and takes no Ctrl+Z for the end of the input.

#include "app/platform/os.h"

#include <QObject>

#include <array>
#include <mutex>
#include <thread>

#include <windows.h>

namespace app::os {
namespace {

HANDLE handleOf(Stream stream)
{
    return ::GetStdHandle(stream == Stream::Out ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

/// Where the thread that reads stdin sends what it has read. The thread may outlive the receiver.
struct InputAddress
{
    std::mutex mutex;
    QObject *receiver = nullptr;
    std::function<void(const QByteArray &)> handler;
};

void readInputInto(const std::shared_ptr<InputAddress> &address)
{
    std::array<char, 65536> buffer{};
    HANDLE input = ::GetStdHandle(STD_INPUT_HANDLE);
    for (bool hasEnded = false; !hasEnded;) {
        DWORD size = 0;
        const bool isRead = ::ReadFile(input, buffer.data(), buffer.size(), &size, nullptr);
        // Reading nothing from a pipe that is still open means only that nothing was written.
        if (isRead && size == 0 && ::PeekNamedPipe(input, nullptr, 0, nullptr, nullptr, nullptr))
            continue;
        hasEnded = size == 0;
        const std::lock_guard lock(address->mutex);
        if (!address->receiver)
            return;
        QMetaObject::invokeMethod(
            address->receiver,
            [address, bytes = QByteArray(buffer.data(), size)] { address->handler(bytes); },
            Qt::QueuedConnection);
    }
}

} // namespace

bool isTerminal(Stream stream)
{
    DWORD mode = 0;
    return ::GetConsoleMode(handleOf(stream), &mode);
}

bool writeAll(Stream stream, QByteArrayView bytes)
{
    DWORD written = 0;
    if (isTerminal(stream)) { // A console would read the bytes in its own code page.
        const QString text = QString::fromUtf8(bytes);
        return ::WriteConsoleW(handleOf(stream), text.utf16(), static_cast<DWORD>(text.size()),
                               &written, nullptr);
    }
    for (; !bytes.isEmpty(); bytes = bytes.sliced(written)) {
        const auto size = static_cast<DWORD>(std::min<qsizetype>(bytes.size(), 1 << 20));
        if (!::WriteFile(handleOf(stream), bytes.data(), size, &written, nullptr))
            return false;
    }
    return true;
}

bool tryWriteWithoutBlocking(Stream /*stream*/, QByteArrayView /*bytes*/)
{
    return false; // Windows doesn't say whether a pipe has room.
}

void watchInput(QObject *context, std::function<void(const QByteArray &bytes)> handler)
{
    // A client's pipe can't be waited on, so a thread blocks on it.
    const auto address = std::make_shared<InputAddress>();
    address->receiver = context;
    address->handler = std::move(handler);
    QObject::connect(context, &QObject::destroyed, [address] {
        const std::lock_guard lock(address->mutex);
        address->receiver = nullptr;
    });
    std::thread(readInputInto, address).detach();
}

void guardStandardStreams()
{
    // The progress bar erases its line with an escape sequence.
    if (DWORD mode = 0; ::GetConsoleMode(handleOf(Stream::Out), &mode))
        ::SetConsoleMode(handleOf(Stream::Out), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    // A child that kept a client's pipe open would keep that client waiting.
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE})
        ::SetHandleInformation(::GetStdHandle(stream), HANDLE_FLAG_INHERIT, 0);
}

} // namespace app::os
