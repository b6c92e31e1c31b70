#pragma once

#include "bridge/base/result.h"

#include <QCoreApplication>

#include <optional>

namespace app {

/// An edit of another program's file, worked out and not yet made.
struct FileChange
{
    DECLARE_TR_TEXT(app::FileChange)

public:
    QString path;
    QByteArray before; ///< Empty for a file that isn't there.
    QByteArray after;

    bool isEmpty() const { return before == after; }

    /// What the change would do besides changing the text, if anything.
    bridge::Text warning() const;

    /// Keeps an owner-only copy named after `label`, and replaces the file atomically, through a
    /// link and with its mode and owner. Fails if the file is no longer as `before`.
    bridge::Result<> apply(const QString &backupFolder, const QString &label) const;

    static bridge::Result<QByteArray> read(const QString &path);
};

} // namespace app
