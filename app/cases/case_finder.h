#pragma once

#include "app/cases/real_folders.h"
#include "app/settings/case_settings.h"
#include "bridge/session/placement.h"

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
    };

    CaseFinder(const Cases &cases, Surroundings surroundings, RealFolders realFolders);

    /// `request` is what the connector has asked for. This looks at the disk, so it may block.
    bridge::Placement place(const bridge::LaunchRequest &request, const QStringList &roots) const;

private:
    QMap<QString, QString> m_folders; ///< Each case's folder, by the case's name.
    QString m_inUse;
    Surroundings m_surroundings;
    RealFolders m_realFolders;
};

} // namespace app
