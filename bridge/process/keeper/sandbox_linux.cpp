#include "sandbox.h"

#include "control_protocol.h"
#include "escaped_bytes.h"
#include "landlock_linux.h"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

namespace bridge::keeper {
namespace {

/// A message between the two keepers. Its data is 0 as the program is about to start, and an errno
/// if that has failed.
struct Letter
{
    int error = 0;
    iovec data{&error, sizeof error};
    alignas(cmsghdr) std::array<char, CMSG_SPACE(sizeof(int)) + CMSG_SPACE(sizeof(ucred))> extra{};
    msghdr header{.msg_iov = &data,
                  .msg_iovlen = 1,
                  .msg_control = extra.data(),
                  .msg_controllen = extra.size()};
};

bool sendOwnHandle(int channel)
{
    const auto handle = static_cast<int>(::syscall(SYS_pidfd_open, ::getpid(), 0));
    Letter letter;
    letter.header.msg_controllen = CMSG_SPACE(sizeof handle);
    cmsghdr *part = CMSG_FIRSTHDR(&letter.header);
    part->cmsg_len = CMSG_LEN(sizeof handle);
    part->cmsg_level = SOL_SOCKET;
    part->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(part), &handle, sizeof handle);
    return handle >= 0 && ::sendmsg(channel, &letter.header, 0) > 0;
}

int numberIn(const char *word)
{
    return static_cast<int>(std::strtol(word, nullptr, 10));
}

} // namespace

char **Sandbox::prepare(char **command, long wrapperWords, const char *temporaryFolder)
{
    if (*temporaryFolder == 0) // Making it has failed, and errno still says why.
        return nullptr;
    // The kernel adds the sender's process id to each message, as it is outside the sandbox.
    const int on = 1;
    m_ownProgram = ::open("/proc/self/exe", O_PATH);
    if (m_ownProgram < 0 || ::socketpair(AF_UNIX, SOCK_SEQPACKET, 0, m_channel.data()) != 0
        || ::fcntl(m_channel[0], F_SETFD, FD_CLOEXEC) != 0
        || ::setsockopt(m_channel[0], SOL_SOCKET, SO_PASSCRED, &on, sizeof on) != 0)
        return nullptr;
    auto &[program, programNumber, channelNumber] = m_words;
    std::snprintf(program.data(), program.size(), "/proc/self/fd/%d", m_ownProgram);
    std::snprintf(programNumber.data(), programNumber.size(), "%d", m_ownProgram);
    std::snprintf(channelNumber.data(), channelNumber.size(), "%d", m_channel[1]);
    const std::array<const char *, 5> entry{"--", program.data(), entryOption, programNumber.data(),
                                            channelNumber.data()};

    size_t count = 0;
    while (command[count])
        ++count;
    auto *const words =
        static_cast<const char **>(std::calloc(count + entry.size() + 1, sizeof(char *)));
    const char **next = words;
    for (long index = 0; words && command[index]; ++index) {
        if (index == wrapperWords) {
            for (const char *word : entry)
                *next++ = word;
        }
        if (index < wrapperWords)
            restoreBytes(command[index]);
        const bool isFolder =
            index < wrapperWords && std::strcmp(command[index], temporaryFolderWord) == 0;
        *next++ = isFolder ? temporaryFolder : command[index];
    }
    return const_cast<char **>(words);
}

pid_t Sandbox::awaitProgram(int control)
{
    ::close(m_ownProgram);
    ::close(m_channel[1]);
    pid_t pid = 0;
    // The channel ends when the program has started, or when bubblewrap has given up.
    while (true) {
        std::array<pollfd, 2> watched{{{m_channel[0], POLLIN, 0}, {control, POLLIN, 0}}};
        if (::poll(watched.data(), watched.size(), -1) < 0)
            continue;
        Letter letter;
        if (!watched[0].revents || ::recvmsg(m_channel[0], &letter.header, MSG_CMSG_CLOEXEC) <= 0)
            return pid;
        if (letter.error != 0) {
            errno = letter.error;
            return -1;
        }
        for (cmsghdr *part = CMSG_FIRSTHDR(&letter.header); part;
             part = CMSG_NXTHDR(&letter.header, part)) {
            ucred sender{};
            if (part->cmsg_type == SCM_RIGHTS) {
                std::memcpy(&m_programHandle, CMSG_DATA(part), sizeof m_programHandle);
            } else if (part->cmsg_type == SCM_CREDENTIALS) {
                std::memcpy(&sender, CMSG_DATA(part), sizeof sender);
                pid = sender.pid;
            }
        }
    }
}

void Sandbox::signalProgram(int number) const
{
    ::syscall(SYS_pidfd_send_signal, m_programHandle, number, nullptr, 0);
}

int Sandbox::enter(char **arguments)
{
    const int channel = numberIn(arguments[1]);
    ::close(numberIn(arguments[0]));
    if (::fcntl(channel, F_SETFD, FD_CLOEXEC) == 0
        && (!landlock::canHideAbstractSockets() || landlock::hideAbstractSockets())
        && sendOwnHandle(channel))
        ::execv(arguments[2], arguments + 2);
    const int error = errno;
    [[maybe_unused]] const auto written = ::write(channel, &error, sizeof error);
    return 127;
}

} // namespace bridge::keeper
