#pragma once

#include "app/core/job.h"
#include "app/platform/paths.h"

#include <QLockFile>
#include <QTemporaryDir>

#include <memory>

namespace app {

/// A private folder beside the cases' own, in which a package is put together or taken apart.
/// Destroying it deletes the folder, and the journal's rows that have its name. All of this blocks.
class WorkFolder
{
    DECLARE_TR_TEXT(app::WorkFolder)
    Q_DISABLE_COPY_MOVE(WorkFolder)

public:
    static bridge::Result<std::unique_ptr<WorkFolder>> make(const Paths &paths);
    /// Deletes what was left by a process that has been killed.
    static void removeAbandoned(const Paths &paths);
    ~WorkFolder();

    /// The name under which an import keeps its rows until it is whole.
    QString hiddenCaseName() const;
    /// The folder that is packed, or that is unpacked into.
    QString contents() const { return m_folder.filePath(QStringLiteral("contents")); }
    /// The folder that becomes the new case's state folder.
    QString state() const { return m_folder.filePath(QStringLiteral("state")); }

    bridge::Result<> pack(const QString &zip, const Progress &progress) const;
    bridge::Result<> unpack(const QString &zip, const Progress &progress) const;

private:
    explicit WorkFolder(const Paths &paths);
    bridge::Result<> runArchiver(const QStringList &arguments, qint64 bytes,
                                 const Progress &progress) const;

    const Paths m_paths;
    QTemporaryDir m_folder;
    QLockFile m_lock;
};

} // namespace app
