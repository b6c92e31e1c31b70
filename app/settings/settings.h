#pragma once

#include "app/settings/case_settings.h"
#include "bridge/base/slot_limits.h"
#include "bridge/log/log_entry.h"
#include "bridge/process/environment.h"
#include "bridge/protocol/access_config.h"
#include "bridge/protocol/listen_address.h"

#include <QMap>
#include <QStringList>

#include <chrono>

namespace app {

enum class TokenStorage { Keychain, File };
enum class Theme { System, Light, Dark };

/// Every setting, valid and in its own type.
struct Settings
{
    QString token; ///< Empty unless REA_BRIDGE_TOKEN is set.
    TokenStorage tokenStorage = TokenStorage::Keychain;
    bridge::ListenAddress listen;
    bridge::AccessConfig access;
    /// Whether the user has set `max_body_bytes`. If so, that limit applies to connectors too.
    bool isMaxBodySet = false;
    bridge::SlotLimits slotLimits{.isSetByUser = false};
    std::chrono::seconds idleTimeout{};
    /// Whether the user has set `idle_timeout_seconds`. If so, it ends open chats too.
    bool isIdleTimeoutSet = false;
    std::chrono::seconds startTimeout{};
    std::chrono::seconds stopGrace{};
    bridge::LogLevel logLevel = bridge::LogLevel::Info;
    QString workingDirectory;
    /// Whether the user has set `workdir`. If so, it overrides a client's own folder.
    bool isWorkingDirectorySet = false;
    QString reaCommand;
    QStringList reaArguments;
    QMap<QString, QString> reaEnvironment;
    Cases cases;
    /// Each folder directly below this one becomes a case when it is first used. It may be empty.
    QString folderOfCases;
    GuardSettings guard; ///< It holds for the sessions in no case.
    int journalDays = 0; ///< With 0, the journal keeps its rows for ever.
    /// Where the installers get their archives, without a slash at the end.
    QString nodeMirror;
    QString jdkMirror;
    QString ghidraMirror;
    bool warmSpare = false;
    bool notifications = true;
    Theme theme = Theme::System;

    /// Returns the URL to give a client on this machine.
    QString url() const;
    /// Returns the URL at which a client joins this case.
    QString urlOfCase(const QString &name) const;
    /// Returns what the guard enforces in this case, or in no case if there is none of that name.
    GuardSettings guardOf(const QString &caseName) const;
    /// Returns a warning for each setting that is valid but risky.
    QStringList warnings() const;
};

/// Whether a token is long enough, and can be sent in an HTTP header.
bool isValidToken(const QString &token);

/// Whether the variable is the bridge's own, which REA never gets. REA has two of its own that
/// share our prefix.
bool isBridgeSetting(const QString &name);

} // namespace app
