#include "app/platform/autostart.h"

#include <QDir>

#include <array>

#include <windows.h>

namespace app {
namespace {

constexpr const wchar_t *runKey = LR"(Software\Microsoft\Windows\CurrentVersion\Run)";
/// Task Manager and the Settings app leave an entry in place, and note here that it is switched
/// off.
constexpr const wchar_t *approvalKey =
    LR"(Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run)";
constexpr const wchar_t *valueName = L"REA Bridge";

std::wstring commandLineFor(QStringList words)
{
    for (QString &word : words) {
        word = QDir::toNativeSeparators(word);
        if (word.endsWith(u'\\')) // It would otherwise escape the quotation mark.
            word += u'\\';
        word = u'"' + word + u'"';
    }
    return words.join(u' ').toStdWString();
}

} // namespace

bool Autostart::isEnabled() const
{
    std::array<BYTE, 12> approval{};
    auto size = static_cast<DWORD>(approval.size());
    ::RegGetValueW(HKEY_CURRENT_USER, approvalKey, valueName, RRF_RT_REG_BINARY, nullptr,
                   approval.data(), &size);
    const bool isSwitchedOff = approval.front() % 2 == 1;
    return !isSwitchedOff
           && ::RegGetValueW(HKEY_CURRENT_USER, runKey, valueName, RRF_RT_ANY, nullptr, nullptr,
                             nullptr)
                  == ERROR_SUCCESS;
}

bridge::Result<> Autostart::setEnabled(bool enabled) const
{
    ::RegDeleteKeyValueW(HKEY_CURRENT_USER, approvalKey, valueName);
    const std::wstring line = commandLineFor(m_command);
    const LSTATUS status =
        enabled ? ::RegSetKeyValueW(HKEY_CURRENT_USER, runKey, valueName, REG_SZ, line.c_str(),
                                    static_cast<DWORD>((line.size() + 1) * sizeof(wchar_t)))
                : ::RegDeleteKeyValueW(HKEY_CURRENT_USER, runKey, valueName);
    if (status == ERROR_SUCCESS || (!enabled && status == ERROR_FILE_NOT_FOUND))
        return {};
    return bridge::failure(bridge::ErrorCode::System, qt_error_string(static_cast<int>(status)));
}

} // namespace app
