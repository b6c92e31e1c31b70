#pragma once

#include "bridge/base/result.h"

#include <QCoreApplication>

#include <optional>

namespace app {

/// An edit of another program's file that is planned but not yet written.
struct FileChange
{
    DECLARE_TR_TEXT(app::FileChange)

public:
    QString path;
    QByteArray before; ///< Empty for a file that isn't there.
    QByteArray after;

    bool isEmpty() const { return before == after; }

    /// Returns a warning if the change would do more than change the text, such as split a hard
    /// link.
    bridge::Text warning() const;

    /// Saves an owner-only backup named after `label`, and then replaces the file atomically. It
    /// follows a symbolic link, and keeps the file's mode and owner. It fails if the file no longer
    /// holds `before`.
    bridge::Result<> apply(const QString &backupFolder, const QString &label) const;

    static bridge::Result<QByteArray> read(const QString &path);

private:
    bridge::Result<> replace() const;
};

} // namespace app
