#pragma once

#include "bridge/base/result.h"

#include <optional>

namespace app {

/// The bytes as they are, or nothing if there is no such file.
bridge::Result<std::optional<QByteArray>> readFileUpTo(const QString &path, qint64 largest);

/// A small text file as people save it: UTF-8 with or without a byte-order mark, or UTF-16.
/// Gives UTF-8 without the mark, or nothing if there is no such file.
bridge::Result<std::optional<QByteArray>> readTextFile(const QString &path);

/// Replaces the file whole or not at all, and leaves it readable by its owner alone.
bridge::Result<> writePrivateFile(const QString &path, const QByteArray &bytes);

/// Removes a file. One that is missing already is no error.
bridge::Result<> removeFile(const QString &path);

/// The path with every symbolic link followed, also where its target doesn't exist yet. QSaveFile
/// needs this, as it reads a relative link against the wrong folder if that is a link too.
QString realPath(const QString &path);

/// Expands a leading "~", which no shell does for a settings file.
QString expandHome(const QString &path);

/// fnm puts a link to its Node.js on each shell's PATH, and the link goes with that shell. This
/// replaces such a link by its target, in one path or in a list such as PATH. Other text stays as
/// it is.
QString lastingPath(const QString &paths);

/// Quotes one word for a POSIX shell, if it needs that.
QString shellWord(QString word);

} // namespace app
