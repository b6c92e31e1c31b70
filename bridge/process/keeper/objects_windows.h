#pragma once

#include <windows.h>

#include <list>
#include <memory>
#include <string>
#include <vector>

/// The objects of Windows that both the host and the keeper use. Nothing here needs Qt.
namespace bridge::windows {

struct HandleCloser
{
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Takes a handle from a call that reports failure as INVALID_HANDLE_VALUE. It is null then.
inline Handle validHandle(HANDLE handle)
{
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle); // NOLINT(*-no-int-to-ptr)
}

/// Qt, and a command line, carry a handle as a number.
inline HANDLE toHandle(intptr_t number)
{
    return reinterpret_cast<HANDLE>(number); // NOLINT(*-no-int-to-ptr)
}

/// Returns a time, or a length of time, in the ticks of 100 ns in which Windows counts.
inline long long ticksOf(const FILETIME &time)
{
    return static_cast<long long>(time.dwHighDateTime) << 32 | time.dwLowDateTime;
}

/// Returns the name of the job of the keeper that runs as `process`. The name holds the keeper's
/// time of birth, so a later process with the same id has another.
inline std::wstring jobNameOf(HANDLE process)
{
    FILETIME born{};
    FILETIME unused{};
    ::GetProcessTimes(process, &born, &unused, &unused, &unused);
    return L"Local\\rea-bridge-job-" + std::to_wstring(::GetProcessId(process)) + L'-'
           + std::to_wstring(ticksOf(born));
}

/// What CreateProcess is told about a new process, with the attributes that are lists of handles.
/// CreateProcess reads it only with the flag EXTENDED_STARTUPINFO_PRESENT.
class Startup
{
public:
    Startup()
    {
        constexpr DWORD mostAttributes = 2;
        SIZE_T size = 0;
        ::InitializeProcThreadAttributeList(nullptr, mostAttributes, 0, &size);
        m_attributes.resize(size);
        m_info.StartupInfo.cb = sizeof m_info;
        m_info.lpAttributeList =
            reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(m_attributes.data());
        ::InitializeProcThreadAttributeList(m_info.lpAttributeList, mostAttributes, 0, &size);
    }
    Startup(const Startup &) = delete;
    Startup &operator=(const Startup &) = delete;
    ~Startup() { ::DeleteProcThreadAttributeList(m_info.lpAttributeList); }

    bool setAttribute(DWORD_PTR attribute, std::vector<HANDLE> handles)
    {
        std::vector<HANDLE> &kept = m_values.emplace_back(std::move(handles));
        return ::UpdateProcThreadAttribute(m_info.lpAttributeList, 0, attribute, kept.data(),
                                           kept.size() * sizeof(HANDLE), nullptr, nullptr);
    }

    /// Gives the process its stdin, stdout and stderr, in that order, and then the other handles in
    /// the list. It inherits no handle besides these.
    bool inheritOnly(std::vector<HANDLE> handles)
    {
        m_info.StartupInfo.dwFlags |= STARTF_USESTDHANDLES;
        m_info.StartupInfo.hStdInput = handles[0];
        m_info.StartupInfo.hStdOutput = handles[1];
        m_info.StartupInfo.hStdError = handles[2];
        return setAttribute(PROC_THREAD_ATTRIBUTE_HANDLE_LIST, std::move(handles));
    }

    STARTUPINFOW *info() { return &m_info.StartupInfo; }

private:
    STARTUPINFOEXW m_info{};
    std::vector<char> m_attributes;
    std::list<std::vector<HANDLE>> m_values; ///< Windows keeps only pointers to these.
};

} // namespace bridge::windows
