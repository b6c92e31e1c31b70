#pragma once

#include <cstdint>

#include <sys/syscall.h>
#include <unistd.h>

/// An abstract socket belongs to the network and not to a folder, so a sandbox that shares the
/// network shares these sockets too. X11 and some session buses listen on one. Landlock can keep a
/// process from them. Its numbers are written out here, because older systems' headers lack them.
namespace bridge::landlock {

/// Whether the kernel can do that, as Linux 6.12 and later can.
inline bool canHideAbstractSockets()
{
    constexpr unsigned askForVersion = 1;
    constexpr long firstVersionWithScopes = 6;
    return ::syscall(SYS_landlock_create_ruleset, nullptr, 0, askForVersion)
           >= firstVersionWithScopes;
}

/// Keeps this process and its descendants from every abstract socket that they haven't made.
inline bool hideAbstractSockets()
{
    const struct
    {
        std::uint64_t fileAccess = 0;
        std::uint64_t networkAccess = 0;
        std::uint64_t scopes = 1;
    } attributes;
    // The ruleset's descriptor is closed at the next exec.
    const long ruleset = ::syscall(SYS_landlock_create_ruleset, &attributes, sizeof attributes, 0);
    return ruleset >= 0 && ::syscall(SYS_landlock_restrict_self, ruleset, 0) == 0;
}

} // namespace bridge::landlock
