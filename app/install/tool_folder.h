#pragma once

#include "bridge/base/result.h"

#include <QCoreApplication>
#include <QLockFile>

namespace app {

/// Where one tool's copies are kept: a folder for each, and the pointer `current` to the active
/// one. A copy never moves or changes, so a session that runs from it keeps its files.
class ToolFolder
{
    DECLARE_TR_TEXT(app::ToolFolder)
    Q_DISABLE_COPY_MOVE(ToolFolder)

public:
    explicit ToolFolder(const QString &path);
    ~ToolFolder() { end(); }

    /// Locks the folder, and gives the path of a new, empty copy.
    bridge::Result<QString> begin();
    /// Makes the copy that `begin` created the active one, atomically.
    bridge::Result<> activate();
    /// Undoes `activate`.
    void rollBack();
    /// Removes the copy that `begin` created, unless it is active, and unlocks the folder.
    void end();

    /// Swaps the active copy with the previous one, so a second call undoes the first.
    bridge::Result<> restorePrevious();

    enum class Previous { Keep, Remove };
    /// Removes, in the background, each copy that isn't active and holds none of the paths in
    /// `inUse`. `previous` says whether the previous copy is kept. It does nothing while an
    /// installation is under way. Call it only when no session runs.
    void prune(const QStringList &inUse, Previous previous);

private:
    bridge::Result<> lock();
    bridge::Result<> point(const char *pointer, const QString &copy) const;
    QString targetOf(const char *pointer) const;
    QString active() const { return targetOf("current"); }

    QString m_path;
    QLockFile m_lock;
    QString m_copy;
    QString m_previous;
};

} // namespace app
