#pragma once

#include <QStringList>

/// Finds programs in a list of folders such as PATH.
namespace app {

/// Splits a list such as PATH. Relative entries are left out, because they would run whatever lies
/// in the current folder.
QStringList foldersOf(const QString &path);

/// Whether a command is a path, and not a name to look for on PATH.
bool isPath(const QString &command);

/// Returns the file that running `path` would start, or an empty string if there is none. On
/// Windows `path` may lack its suffix, and a package manager's batch file gives the script behind
/// it.
QString programAt(const QString &path);

/// Gives the program's path in the first folder that has it, or an empty string. Unlike
/// QStandardPaths::findExecutable, it doesn't turn to our own PATH when there are no folders.
QString firstProgram(const QString &name, const QStringList &folders);

/// Whether the program is a script that the OS can't start by itself, so that Node.js has to.
bool needsInterpreter(const QString &program);

/// Returns the script that a batch file of npm's or pnpm's starts, relative to that file's folder.
/// It is empty for any other text.
QString scriptInBatchFile(const QString &text);

/// Returns the folder of the programs in a Node.js installation, or under one of npm's prefixes.
QString programsFolderIn(const QString &prefix);

} // namespace app
