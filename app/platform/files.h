#pragma once

#include "bridge/base/result.h"

#include <optional>

class QSaveFile;

namespace app {

/// Returns the file's bytes unchanged, or nothing if there is no such file. It fails if the file
/// has more than `largest` bytes.
bridge::Result<std::optional<QByteArray>> readFileUpTo(const QString &path, qint64 largest);

/// Reads a small text file in UTF-8, with or without a byte-order mark, or in UTF-16. Returns UTF-8
/// without the mark, or nothing if there is no such file.
bridge::Result<std::optional<QByteArray>> readTextFile(const QString &path);

/// Replaces the file whole or not at all, and leaves it readable by its owner alone.
bridge::Result<> writePrivateFile(const QString &path, const QByteArray &bytes);

/// Flushes an export that was written piece by piece, and puts it in place of its target.
bool commitFile(QSaveFile &file);

/// Makes an empty file. It doesn't wait for the disk, as `writePrivateFile` does.
bridge::Result<> createEmptyFile(const QString &path);

/// Renames a file, in place of whatever is at `target`. It follows neither if it is a link.
bridge::Result<> renameOver(const QString &path, const QString &target);

/// The error for a file that couldn't be written.
bridge::Failure cannotWrite(const QString &path, const QString &why);

/// Removes a file. One that is missing already is no error.
bridge::Result<> removeFile(const QString &path);

/// Returns the path with every symbolic link followed, even one whose target doesn't exist yet.
/// QSaveFile needs this, because it resolves a relative link against the wrong folder if that
/// folder is a link too.
QString realPath(const QString &path);

/// Unlike QFileInfo, these two and `realPath` also work for a name that isn't UTF-8.
bool isFolder(const QString &path);
bool pathExists(const QString &path);

/// Returns the working folder as a shell would print it, which may lead through links.
QString typedWorkingFolder();

/// Whether the text is an absolute path. Qt would also take one that starts with a colon.
bool isAbsolutePath(const QString &text);

/// Expands a leading "~", which no shell does for a settings file.
QString expandHome(const QString &path);

/// Replaces each of fnm's temporary links by its target, in one path or in a list such as PATH.
/// Other text is unchanged. fnm, a Node.js version manager, puts such a link on each shell's PATH,
/// and the link disappears with that shell.
QString stablePath(const QString &paths);

/// Quotes one word for this OS's shell, if it needs that. On Windows that shell is cmd.exe.
QString shellWord(QString word);

} // namespace app
