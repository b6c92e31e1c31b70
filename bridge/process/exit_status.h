#pragma once

#include <QString>

namespace bridge {

/// How a child ended, or why it never ran.
struct ExitStatus
{
    enum class Kind { Exited, Signalled, Failed };

    Kind kind = Kind::Failed;
    int number = 0; ///< The exit code or signal.
    QString cause;  ///< For `Failed`.

    /// Completes "REA ...", as in "exited with code 3".
    QString describe() const;
};

} // namespace bridge
