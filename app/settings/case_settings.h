#pragma once

#include "app/settings/case_rules.h"
#include "app/settings/guard_settings.h"
#include "app/settings/setting_specs.h"

#include <QMap>

#include <chrono>

namespace app {

/// One case, as the settings file has it.
struct CaseSettings
{
    DECLARE_TR_TEXT(app::CaseSettings)

public:
    QString name;
    QString folder;
    QString typedFolder; ///< The folder as the user gave it, if that path leads through a link.
    QString outerFolder; ///< The folder of the nearest case that holds this one's, if there is one.
    std::chrono::seconds parkTime{};
    std::chrono::seconds rescueAfter{};
    bool hasCheckpoints = false;
    bool keepsJournal = false;
    bool wantsResults = false;
    bool wantsReuse = false;
    bool hasAgentTools = false;
    QMap<QString, QString> variables;
    GuardSettings guard; ///< It has the global values where the case has none of its own.
    CaseRules rules;
    QMap<QString, QString> ownGuardTexts; ///< The text of each of `guardKeys` that the case sets.
    bool hasToken = false;
    /// What is wrong with the case in the file. Its new sessions fail with this, and its live ones
    /// are denied every tool.
    bridge::Text problem;

    bool keepsResults() const { return keepsJournal && wantsResults; }
    bool reusesResults() const { return keepsResults() && wantsReuse; }

    /// Fails unless `name` is fit for a URL and for a folder's name on any system.
    static bridge::Result<> checkName(const QString &name);
    /// Returns a valid name that is made from the folder's, and that isn't among `taken`.
    static QString nameFor(const QString &folder, const QStringList &taken);
};

struct Cases
{
    QMap<QString, CaseSettings> byName;
    /// The case of the connectors that have no folder of their own. It is empty if there is none.
    QString inUse;
    /// The name that the settings give for that case, if no case has it.
    QString unknownInUse;

    bridge::Result<CaseSettings> find(const QString &name) const;
    /// Lists the global rules, each with a note on the cases that bear on it.
    QList<RuleRow> globalRows(const bridge::Rules &global) const;
    /// Fails if a case other than `name` has this folder. It follows links, so it looks at the
    /// disk.
    bridge::Result<> checkFolderIsFree(const QString &realFolder, const QString &name) const;
};

/// One key of a case. Its value is text until `apply` reads it.
struct CaseKey
{
    QString key;
    SettingSpec::Type type = SettingSpec::Type::Text;
    QString fallback;   ///< It is empty for a key whose default is the global value.
    bridge::Text valid; ///< Describes the valid values, in words that follow "must be".
    std::function<bool(const QString &text, CaseSettings &settings)> apply;

    bridge::Result<> check(const QString &text) const;
    bool inheritsGlobal() const;
};

/// The global setting that names the folder whose subfolders become cases.
constexpr QLatin1StringView casesFolderKey("cases_folder");

constexpr QLatin1StringView caseFolderKey("folder");
constexpr QLatin1StringView parkSecondsKey("park_seconds");
constexpr QLatin1StringView rescueSecondsKey("rescue_after_seconds");
constexpr QLatin1StringView checkpointsKey("checkpoints");
constexpr QLatin1StringView journalKey("journal");
constexpr QLatin1StringView resultsKey("results");
constexpr QLatin1StringView reuseKey("reuse");
constexpr QLatin1StringView agentToolsKey("agent_tools");
/// The settings file says with this key that a case has a token. The token itself is never there.
constexpr QLatin1StringView hasTokenKey("has_token");

/// The settings file keeps `typedFolder` under this key, which is set along with `folder`.
constexpr QLatin1StringView typedFolderKey("folder_as_typed");

const QList<CaseKey> &caseKeys();
bridge::Result<const CaseKey *> findCaseKey(const QString &key);

/// Says that these two cases have one folder.
bridge::Text sharedFolderProblem(const QString &first, const QString &second,
                                 const QString &folder);

/// The error for a name that no case has.
bridge::Error noSuchCase(const QString &name);

} // namespace app
