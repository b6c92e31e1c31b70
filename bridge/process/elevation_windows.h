#pragma once

#include <winsock2.h>

#include <windows.h>
#include <ws2ipdef.h>

#include <iphlpapi.h>

#include <vector>

/// Finds out who runs as administrator. It needs nothing but Windows itself.
namespace bridge::windows {

/// It is false for a process that can't be asked, or that is null.
inline bool isElevated(HANDLE process)
{
    HANDLE token = nullptr;
    if (!process || !::OpenProcessToken(process, TOKEN_QUERY, &token))
        return false;
    TOKEN_ELEVATION elevation{};
    DWORD size = 0;
    ::GetTokenInformation(token, TokenElevation, &elevation, sizeof elevation, &size);
    ::CloseHandle(token);
    return elevation.TokenIsElevated != 0;
}

/// Lists the processes that hold a TCP connection from one port to another, in one address family.
template <typename Table>
std::vector<DWORD> holdersOfConnection(ULONG family, u_short from, u_short to)
{
    std::vector<DWORD> room;
    DWORD size = 0;
    DWORD status = ERROR_INSUFFICIENT_BUFFER;
    // The table may grow between the call that measures it and the one that reads it.
    while (status == ERROR_INSUFFICIENT_BUFFER) {
        room.resize(size / sizeof(DWORD) + 1);
        status = ::GetExtendedTcpTable(room.data(), &size, FALSE, family,
                                       TCP_TABLE_OWNER_PID_CONNECTIONS, 0);
    }
    std::vector<DWORD> holders;
    const auto *table = reinterpret_cast<const Table *>(room.data());
    for (DWORD index = 0; status == NO_ERROR && index < table->dwNumEntries; ++index) {
        const auto &row = *(&table->table[0] + index);
        if (::ntohs(static_cast<u_short>(row.dwLocalPort)) == from
            && ::ntohs(static_cast<u_short>(row.dwRemotePort)) == to)
            holders.push_back(row.dwOwningPid);
    }
    return holders;
}

/// Whether the connection from one port of this machine to another belongs to an elevated process.
inline bool isConnectionElevated(u_short from, u_short to)
{
    std::vector<DWORD> holders = holdersOfConnection<MIB_TCPTABLE_OWNER_PID>(AF_INET, from, to);
    for (const DWORD pid : holdersOfConnection<MIB_TCP6TABLE_OWNER_PID>(AF_INET6, from, to))
        holders.push_back(pid);
    bool areAllElevated = !holders.empty();
    for (const DWORD pid : holders) {
        HANDLE process = ::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, pid);
        areAllElevated &= isElevated(process);
        if (process)
            ::CloseHandle(process);
    }
    return areAllElevated;
}

} // namespace bridge::windows
