#include "app/platform/os.h"

#include "app/platform/files.h"
#include "bridge/base/folders.h"
#include "bridge/process/security_windows.h"

#include <QCryptographicHash>
#include <QDir>
#include <QProcess>

#include <shlobj.h>

using namespace Qt::StringLiterals;
using bridge::windows::Handle;

namespace app::os {
namespace {

/// Asks Windows and not the environment, because clients strip variables.
QString knownFolder(const KNOWNFOLDERID &id)
{
    wchar_t *text = nullptr;
    const bool isKnown = SUCCEEDED(::SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &text));
    QString path = isKnown ? QDir::fromNativeSeparators(QString::fromWCharArray(text)) : QString();
    ::CoTaskMemFree(text);
    return path;
}

QString folderIn(const bridge::Environment &environment, const QString &variable,
                 const KNOWNFOLDERID &usual)
{
    const QString named = environment.value(variable);
    return named.isEmpty() ? knownFolder(usual) : QDir::fromNativeSeparators(named);
}

/// Opens the desktop's own process, which is Explorer. It is null unless that is this user's.
Handle openDesktopProcess()
{
    DWORD pid = 0;
    ::GetWindowThreadProcessId(::GetShellWindow(), &pid);
    Handle process(
        ::OpenProcess(PROCESS_CREATE_PROCESS | PROCESS_QUERY_LIMITED_INFORMATION, FALSE, pid));
    return process && bridge::windows::userOf(process.get()) == bridge::windows::thisUser()
               ? std::move(process)
               : nullptr;
}

/// Starts the process as a child of `parent`, or as ours if that is null.
bool startUnder(HANDLE parent, DWORD moreFlags, QProcess &process, qint64 *pid)
{
    bridge::windows::Startup startup;
    if (parent)
        startup.setAttribute(PROC_THREAD_ATTRIBUTE_PARENT_PROCESS, {parent});
    process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments *arguments) {
        arguments->startupInfo = startup.info();
        arguments->inheritHandles = false;
        arguments->flags = CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT
                           | DETACHED_PROCESS | moreFlags;
    });
    const bool isStarted = process.startDetached(pid);
    process.setCreateProcessArgumentsModifier({});
    return isStarted;
}

} // namespace

bool startDetached(QProcess &process, qint64 *pid)
{
    // A client ends its server by closing a job, or by killing the server's descendants. A child of
    // the desktop's, like a program from the Start menu, is reached by neither. If there is no
    // desktop, or security software objects, the process leaves the client's job if it may.
    const Handle desktop = openDesktopProcess();
    return (desktop && startUnder(desktop.get(), 0, process, pid))
           || startUnder(nullptr, CREATE_BREAKAWAY_FROM_JOB, process, pid)
           || startUnder(nullptr, 0, process, pid);
}

void letOthersRaiseWindows()
{
    ::AllowSetForegroundWindow(ASFW_ANY);
}

QString socketPath(const QString &runFolder)
{
    // Pipe names are shared by all users of a machine, so the name depends on the user too.
    const QString owner = bridge::windows::thisUser() + runFolder.toLower();
    const QByteArray digest = QCryptographicHash::hash(owner.toUtf8(), QCryptographicHash::Sha256);
    return uR"(\\.\pipe\rea-bridge-)"_s + QString::fromLatin1(digest.first(16).toHex());
}

bridge::Result<> prepareSocket(const QString & /*path*/)
{
    return {};
}

QString socketIdentity(const QString &path)
{
    return path; // A pipe can't be deleted or replaced while its server listens.
}

bool hasDisplay()
{
    // A service and a login over SSH have a window station that nobody sees.
    USEROBJECTFLAGS station{};
    ::GetUserObjectInformationW(::GetProcessWindowStation(), UOI_FLAGS, &station, sizeof station,
                                nullptr);
    return !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM") || station.dwFlags & WSF_VISIBLE;
}

QString loginShell(const bridge::Environment & /*environment*/)
{
    return {};
}

QString workingFolder()
{
    // Windows starts a program that names no folder of its own in System32.
    const QString folder = realPath(QDir::currentPath());
    return QDir(folder).isRoot() || bridge::isWithin(folder, knownFolder(FOLDERID_Windows))
               ? u"/"_s
               : folder;
}

QStringList clientProgramFolders()
{
    // Claude Desktop's installer uses the first, editors the second, and the Store the third.
    const QString local = realPath(knownFolder(FOLDERID_LocalAppData));
    return {local + "/AnthropicClaude"_L1, local + "/Programs"_L1,
            knownFolder(FOLDERID_ProgramFiles) + "/WindowsApps"_L1};
}

QString homeFolder(const bridge::Environment &environment)
{
    return folderIn(environment, u"USERPROFILE"_s, FOLDERID_Profile);
}

QString accountHome()
{
    return knownFolder(FOLDERID_Profile);
}

QString programSettingsFolder(const bridge::Environment &environment)
{
    return folderIn(environment, u"APPDATA"_s, FOLDERID_RoamingAppData);
}

UserFolders userFolders()
{
    // What a program from the Microsoft Store starts, as Claude Desktop starts the connector, gets
    // a private view of AppData. So the files that the host shares with it are outside.
    const QString own = knownFolder(FOLDERID_Profile) + "/.rea-bridge"_L1;
    return {.config = own,
            .data = knownFolder(FOLDERID_LocalAppData) + "/rea-bridge"_L1,
            .state = own,
            .fixedState = own};
}

} // namespace app::os
