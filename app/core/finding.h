#pragma once

#include "bridge/base/text.h"

#include <QList>
#include <QString>

#include <array>
#include <optional>

namespace app {

/// One thing that is right or wrong with the host, and what to do about it.
struct Finding
{
    enum class Level { Ok, Note, Warning, Error };

    /// What a button can do.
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
inline QLatin1StringView nameOf(Finding::Level level)
{
    static constexpr std::array names{"ok", "note", "warning", "error"};
    return QLatin1StringView(names.at(static_cast<size_t>(level)));
}

/// The gravest of these, if any is a warning or worse.
inline std::optional<Finding> worstOf(const QList<Finding> &findings)
{
    const auto gravest =
        std::max_element(findings.begin(), findings.end(),
                         [](const Finding &a, const Finding &b) { return a.level < b.level; });
    return gravest != findings.end() && gravest->level >= Finding::Level::Warning
               ? std::optional(*gravest)
               : std::nullopt;
}

} // namespace app
