// rea-bridge-path add|remove
//
// Adds the launcher's folder to the end of the user's PATH, or takes it out. The installer can't do
// that itself, because NSIS would cut a PATH of more than 1,024 characters short.

#include <QCoreApplication>
#include <QDir>

#include <cstdio>

#include <windows.h>

namespace {

constexpr const wchar_t *environmentKey = L"Environment";
constexpr const wchar_t *pathValue = L"Path";

/// Reads PATH as it is stored, with names such as %USERPROFILE% left in it.
LSTATUS readPath(QString &path, DWORD &type)
{
    constexpr DWORD flags = RRF_RT_REG_SZ | RRF_RT_REG_EXPAND_SZ | RRF_NOEXPAND;
    DWORD size = 0;
    ::RegGetValueW(HKEY_CURRENT_USER, environmentKey, pathValue, flags, nullptr, nullptr, &size);
    std::wstring text(size / sizeof(wchar_t) + 1, 0);
    const LSTATUS status = ::RegGetValueW(HKEY_CURRENT_USER, environmentKey, pathValue, flags,
                                          &type, text.data(), &size);
    path = QString::fromWCharArray(text.c_str());
    return status;
}

LSTATUS setOnPath(const QString &folder, bool isWanted)
{
    QString before;
    DWORD type = REG_EXPAND_SZ;
    const LSTATUS status = readPath(before, type);
    if (status != ERROR_SUCCESS && status != ERROR_FILE_NOT_FOUND)
        return status;
    QStringList folders = before.isEmpty() ? QStringList() : before.split(u';');
    if (folders.contains(folder, Qt::CaseInsensitive) == isWanted)
        return ERROR_SUCCESS;
    if (isWanted)
        folders.append(folder);
    else
        folders.removeIf(
            [&](const QString &each) { return each.compare(folder, Qt::CaseInsensitive) == 0; });
    const std::wstring after = folders.join(u';').toStdWString();
    return ::RegSetKeyValueW(HKEY_CURRENT_USER, environmentKey, pathValue,
                             status == ERROR_SUCCESS ? type : REG_EXPAND_SZ, after.c_str(),
                             static_cast<DWORD>((after.size() + 1) * sizeof(wchar_t)));
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QByteArrayView order = argc == 2 ? argv[1] : "";
    if (order != "add" && order != "remove") {
        std::fputs("This helper is started by REA Bridge's installer, not by hand.\n", stderr);
        return 2;
    }
    const QString own = QCoreApplication::applicationDirPath();
    // This program's own folder holds DLLs, so it must not stay on PATH from an earlier
    // installation.
    LSTATUS status = setOnPath(QDir::toNativeSeparators(own), false);
    if (status == ERROR_SUCCESS)
        status =
            setOnPath(QDir::toNativeSeparators(QDir::cleanPath(own + QStringLiteral("/../cmd"))),
                      order == "add");
    if (status != ERROR_SUCCESS) {
        std::fprintf(stderr, "Can't change PATH: %s\n", qPrintable(qt_error_string(status)));
        return 1;
    }
    // Explorer then gives the new PATH to the terminals that it starts.
    ::SendMessageTimeoutW(HWND_BROADCAST, WM_SETTINGCHANGE, 0, // NOLINT(*-no-int-to-ptr)
                          reinterpret_cast<LPARAM>(environmentKey), SMTO_ABORTIFHUNG, 1000,
                          nullptr);
    return 0;
}
