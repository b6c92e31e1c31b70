#include "bridge/process/security_windows.h"

#include <QDir>

#include <array>

#include <aclapi.h>
#include <io.h>
#include <sddl.h>

using namespace Qt::StringLiterals;

namespace bridge::windows {
namespace {

constexpr DWORD sharedFully = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

QString textOf(PSID identifier)
{
    wchar_t *text = nullptr;
    if (!::ConvertSidToStringSidW(identifier, &text))
        return {};
    const LocalMemory owned(text);
    return QString::fromWCharArray(text);
}

} // namespace

std::wstring longPath(const QString &path)
{
    const QString native = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    return (native.startsWith(uR"(\\)") ? uR"(\\?\UNC)"_s + native.sliced(1)
                                        : uR"(\\?\)"_s + native)
        .toStdWString();
}

Handle openShared(const QString &path, DWORD rights, DWORD flags)
{
    return validHandle(::CreateFileW(longPath(path).c_str(), rights, sharedFully, nullptr,
                                     OPEN_EXISTING, flags | FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

Handle reopenForAccessList(int descriptor)
{
    return validHandle(::ReOpenFile(toHandle(::_get_osfhandle(descriptor)),
                                    READ_CONTROL | WRITE_DAC, sharedFully, 0));
}

QString userOf(HANDLE process)
{
    HANDLE token = nullptr;
    if (!::OpenProcessToken(process, TOKEN_QUERY, &token))
        return {};
    const Handle owned(token);
    struct
    {
        TOKEN_USER user;
        std::array<char, SECURITY_MAX_SID_SIZE> room;
    } found{};
    DWORD size = 0;
    return ::GetTokenInformation(token, TokenUser, &found, sizeof found, &size)
               ? textOf(found.user.User.Sid)
               : QString();
}

const QString &thisUser()
{
    static const QString user = userOf(::GetCurrentProcess());
    return user;
}

QString ownerOf(HANDLE object)
{
    PSID owner = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (::GetSecurityInfo(object, SE_FILE_OBJECT, OWNER_SECURITY_INFORMATION, &owner, nullptr,
                          nullptr, nullptr, &descriptor)
        != ERROR_SUCCESS)
        return {};
    const LocalMemory owned(descriptor);
    return owner ? textOf(owner) : QString();
}

bool restrictToThisUser(HANDLE object)
{
    const QString rights = u"D:P(A;OICI;FA;;;%1)(A;OICI;FA;;;SY)"_s.arg(thisUser());
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (!::ConvertStringSecurityDescriptorToSecurityDescriptorW(
            rights.toStdWString().c_str(), SDDL_REVISION_1, &descriptor, nullptr))
        return false;
    const LocalMemory owned(descriptor);
    // SetSecurityInfo would walk through all that a folder holds already, at every call.
    return ::SetKernelObjectSecurity(object, DACL_SECURITY_INFORMATION, descriptor);
}

} // namespace bridge::windows
