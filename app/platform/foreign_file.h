#pragma once

#include "bridge/base/result.h"

class QFile;

namespace app {

/// A file that a program in a sandbox writes for us. That program may leave a link in its place, to
/// have us read, change or delete something outside. So nothing here follows a link. Destroying
/// this removes the file, unless it has been moved.
class ForeignFile
{
    Q_DISABLE_COPY_MOVE(ForeignFile)
    DECLARE_TR_TEXT(app::ForeignFile)

public:
    /// The program must be unable to replace the folder that `path` is in.
    explicit ForeignFile(QString path)
        : m_path(std::move(path))
    {
    }
    ~ForeignFile();

    const QString &path() const { return m_path; }
    /// These two put the file at `target`, whole or not at all, and readable by its owner alone.
    /// They return its size. Moving needs both to be on one file system.
    bridge::Result<qint64> moveTo(const QString &target) const;
    bridge::Result<qint64> copyTo(const QString &target) const;

private:
    bridge::Result<> open(QFile &file) const;

    QString m_path;
};

} // namespace app
