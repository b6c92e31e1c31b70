#pragma once

#include "app/settings/settings.h"
#include "bridge/base/result.h"
#include "bridge/process/environment.h"

#include <QMap>

namespace app {
class SettingsStore;
} // namespace app

namespace app::rea {

constexpr QLatin1StringView toolFamiliesVariable("REA_MCP_TOOL_FAMILIES");
/// What is shown in place of a value that looks secret.
constexpr QLatin1StringView maskedValue("********");

/// One variable of REA's environment, and what REA accepts in it.
struct Variable
{
    DECLARE_TR_TEXT(app::rea::Variable)

public:
    enum class Kind { Text, Switch, Roots, List, Folder, File, Choice, Provider, Number, Families };

    /// Which versions of REA read a variable. `Early` means those below 4, which have a permission
    /// policy, and `Later` means version 4 and up.
    enum class ReadBy { All, Early, Later };

    QString name;
    Kind kind = Kind::Text;
    bridge::Text label;
    QString fallback; ///< The value that REA assumes if the variable is unset.

    struct Group;
    /// Returns the variables that the editor offers, in groups.
    static const QList<Group> &groups();
    /// Returns the variable of this name from `groups`. For any other name, it infers the kind from
    /// REA's naming conventions.
    static Variable named(const QString &name);

    /// Whether the variable means something to REA itself.
    bool isReaVariable() const
    {
        return !label.isEmpty() || (name.startsWith(u"REA_") && !isBridgeSetting(name));
    }
    ReadBy readBy() const;
    /// Whether this version of REA reads the variable. True if the version is unknown.
    bool isReadBy(const QString &version) const;
    /// Returns a warning about a value that this version of REA starts with, but that may not do
    /// what the user expects. Empty if there is none.
    bridge::Text warning(const QString &value, const QString &version) const;
    QStringList choices() const;
    /// Fails with the reason if REA wouldn't start with this value.
    bridge::Result<> check(const QString &value) const;
    bool looksSecret(const QString &value) const;
};

struct Variable::Group
{
    bridge::Text title;
    ReadBy readBy = ReadBy::All;
    QList<Variable> variables;
    bridge::Text note; ///< What the user should know before setting any of them.
    /// Whether the first variable is a switch, without which REA ignores the others.
    bool isLedBySwitch = false;
};

/// Changes to variables, by name: each is a value to set, or no value to unset the variable.
using VariableChanges = QMap<QString, std::optional<QString>>;

/// Checks each new value, and then that the variables which depend on each other still agree.
/// `inherited` is what REA gets where `stored` has no value.
bridge::Result<> checkChanges(const VariableChanges &changes, const QMap<QString, QString> &stored,
                              const bridge::Environment &inherited);

/// Saves the changes to `[env]` or to a case's variables, if `checkChanges` accepts them. All code
/// must write `[env]` through this function. It may wait for another writer, so a host calls it off
/// its main thread.
bridge::Result<> saveVariables(const SettingsStore &store, const VariableChanges &changes,
                               const QString &caseName = {});

/// Returns what REA gets where `[env]` has no value, or where a case's variables have none.
bridge::Environment inheritedVariables(const SettingsStore &store, const QString &caseName);

/// Returns why `checkChanges` would refuse the value that this variable has in `environment`, or an
/// empty text if it wouldn't. The text never quotes a secret.
bridge::Text problemWith(const QString &name, const bridge::Environment &environment);

/// Removes from `wanted` the variables that `checkChanges` would refuse, and returns the reasons by
/// name. `others` holds the variables that REA gets anyway.
QMap<QString, bridge::Text> removeRefused(QMap<QString, QString> &wanted,
                                          const bridge::Environment &others);

/// Returns the first variable that would make a REA of this version exit as it starts. The version
/// may be unknown.
std::optional<QString> firstFatalVariable(const QString &version,
                                          const bridge::Environment &environment);

/// Returns the values that look like secrets. They must be hidden wherever they appear, because a
/// program may print one without its variable's name.
QStringList secretsIn(const bridge::Environment &environment);

/// Parses a variable's value that is a JSON array of strings.
QStringList parseList(const QString &json);
/// Serializes the items as a JSON array, for a variable's value.
QString serializeList(const QStringList &items);

} // namespace app::rea
