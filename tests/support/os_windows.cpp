#include "support/test_host.h"

#include "bridge/process/security_windows.h"

#include <aclapi.h>
#include <sddl.h>

using namespace bridge::windows;

bool isAlive(qint64 pid)
{
    const Handle process(::OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(pid)));
    return process && ::WaitForSingleObject(process.get(), 0) == WAIT_TIMEOUT;
}

bool isOwnerOnly(const QString &path)
{
    const std::wstring name = path.startsWith(R"(\\.\)") ? path.toStdWString() : longPath(path);
    const Handle object =
        validHandle(::CreateFileW(name.c_str(), READ_CONTROL, 0, nullptr, OPEN_EXISTING,
                                  FILE_FLAG_BACKUP_SEMANTICS, nullptr));
    PACL list = nullptr;
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    ::GetSecurityInfo(object.get(), SE_FILE_OBJECT, DACL_SECURITY_INFORMATION, nullptr, nullptr,
                      &list, nullptr, &descriptor);
    const LocalMemory owned(descriptor);
    void *entry = nullptr;
    for (DWORD index = 0; list && ::GetAce(list, index, &entry); ++index) {
        PSID who = &static_cast<ACCESS_ALLOWED_ACE *>(entry)->SidStart;
        wchar_t *text = nullptr;
        ::ConvertSidToStringSidW(who, &text);
        const LocalMemory ownedText(text);
        if (QString::fromWCharArray(text) != thisUser()
            && !::IsWellKnownSid(who, WinLocalSystemSid))
            return false;
    }
    return list != nullptr;
}

QString Sandbox::homeTemplate()
{
    // Every test thus works in a folder whose name has a space and letters outside any code page.
    return QDir::temp().canonicalPath() + "/Prüfung 試験-XXXXXX";
}

Variables Sandbox::systemVariables() const
{
    const auto folder = [this](const QString &name) {
        QDir().mkpath(path(name));
        return QDir::toNativeSeparators(QDir::cleanPath(path(name)));
    };
    // PATH leads to Qt's libraries. The token stays out of the user's Credential Manager.
    return {{"$USERPROFILE", folder(".")},
            {"$APPDATA", folder("AppData/Roaming")},
            {"$LOCALAPPDATA", folder("AppData/Local")},
            {"$TEMP", folder("AppData/Local/Temp")},
            {"$TMP", folder("AppData/Local/Temp")},
            {"$PATH", qEnvironmentVariable("PATH")},
            {"$SYSTEMROOT", qEnvironmentVariable("SYSTEMROOT")},
            {"TOKEN_STORAGE", "file"}};
}

void TestHost::signal(int /*number*/) const
{
    const_cast<QProcess &>(process).terminate();
}
