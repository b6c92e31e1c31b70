#pragma once

#include "bridge/process/launch.h"
#include "bridge/protocol/message.h"

namespace bridge {

/// Explains a failure of a sandboxed REA by the paths that its sandbox doesn't show. REA itself can
/// only say that such a file doesn't exist, although the user sees that it does.
class SandboxHints
{
    DECLARE_TR_TEXT(bridge::SandboxHints)

public:
    /// `temporaryFolder` is REA's own, which the sandbox shows too.
    SandboxHints(const SandboxCommand &sandbox, QString workingFolder, QString temporaryFolder);

    /// Explains why REA didn't start, given what it wrote to stderr.
    Text forFailedStart(const QString &errors) const;
    /// Returns the tool's error with one more text, if the call names a path that isn't shown.
    Message addedTo(Message toolError, const QByteArray &call) const;

private:
    QStringList hiddenAmong(const QStringList &paths) const;

    const SandboxCommand &m_sandbox;
    QString m_workingFolder;
    QString m_temporaryFolder;
};

} // namespace bridge
