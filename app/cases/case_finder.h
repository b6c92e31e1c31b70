#pragma once

#include "app/cases/case_match.h"
#include "app/cases/real_folders.h"
#include "app/settings/case_settings.h"
#include "bridge/model/placement.h"

namespace app {

/// Works out which case a connector belongs in, and which folder its REA works in.
class CaseFinder
{
    DECLARE_TR_TEXT(app::CaseFinder)

public:
    struct Surroundings
    {
        QString home;
        /// A client that works below one of these was only started in its own program's folder.
        QStringList programFolders;
        bool usesRoots = false;
        QString folderOfCases; ///< The setting `cases_folder`.
    };

    /// Call this whenever the settings have been read.
    void update(const Cases &cases, Surroundings surroundings);

    /// `request` is what the connector has asked for. This looks at the disk, so it may block.
    bridge::Placement place(const bridge::LaunchRequest &request, const QStringList &roots) const;

    /// Places a file or folder, and not a client. It may block too.
    bridge::Placement placePath(const QString &path) const;

private:
    bridge::Placement placeAmongCases(const bridge::LaunchRequest &request,
                                      const QStringList &roots) const;
    /// Whether a client that works in this folder could be working on anything.
    bool saysNothing(const QString &folder) const;
    QString futureCaseFolderOf(const bridge::LaunchRequest &placed) const;
    QString realFolderOfCases() const;
    /// Lists the cases that a connector may be in. `named` is the one that it asks for, if any.
    QList<CaseOnDisk> casesOnDisk(const QString &named) const;
    bridge::Placement placeWithoutFolder(const bridge::LaunchRequest &request) const;

    /// The folders that each case has had, by the case's name. The present one comes first.
    QMap<QString, QStringList> m_folders;
    QString m_inUse; ///< If the settings were edited by hand, there may be no such case.
    Surroundings m_surroundings;
    RealFolders m_realFolders;
};

} // namespace app
