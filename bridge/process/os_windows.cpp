#include "bridge/process/os.h"

#include "bridge/process/elevation_windows.h"
#include "bridge/process/keeper/control_protocol.h"
#include "bridge/process/security_windows.h"

#include <QFileDevice>
#include <QLibrary>
#include <QLocalServer>
#include <QProcess>
#include <QUuid>

#include <array>

#include <io.h>

using namespace Qt::StringLiterals;
using bridge::windows::Handle;
using bridge::windows::toHandle;
using bridge::windows::validHandle;

namespace bridge::os {
namespace {

/// Makes a named pipe, because Qt can't wait on an anonymous one. The child gets the server's end.
/// When Qt closes a server's end, it throws away what the other end hasn't read yet.
Result<DescriptorPair> makeNamedPipe(DWORD theirMode)
{
    constexpr DWORD bufferSize = 64 << 10;
    const std::wstring name =
        (uR"(\\.\pipe\rea-bridge-)"_s + QUuid::createUuid().toString(QUuid::Id128)).toStdWString();
    SECURITY_ATTRIBUTES inheritable{sizeof inheritable, nullptr, TRUE};
    // The pipe takes one connection only. If ours succeeds, nobody else has come between.
    Handle theirs = validHandle(::CreateNamedPipeW(
        name.c_str(), PIPE_ACCESS_DUPLEX | FILE_FLAG_FIRST_PIPE_INSTANCE | theirMode,
        PIPE_REJECT_REMOTE_CLIENTS, 1, bufferSize, bufferSize, 0, &inheritable));
    Handle ours =
        theirs ? validHandle(::CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr,
                                           OPEN_EXISTING, FILE_FLAG_OVERLAPPED, nullptr))
               : nullptr;
    if (!ours)
        return failure(ErrorCode::System, qt_error_string());
    return DescriptorPair{reinterpret_cast<qintptr>(ours.release()),
                          reinterpret_cast<qintptr>(theirs.release())};
}

/// Opens the process at the other end of a pipe. It is null if Windows doesn't let us.
Handle openPeer(HANDLE pipe, DWORD rights)
{
    DWORD flags = 0;
    ::GetNamedPipeInfo(pipe, &flags, nullptr, nullptr, nullptr);
    ULONG pid = 0;
    if (flags & PIPE_SERVER_END)
        ::GetNamedPipeClientProcessId(pipe, &pid);
    else
        ::GetNamedPipeServerProcessId(pipe, &pid);
    return Handle(::OpenProcess(rights | PROCESS_QUERY_LIMITED_INFORMATION, FALSE, pid));
}

/// Takes a handle that was just opened, or null if that failed. A network share may let nobody
/// change access lists, and most USB sticks have none. A file there is left as it is.
bool restrictIfPossible(const Handle &object)
{
    if (!object)
        return ::GetLastError() == ERROR_ACCESS_DENIED;
    DWORD features = FILE_PERSISTENT_ACLS;
    ::GetVolumeInformationByHandleW(object.get(), nullptr, 0, nullptr, nullptr, &features, nullptr,
                                    0);
    return windows::restrictToThisUser(object.get()) || !(features & FILE_PERSISTENT_ACLS);
}

/// Whether a pipe's client is on another machine. Qt's pipes accept those.
bool hasRemoteClient(HANDLE pipe)
{
    // The function is looked up at run time, because Wine lacks it. It succeeds only for a client
    // on another machine.
    static const auto askName = reinterpret_cast<decltype(&::GetNamedPipeClientComputerNameW)>(
        QLibrary::resolve(u"kernel32"_s, "GetNamedPipeClientComputerNameW"));
    std::array<wchar_t, 512> name{};
    return askName && askName(pipe, name.data(), sizeof name);
}

} // namespace

Result<DescriptorPair> makeSocketPair()
{
    return makeNamedPipe(FILE_FLAG_OVERLAPPED);
}

Result<DescriptorPair> makePipe()
{
    return makeNamedPipe(0); // Programs expect a stdin whose reads block.
}

void passDescriptors(QProcess &process, qintptr control, qintptr input)
{
    process.setStandardInputFile(QProcess::nullDevice());
    process.setCreateProcessArgumentsModifier(
        [control, input, startup = std::make_shared<windows::Startup>()](
            QProcess::CreateProcessArguments *arguments) {
            startup->inheritOnly({toHandle(input), arguments->startupInfo->hStdOutput,
                                  arguments->startupInfo->hStdError, toHandle(control)});
            arguments->startupInfo = startup->info();
            // The keeper gets a console without a window. Its descendants share that one and open
            // none, and Ctrl+C in the host's console doesn't reach them.
            arguments->flags |= EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW;
        });
}

void closeDescriptor(qintptr descriptor)
{
    ::CloseHandle(toHandle(descriptor));
}

qint64 writeSome(qintptr /*descriptor*/, QByteArrayView /*bytes*/)
{
    return 0; // Windows can't write part of a message to a pipe, so all writing is left to Qt.
}

bool listenPrivately(QLocalServer &server, const QString &path)
{
    // Qt opens a pipe for each place in the backlog, so the backlog is smaller than on Linux.
    server.setListenBacklogSize(64);
    server.setSocketOptions(QLocalServer::UserAccessOption);
    return server.listen(path);
}

bool peerIsThisUser(qintptr socket)
{
    // Another user could make a pipe with our name first, so the pipe's owner is checked. Windows
    // may refuse to open the peer's process, as it does for one from an SSH login. Such a peer is
    // accepted, because the pipe's access list has already kept every other user out.
    HANDLE pipe = toHandle(socket);
    const QString user = windows::userOf(openPeer(pipe, 0).get());
    return windows::ownerOf(pipe) == windows::thisUser() && !hasRemoteClient(pipe)
           && (user.isEmpty() || user == windows::thisUser());
}

bool outranksPeer(qintptr socket)
{
    return windows::isElevated(::GetCurrentProcess())
           && !windows::isElevated(openPeer(toHandle(socket), 0).get());
}

bool outranksTcpPeer(quint16 peerPort, quint16 ownPort)
{
    return windows::isElevated(::GetCurrentProcess())
           && !windows::isConnectionElevated(peerPort, ownPort);
}

bool makeOwnerOnly(const QString &path)
{
    return restrictIfPossible(windows::openShared(path, READ_CONTROL | WRITE_DAC));
}

bool makeOwnerOnly(QFileDevice &file)
{
    return restrictIfPossible(windows::reopenForAccessList(file.handle()));
}

void resumeChild(qint64 /*pid*/)
{
    // Windows has no job control that would suspend a keeper.
}

bool killPeer(qintptr socket)
{
    // If the pipe is still connected after the process was opened, the peer was still alive then,
    // so its process id can't have been reused.
    const Handle peer = openPeer(toHandle(socket), PROCESS_TERMINATE);
    return windows::userOf(peer.get()) == windows::thisUser()
           && ::PeekNamedPipe(toHandle(socket), nullptr, 0, nullptr, nullptr, nullptr)
           && ::TerminateProcess(peer.get(), 1);
}

QString pinProgram(const QString &path, const QString & /*folder*/)
{
    // The installer puts each new helper at the path of the old one, so the path stays good.
    return path;
}

QString exposedDesktopSocket()
{
    return {};
}

QString signalName(int number)
{
    return number == keeper::forcedEnd
               ? u"TerminateJobObject"_s
               : u"0x"_s + QString::number(static_cast<quint32>(number), 16).toUpper();
}

QString describeSignal(int number)
{
    return number == keeper::forcedEnd ? signalName(number) : u"exception "_s + signalName(number);
}

void useEnglishMessages()
{
    ::SetThreadPreferredUILanguages(MUI_LANGUAGE_NAME, L"en-US\0", nullptr);
}

void enlargePipe(int /*descriptor*/)
{
    // The size of a pipe is fixed when it is made.
}

} // namespace bridge::os
