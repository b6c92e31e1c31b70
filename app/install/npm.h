#pragma once

#include "app/rea/launch/rea_locator.h"

namespace app {

/// Finds the npm with which REA is installed, and asks it about REA.
class Npm
{
    DECLARE_TR_TEXT(app::Npm)

public:
    /// Passes `done` a launch of npm that has no arguments yet, and that uses the best Node.js for
    /// REA on this machine.
    static void find(const ReaLocator &locator, QObject *context,
                     const std::function<void(const bridge::Result<bridge::Launch> &)> &done);

    struct Versions
    {
        QString installed; ///< Empty if there is no REA, or its version is unknown.
        QString latest;

        bool hasNewer() const
        {
            return QVersionNumber::fromString(latest) > QVersionNumber::fromString(installed);
        }
        bridge::Text describe() const;
    };

    /// Asks the user's registry for REA's latest version. Nothing calls this unless the user asks.
    static void checkForNewerRea(const ReaLocator &locator, QObject *context,
                                 const std::function<void(const bridge::Result<Versions> &)> &done);
};

} // namespace app
