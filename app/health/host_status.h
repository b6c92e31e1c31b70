#pragma once

#include "app/settings/settings.h"
#include "app/token/token_status.h"
#include "bridge/session/session_info.h"

namespace app {

/// How a running host stands at one moment.
struct HostStatus
{
    enum class State { Stopped, Listening, Stopping };

    /// Why the settings, as they stand, aren't in effect.
    struct Problem
    {
        enum class Kind {
            SettingsFile, ///< The file can't be read at all.
            BadValue,
            Listen, ///< The address can't be had. All the other settings are in effect.
        };

        Kind kind = Kind::BadValue;
        bridge::Text message;
        QString setting; ///< The key to change, if changing one will do.
    };

    State state = State::Stopped;
    bool isQuitting = false;
    std::optional<Problem> problem;
    bool hasSettings = false; ///< False until the settings have been valid once.
    Settings settings;        ///< As they were last applied.
    TokenStatus token;
    bridge::StartRecord startRecord;

    bool isListening() const { return state == State::Listening; }
    bool canStartRea() const { return hasSettings && !isQuitting; }
};

} // namespace app
