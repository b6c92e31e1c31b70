#pragma once

#include "bridge/base/text.h"

#include <QList>

#include <optional>

namespace app {

struct CaseOnDisk
{
    QString name;
    QString folder; ///< As the settings have it.
    QString real;
};

/// The case that a folder belongs to.
struct CaseMatch
{
    DECLARE_TR_TEXT(app::CaseMatch)

public:
    CaseOnDisk found;
    QString top;          ///< The folder that stands for the case's, and that holds the client's.
    bridge::Text problem; ///< Why the folder can't be taken for this case's after all.

    /// Finds the deepest case whose own folder holds this one. It doesn't look at the disk.
    static std::optional<CaseMatch> byPath(const QString &folder, const QList<CaseOnDisk> &cases);
    /// Finds the case of a real folder, which may be in a git worktree. It may block.
    static std::optional<CaseMatch> of(const QString &folder, const QList<CaseOnDisk> &cases);
};

} // namespace app
