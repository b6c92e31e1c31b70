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

/// The target that one REA has opened, or has taken over from an earlier one.
struct SavedWork
{
    QString owner; ///< The id of that REA.
    std::optional<SavedTarget> target;
    /// Why that REA couldn't open the target, if a client has been told so.
    QStringList told;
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
    /// Version 1 of the file kept the Evidence in bundles. These are the names of those that have
    /// yet to be taken into the case, and the failed saves that nobody has been told of.
    QStringList oldFiles;
    QStringList oldProblems;

    /// Returns the target that this connector opened last, or else the last that anyone opened.
    std::optional<SavedTarget> lastTarget(const QString &connectorId = {}) const;

    /// Puts one REA's work in place of its earlier work and that of the `replaced` owners.
    /// `itsEpoch` is the one in which that REA began.
    void put(const QString &itsEpoch, const SavedWork &work, const QStringList &replaced);

    static bridge::Result<CaseState> load(const rea::CaseFolders &folders);
    /// Like `load`, but it renames a damaged file, so that only the first reader fails.
    static bridge::Result<CaseState> loadOrSetAside(const rea::CaseFolders &folders);
    /// Reads the state, has `edit` change it, and writes it again.
    static bridge::Result<> change(const rea::CaseFolders &folders,
                                   const std::function<void(CaseState &)> &edit);
    /// Forgets the saved targets.
    static bridge::Result<> reset(const rea::CaseFolders &folders);
};

} // namespace app
