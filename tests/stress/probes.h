#pragma once

#include "support/test_host.h"

#include <sys/resource.h>

constexpr qint64 MiB = 1 << 20;

/// A sanitizer's own memory is far more than the product's, so under one none is measured.
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool isSanitized = true;
#elif defined(__has_feature)
constexpr bool isSanitized = __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
constexpr bool isSanitized = false;
#endif

inline int fromEnvironment(const char *name, int otherwise)
{
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

/// Resident bytes that no file backs.
qint64 ownMemory(qint64 pid);
qsizetype openDescriptors(qint64 pid);
/// Zombies too.
QList<qint64> childrenOf(qint64 pid);
/// For a running host, and for what it starts from then on.
void limit(const TestHost &host, decltype(RLIMIT_DATA) resource, rlim_t most);
/// Puts the cases of a host that hasn't started yet on the disk that faulty_disk.cpp describes.
void useFaultyDisk(TestHost &host);
void setDiskFull(const Sandbox &box, bool isFull);
/// The result of a command on the local socket, without the cost of starting the command line.
QJsonValue command(const Sandbox &host, QJsonObject request);
