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

/// One variable of REA's environment, and what REA accepts in it.
struct Variable
{
    DECLARE_TR_TEXT(app::rea::Variable)

public:
    enum class Kind { Text, Switch, Roots, List, Folder, File, Choice, Provider, Number, Families };

    /// Which versions of REA read it: those below 4 with their policy, or the later ones.
    enum class ReadBy { All, Early, Later };

    QString name;
    Kind kind = Kind::Text;
    bridge::Text label;
    QString fallback; ///< What REA assumes without it.

    struct Group;
    /// Those that the editor offers.
    static const QList<Group> &groups();
    /// One of those, or else what REA's way of naming says of it.
    static Variable named(const QString &name);

    /// Whether it means something to REA itself.
    bool isReas() const
    {
        return !label.isEmpty() || (name.startsWith(u"REA_") && !isBridgeSetting(name));
    }
    ReadBy readBy() const;
    /// True if the version is unknown.
    bool isReadBy(const QString &version) const;
    /// What the user should know of this value, though REA of this version starts with it.
    bridge::Text warning(const QString &value, const QString &version) const;
    QStringList choices() const;
    /// Why REA wouldn't start with this value.
    bridge::Result<> check(const QString &value) const;
    bool looksSecret(const QString &value) const;
};

struct Variable::Group
{
    bridge::Text title;
    ReadBy readBy = ReadBy::All;
    QList<Variable> variables;
};

/// A value to set, or none to unset, by name.
using VariableChanges = QMap<QString, std::optional<QString>>;

/// Checks each new value, and then that the variables which depend on each other still agree.
/// `inherited` is what REA gets where `stored` has no value.
bridge::Result<> checkChanges(const VariableChanges &changes, const QMap<QString, QString> &stored,
                              const bridge::Environment &inherited);

/// The one way to write `[env]`. It saves nothing unless `checkChanges` agrees. It may wait for
/// another writer, so a host calls it off its main thread.
bridge::Result<> saveVariables(const SettingsStore &store, const VariableChanges &changes);

/// Why `checkChanges` would refuse to give this variable the value that it has in `environment`.
/// The text never quotes a secret, and is empty if there is no reason.
bridge::Text problemWith(const QString &name, const bridge::Environment &environment);

/// Takes the variables that `checkChanges` would refuse out of `wanted`, and gives the reasons by
/// name. `others` is what REA gets besides.
QMap<QString, bridge::Text> takeRefused(QMap<QString, QString> &wanted,
                                        const bridge::Environment &others);

/// The first variable with which a REA of this version exits at its start. The version may be
/// unknown.
std::optional<QString> variableThatStops(const QString &version,
                                         const bridge::Environment &environment);

/// The values to hide wherever they stand, as a program may quote one without its name.
QStringList secretsIn(const bridge::Environment &environment);

QStringList listIn(const QString &json);
QString spellList(const QStringList &items);

} // namespace app::rea
