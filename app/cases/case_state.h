#pragma once

#include "app/rea/launch/case_launch.h"

#include <QDateTime>
#include <QJsonObject>

namespace app {

/// The call that opened a target, so that it can be made again.
struct SavedTarget
{
    QString tool;
    QJsonObject arguments;
    QString path; ///< The file that REA reported as open.
    QString hash; ///< Its SHA-256, if REA reported one.
    QString connectorId;
    QDateTime openedAt;
};

/// What one REA has saved, and what it has taken over from earlier ones.
struct SavedWork
{
    QString owner; ///< The id of that REA.
    std::optional<SavedTarget> target;
    QStringList evidenceFiles; ///< Their names in the case's Evidence folder, oldest first.
    QString saveProblem;       ///< Why its latest Evidence isn't in those files, if it isn't.
    /// What couldn't be restored into that REA, in the words that its client was told.
    QStringList reported;

    bool isEmpty() const { return !target && evidenceFiles.isEmpty() && saveProblem.isEmpty(); }
};

/// What the next REA of a case is given. It is kept in one file in the case's state folder, where
/// REA has no reason to write. All these functions block, and any thread may call them.
struct CaseState
{
    DECLARE_TR_TEXT(app::CaseState)

public:
    /// It changes at each reset. A REA that began before a reset adds nothing to the state after
    /// it.
    QString epoch;
    QList<SavedWork> works;

    /// Returns the target that this connector opened last, or else the last that anyone opened.
    std::optional<SavedTarget> lastTarget(const QString &connectorId = {}) const;

    static bridge::Result<CaseState> load(const rea::CaseFolders &folders);
    /// Like `load`, but it renames a damaged file, so that only the first reader fails.
    static bridge::Result<CaseState> loadOrSetAside(const rea::CaseFolders &folders);
    /// Stores one REA's work in place of its earlier work and that of the `replaced` owners.
    static bridge::Result<> store(const rea::CaseFolders &folders, const QString &epoch,
                                  const SavedWork &work, const QStringList &replaced);
    /// Forgets all saved work, and leaves the Evidence files where they are.
    static bridge::Result<> reset(const rea::CaseFolders &folders);
};

} // namespace app
