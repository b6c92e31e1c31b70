#pragma once

#include <QString>

namespace bridge {

/// How a child ended, or why it never ran.
struct ExitStatus
{
    enum class Kind { Exited, Signalled, Failed };

    Kind kind = Kind::Failed;
    int number = 0; ///< The exit code or signal.
    QString cause;  ///< Why it never ran, if the kind is `Failed`.

    /// The words that complete "REA ...", such as "exited with code 3".
    QString describe() const;
};

} // namespace bridge
