#pragma once

#include "bridge/base/text.h"

namespace bridge {

/// What kind of thing went wrong. Code that has to tell errors apart compares these, and never the
/// words of a message.
enum class ErrorCode {
    InvalidArgument, ///< What the user typed or chose is wrong.
    InvalidSettings, ///< The settings file, a variable or a flag holds a bad value.
    InvalidToken,    ///< REA_BRIDGE_TOKEN is too short, or has several lines.
    NotApplied,      ///< A change was saved, but the running host couldn't apply it.
    NotFound,        ///< No session, call, file or copy fits the name that was given.
    Ambiguous,       ///< Several sessions fit the start of an id.
    WrongState,      ///< The request doesn't suit the present state, such as an ended session.
    Busy,            ///< Something else is using the resource, so a later try may work.
    Unsupported,     ///< This client, this REA or this system can't do what was asked.
    Cancelled,       ///< The user said no, or gave up.
    Interrupted,     ///< The chat for which it was done has left, or is paused.
    TimedOut,

    AlreadyRunning, ///< Another host holds this user's lock.
    NoHost,         ///< No host runs, or none came when it was started.
    HostLost,       ///< The host went away before it answered.
    HostRefused,    ///< The host answered a command with an error of its own.
    PortInUse,
    CannotListen,

    FileAccess, ///< A file or folder can't be read or written.
    BadFormat,  ///< A file or a reply isn't in the form that it should have.
    Keychain,
    Download,
    System, ///< A system call failed.

    ProgramMissing, ///< REA, Node.js, npm or a helper program wasn't found.
    ProgramFailed,  ///< A program couldn't start, crashed, or exited with an error.
    ReaRefused,     ///< REA answered a request with an error.
    TooLarge,       ///< REA refused a file for its size.
    ReaFull,        ///< REA can retain no more Evidence.
    EngineFailed,   ///< REA's engine has failed one call, or has died.
    NoPolicy,       ///< This REA has no permission policy to ask about.
};

/// Why something failed: a code for programs, and a message with its arguments for people.
class Error
{
public:
    Error(ErrorCode code, Text message)
        : m_code(code)
        , m_message(std::move(message))
    {
    }

    ErrorCode code() const { return m_code; }
    const Text &message() const { return m_message; }
    QList<Text> arguments() const { return m_message.arguments(); }
    const QString &english() const { return m_message.english(); }
    /// Whether the user has to correct an argument or a setting. The exit code is 2 then.
    bool isUsageError() const
    {
        return m_code == ErrorCode::InvalidArgument || m_code == ErrorCode::InvalidSettings
               || m_code == ErrorCode::InvalidToken;
    }

    /// Returns an error with the same code and another message, such as one that names the file.
    Error reworded(Text message) const { return {m_code, std::move(message)}; }

    /// Lets an error be passed wherever a Text is expected, such as to fill in a longer sentence.
    operator const Text &() const { return m_message; }

    friend bool operator==(const Error &, const Error &) = default;

private:
    ErrorCode m_code;
    Text m_message;
};

} // namespace bridge
