#pragma once

#include "bridge/base/text.h"

#include <QList>
#include <QString>

#include <optional>

namespace app {

/// One thing that is right or wrong with the host, and what to do about it.
struct Finding
{
    enum class Level { Ok, Note, Warning, Error };

    /// A remedy that the window can offer as a button.
    enum class Fix {
        StartBridge,
        EditSetting,
        OpenSettingsFile,
        IgnoreTokenVariable,
        RetryToken,
        UseTokenFile,
        CopyToken,
        CopyUrl,
        SetUp,
        EditEnvironment,
        AllowDenied,
        RestartSession,
        PauseSession,
        ResumeSession,
        ReviewApprovals,
        ShowClients,
        CheckAgain,
        ShowSessions,
    };

    Level level = Level::Ok;
    bridge::Text title;
    bridge::Text detail;
    bridge::Text remedy;
    QList<Fix> fixes;
    QString setting;    ///< The key, variable or session that its fixes are about.
    quint64 denial = 0; ///< The number of that session's denial, for `AllowDenied`.

    friend bool operator==(const Finding &, const Finding &) = default;
};

/// The stable name that JSON and diagnostics use.
QLatin1StringView nameOf(Finding::Level level);

/// Returns the most severe finding, or nothing if none is a warning or an error.
std::optional<Finding> worstOf(const QList<Finding> &findings);

} // namespace app
