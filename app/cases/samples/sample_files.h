#pragma once

#include "bridge/base/result.h"

#include <QDateTime>
#include <QHash>
#include <QJsonValue>

#include <mutex>

/// Looks at samples on the disk. All of this blocks.
namespace app {

/// Returns a real path as a case stores it, which is relative if it lies in the case's real folder.
QString storedName(const QString &path, const QString &caseFolder);
/// Returns the path for such a name. It doesn't look at the disk.
QString pathOfStored(const QString &name, const QString &caseFolder);

/// Whether a file or folder that these arguments name may have changed since that time. Relative
/// paths start from `folder`.
bool namesChangedFile(const QJsonValue &arguments, const QString &folder, const QDateTime &since);

/// Computes the SHA-256 of files, and reads a file again only if it may have changed. Any thread
/// may use it.
class FileHashes
{
    DECLARE_TR_TEXT(app::FileHashes)

public:
    /// `path` must be a real one. The hash of a folder is empty.
    bridge::Result<QString> of(const QString &path);

private:
    std::mutex m_mutex;
    QHash<QString, std::pair<QString, QString>> m_known; ///< Each path's stamp and hash.
};

} // namespace app
