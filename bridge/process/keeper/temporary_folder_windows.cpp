#include "temporary_folder_windows.h"

#include "control_protocol.h"

#include <windows.h>

#include <array>
#include <random>
#include <string_view>

namespace bridge::keeper {
namespace {

/// Removes a file or folder, and returns false if something is still in use. It follows no link or
/// junction, which the standard library's function would.
bool removeTree(const std::wstring &path, std::wstring_view keptPrefix)
{
    const DWORD attributes = ::GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return true;
    if (attributes & FILE_ATTRIBUTE_READONLY) // REA makes its copy of a sample read-only.
        ::SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
    if (!(attributes & FILE_ATTRIBUTE_DIRECTORY))
        return ::DeleteFileW(path.c_str());

    bool isDone = true;
    if (!(attributes & FILE_ATTRIBUTE_REPARSE_POINT)) {
        WIN32_FIND_DATAW entry{};
        HANDLE search = ::FindFirstFileW((path + L"\\*").c_str(), &entry);
        do {
            const std::wstring_view name = entry.cFileName;
            if (!name.empty() && name != L"." && name != L".."
                && (keptPrefix.empty() || !name.starts_with(keptPrefix)))
                isDone &= removeTree(path + L'\\' + entry.cFileName, {});
        } while (::FindNextFileW(search, &entry));
        ::FindClose(search);
    }
    ::RemoveDirectoryW(path.c_str());
    return isDone;
}

/// Returns the form of an absolute path that may be longer than MAX_PATH.
std::wstring withoutLengthLimit(const std::wstring &path)
{
    return path.starts_with(LR"(\\)") ? LR"(\\?\UNC)" + path.substr(1) : LR"(\\?\)" + path;
}

} // namespace

TemporaryFolder::TemporaryFolder()
{
    const std::string_view name = privateTemporaryVariable;
    const std::wstring variable(name.begin(), name.end());
    std::array<wchar_t, MAX_PATH + 1> text{};
    if (::GetEnvironmentVariableW(variable.c_str(), text.data(), MAX_PATH) == 0)
        return;
    m_keptPrefix = text.data();
    ::SetEnvironmentVariableW(variable.c_str(), nullptr);

    // Without the folder the program goes on with the user's. A tool that can't use that says so.
    if (::GetTempPathW(MAX_PATH, text.data()) == 0)
        return;
    const std::wstring path = text.data() + (L"rea-" + std::to_wstring(std::random_device()()));
    if (!::CreateDirectoryW(path.c_str(), nullptr))
        return;
    m_path = withoutLengthLimit(path);
    for (const wchar_t *each : {L"TEMP", L"TMP"})
        ::SetEnvironmentVariableW(each, path.c_str());
}

void TemporaryFolder::remove() const
{
    // A process that was just killed, or a virus scanner, may hold a file for a moment longer.
    for (int tries = 20; !m_path.empty() && !removeTree(m_path, m_keptPrefix) && tries > 0; --tries)
        ::Sleep(100);
}

} // namespace bridge::keeper
