#pragma once

#include <QStringList>

/// Finds programs in a list of folders such as PATH.
namespace app {

/// Splits a list such as PATH. Relative entries are left out, because they would run whatever lies
/// in the current folder.
QStringList foldersOf(const QString &path);

bool isProgram(const QString &path);

/// Gives the program's path in the first folder that has it, or an empty string. Unlike
/// QStandardPaths::findExecutable, it doesn't turn to our own PATH when there are no folders.
QString firstProgram(const QString &name, const QStringList &folders);

} // namespace app
