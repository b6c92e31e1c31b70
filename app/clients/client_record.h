#pragma once

#include "app/clients/client_files.h"

namespace app {

/// What we must remember to undo our changes to one client's files. It is kept beside the backups.
struct ClientRecord
{
    /// A direct entry as it was before we switched it off.
    struct SwitchedOff
    {
        FoundEntry entry;
        /// The text that was cut from the file. There is none if a flag switched the entry off,
        /// because the entry is then still in its file.
        std::optional<ConfigText::Removal> removal;
    };

    QList<SwitchedOff> switchedOff;
    /// The files in which we created the "inputs" list for the token prompt. We may remove that
    /// list again.
    QStringList madeInputs;

    /// Loads the client's record. A record in format version 1 holds only the value of one entry
    /// and not its place, so `version1Place` says where that entry belongs.
    static bridge::Result<ClientRecord> load(const QString &folder, const QString &clientId,
                                             const FoundEntry &version1Place);
    bridge::Result<> save(const QString &folder, const QString &clientId) const;
    static bool exists(const QString &folder, const QString &clientId);
};

} // namespace app
