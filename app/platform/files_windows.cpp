#include "app/platform/files.h"

#include "app/platform/os.h"
#include "bridge/process/os.h"
#include "bridge/process/security_windows.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QRegularExpression>

#include <optional>

#include <aclapi.h>
#include <fcntl.h>
#include <io.h>

using namespace Qt::StringLiterals;
using bridge::windows::Handle;
using bridge::windows::openShared;

namespace app {
namespace {

constexpr int longestWaitMs = 1000;
constexpr DWORD pauseMs = 5;

/// Lets `file` read from the handle, and close it.
bool readThrough(QFile &file, Handle handle)
{
    return file.open(::_open_osfhandle(reinterpret_cast<intptr_t>(handle.release()), _O_RDONLY),
                     QIODevice::ReadOnly, QFile::AutoCloseHandle);
}

std::optional<BY_HANDLE_FILE_INFORMATION> factsOf(const Handle &file)
{
    BY_HANDLE_FILE_INFORMATION facts{};
    return file && ::GetFileInformationByHandle(file.get(), &facts) ? std::optional(facts)
                                                                    : std::nullopt;
}

/// Returns the path that Windows itself has for an open file, or nothing if that is on a network.
/// There the user's drive letter serves better, because not every program can work in a share.
QString finalPathOf(const Handle &file)
{
    std::wstring text(::GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0), 0);
    text.resize(
        ::GetFinalPathNameByHandleW(file.get(), text.data(), static_cast<DWORD>(text.size()), 0));
    const QString path = QString::fromStdWString(text).mid(u"\\\\?\\"_s.size());
    return path.startsWith(u"UNC\\") ? QString() : QDir::fromNativeSeparators(path);
}

QString realPathWithin(const QString &path, int linksLeft)
{
    const QFileInfo given(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const Handle file = openShared(given.filePath());
    if (QString real = file ? finalPathOf(file) : QString(); !real.isEmpty())
        return real;
    if (given.isSymbolicLink() && linksLeft > 0)
        return realPathWithin(given.symLinkTarget(), linksLeft - 1);
    return file || given.path() == given.filePath()
               ? given.filePath()
               : QDir(realPathWithin(given.path(), linksLeft)).filePath(given.fileName());
}

} // namespace

QString realPath(const QString &path)
{
    constexpr int maxLinks = 40;
    return path.isEmpty() ? path : realPathWithin(path, maxLinks);
}

QString shellWord(QString word)
{
    static const QRegularExpression plain(uR"(\A[\w\\:.-]+\z)"_s);
    if (QDir::isAbsolutePath(word))
        word = QDir::toNativeSeparators(word);
    if (word.contains(plain))
        return word;
    // Quotation marks are doubled, and so are the backslashes before one. cmd.exe expands %NAME%
    // even in a quoted word. Putting quotation marks around each percent sign prevents that,
    // because cmd.exe then looks for a variable that doesn't exist, and leaves the text alone.
    static const QRegularExpression beforeMark(uR"((\\+)(?=["%]|\z))"_s);
    return u'"'
           + word.replace(beforeMark, uR"(\1\1)"_s)
                 .replace(u'"', uR"("")"_s)
                 .replace(u'%', uR"("%")"_s)
           + u'"';
}

namespace os {

QString fileIdentity(const QString &path)
{
    const auto facts = factsOf(openShared(path));
    return facts ? u"%1:%2:%3"_s.arg(facts->dwVolumeSerialNumber)
                       .arg(facts->nFileIndexHigh)
                       .arg(facts->nFileIndexLow)
                 : QString();
}

int hardLinkCount(const QString &path)
{
    const auto facts = factsOf(openShared(path));
    return facts ? static_cast<int>(facts->nNumberOfLinks) : 0;
}

bool copyOwner(const QString &original, int descriptor)
{
    // Who may use a file is in its access list, so that is what is copied.
    PSECURITY_DESCRIPTOR rights = nullptr;
    const Handle source = openShared(original, READ_CONTROL);
    if (!source
        || ::GetSecurityInfo(source.get(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr,
                             nullptr, nullptr, nullptr, &rights)
               != ERROR_SUCCESS)
        return true;
    const bridge::windows::LocalMemory owned(rights);
    const Handle copy = bridge::windows::reopenForAccessList(descriptor);
    // A network share may let nobody change access lists. Its folder's list applies then.
    return !copy || ::SetKernelObjectSecurity(copy.get(), DACL_SECURITY_INFORMATION, rights);
}

bridge::Result<> retryWhileInUse(const std::function<bridge::Result<>()> &replace)
{
    bridge::Result<> done = replace();
    const QDeadlineTimer deadline(longestWaitMs);
    while (!done && done.error().code() == bridge::ErrorCode::FileAccess
           && !deadline.hasExpired()) {
        ::Sleep(pauseMs);
        done = replace();
    }
    return done;
}

void waitUntilUnused(const QString &path)
{
    const std::wstring name = bridge::windows::longPath(path);
    for (const QDeadlineTimer deadline(longestWaitMs); !deadline.hasExpired(); ::Sleep(pauseMs)) {
        const Handle alone = bridge::windows::validHandle(
            ::CreateFileW(name.c_str(), DELETE, 0, nullptr, OPEN_EXISTING,
                          FILE_FLAG_OPEN_REPARSE_POINT, nullptr));
        if (alone || ::GetLastError() != ERROR_SHARING_VIOLATION)
            return;
    }
}

bridge::Result<> openToRead(const QString &path, QFile &file)
{
    // QSaveFile lets nobody open a file until a moment after it has put it in place. The wait for
    // that is short, because small files are also read on an event loop.
    const QDeadlineTimer deadline(250);
    Handle opened = openShared(path, GENERIC_READ);
    while (!opened && ::GetLastError() == ERROR_SHARING_VIOLATION && !deadline.hasExpired()) {
        ::Sleep(1);
        opened = openShared(path, GENERIC_READ);
    }
    if (opened && readThrough(file, std::move(opened)))
        return {};
    return bridge::failure(bridge::ErrorCode::FileAccess, qt_error_string());
}

bool openPlainFile(const QString &path, QFile &file)
{
    Handle opened = openShared(path, GENERIC_READ, FILE_FLAG_OPEN_REPARSE_POINT);
    const auto facts = factsOf(opened);
    if (!facts
        || facts->dwFileAttributes & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT))
        return false;
    return readThrough(file, std::move(opened));
}

bridge::Result<> ensurePrivateFolder(const QString &path)
{
    const auto fail = [&](const bridge::Text &why) {
        return bridge::failure(
            bridge::ErrorCode::FileAccess,
            bridge::Text::translatable("app::os", "Can't use the folder %1: %2").arg(path, why));
    };
    QDir().mkpath(QFileInfo(path).path());
    if (!::CreateDirectoryW(bridge::windows::longPath(path).c_str(), nullptr)
        && ::GetLastError() != ERROR_ALREADY_EXISTS)
        return fail(qt_error_string());
    const Handle folder = openShared(path, READ_CONTROL | WRITE_DAC, FILE_FLAG_OPEN_REPARSE_POINT);
    const auto facts = factsOf(folder);
    if (!facts)
        return fail(qt_error_string());
    // What an elevated process makes belongs to the Administrators, so their folders count too.
    const QString owner = bridge::windows::ownerOf(folder.get());
    const bool isOurs = owner == bridge::windows::thisUser() || owner == u"S-1-5-32-544";
    if (!(facts->dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) || QFileInfo(path).isSymbolicLink()
        || QFileInfo(path).isJunction() || !isOurs)
        return fail(bridge::Text::translatable("app::os", "it isn't a folder of this user's"));
    if (!bridge::windows::restrictToThisUser(folder.get()))
        return fail(qt_error_string());
    return {};
}

// Windows lets nobody delete a lock file that is held, so no lock on the folder is needed.
bool FolderLock::tryLock(const QString & /*folder*/)
{
    return true;
}

void FolderLock::unlock() {}

} // namespace os
} // namespace app
