#pragma once

#include "app/journal/journal_health.h"
#include "app/settings/settings.h"
#include "app/token/token_status.h"
#include "bridge/model/session_info.h"

namespace app {

/// A snapshot of a running host's state.
struct HostStatus
{
    enum class State { Stopped, Listening, Stopping };

    /// Why the current settings aren't in effect.
    struct Problem
    {
        enum class Kind {
            SettingsFile, ///< The file can't be read at all.
            BadValue,
            Listen, ///< The host can't listen on the address. All other settings are in effect.
        };

        Kind kind = Kind::BadValue;
        bridge::Text message;
        QString setting; ///< The key of the setting to change, if changing one is enough.
    };

    State state = State::Stopped;
    bool isQuitting = false;
    bool isPaused = false; ///< The user has paused all sessions, and those to come.
    std::optional<Problem> problem;
    bool hasSettings = false; ///< False until the settings have been valid once.
    Settings settings;        ///< The settings that were last applied.
    TokenStatus token;
    JournalHealth journal;
    QMap<QString, bridge::Text> caseProblems; ///< Why a case's files can't be written, by its name.
    bridge::StartRecord startRecord;

    bool isListening() const { return state == State::Listening; }
    bool canStartRea() const { return hasSettings && !isQuitting; }
};

} // namespace app
