#pragma once

#include "support/stdio_client.h"

/// Settings that give the demo server the target and Evidence tools of this REA version.
Variables withReaTools(const QString &version = "6.10.1", Variables more = {});

/// Adds a case whose folder holds a file named "sample", and returns that folder.
QString addCase(const Sandbox &box, const QString &name = "one", const Variables &keys = {});
/// Runs a command that must succeed, and returns its JSON.
QJsonValue report(const Sandbox &box, const QStringList &words);
/// One member of each row, as text.
QStringList column(const QJsonValue &rows, const QString &key);
/// Waits until the live sessions are in these states, in any order.
bool statesBecome(const Sandbox &box, QStringList states);
/// The subjects of the Evidence that a case has saved, sorted. `flags` go to `case evidence`.
QStringList savedSubjects(const Sandbox &box, const QString &name = "one",
                          const QStringList &flags = {});
/// The result in the structured reply of an analysis, from any version of REA.
QJsonValue resultIn(const QJsonValue &content);

/// Puts the files that commit 6a071fa wrote for the case "one" in the place of that case's. They
/// hold the subjects "first", "second" and "side by side", an unknown, a discarded file and a
/// failed save.
void plantFirstFormat(const Sandbox &box);

/// Makes a folder a git repository with all its files, and adds a worktree of it at `place`.
QString addWorktree(const Sandbox &box, const QString &folder, const QString &place);

/// A connector that has been through its handshake.
struct Chat : StdioClient
{
    Chat(const Sandbox &box, const QString &folder, const QStringList &flags = {})
        : StdioClient(box, flags, folder)
    {
        shakeHands();
    }

    qint64 pid() { return call("whoami")["pid"].toInteger(); }
    QString variable(const QString &name);
    QString target() { return call("binary_session")["result"]["path"].toString(); }
    /// Returns the id of the new record.
    QString analyze(const QString &subject, QJsonObject more = {});
    /// The subjects of the Evidence that it gets when it asks for all, sorted.
    QStringList subjects();
    /// Starts a call that runs until the file `until` exists, and waits until REA is in it.
    void begin(const QString &tool, const QJsonValue &id, const QString &until);
};
