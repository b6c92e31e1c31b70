#include "app/clients/carry_over.h"

#include "app/rea/launch/variables.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace app {
namespace {

/// Whether the variable would change how the connector itself runs. The value of such a variable
/// goes on the command line, and not into the entry's environment.
bool affectsConnector(const QString &name)
{
    return name == u"HOME" || name.startsWith(u"XDG_") || name.startsWith(u"LD_")
           || name.startsWith(u"DYLD_") || name.startsWith(u"QT_");
}

/// Returns the variables that an entry's `--env` options name, with their values. An option without
/// "=VALUE" takes its value from the entry's `environment`.
QMap<QString, QString> envOptionsOf(const QStringList &words,
                                    const QMap<QString, QString> &environment)
{
    QMap<QString, QString> passed;
    for (qsizetype at = 1; at < words.size(); ++at) {
        const QString name = words[at].section(u'=', 0, 0);
        if (words[at - 1] == u"--env")
            passed.insert(name,
                          name == words[at] ? environment.value(name) : words[at].section(u'=', 1));
    }
    return passed;
}

/// Removes from `wanted` the variables that `env set` would refuse, and returns the reasons. If one
/// of REA's variables holds a placeholder, neither it nor the variables that depend on it can be
/// checked against each other, so each value is then checked by itself.
QList<bridge::Text> removeInvalid(QMap<QString, QString> &wanted, const bridge::Environment &others)
{
    const auto holdsPlaceholder = [](const auto &variable) {
        return rea::Variable::named(variable.first).isReaVariable()
               && isPlaceholder(variable.second);
    };
    if (std::none_of(wanted.constKeyValueBegin(), wanted.constKeyValueEnd(), holdsPlaceholder))
        return rea::removeRefused(wanted, others).values();
    QList<bridge::Text> refusals;
    wanted.removeIf([&refusals](const auto &variable) {
        const rea::Variable rules = isPlaceholder(variable.value())
                                        ? rea::Variable{variable.key()}
                                        : rea::Variable::named(variable.key());
        const bridge::Result<> valid = rules.check(variable.value());
        if (!valid)
            refusals.append(valid.error());
        return !valid;
    });
    return refusals;
}

} // namespace

void VariableOutcome::take(const QString &name, const QString &value)
{
    taken.append(name);
    shownValues.insert(name,
                       rea::Variable::named(name).looksSecret(value) ? rea::maskedValue : value);
}

QStringList VariableOutcome::assignments() const
{
    QStringList lines;
    for (const QString &name : taken)
        lines.append(shownValues.contains(name) ? name + u'=' + shownValues.value(name) : name);
    return lines;
}

QMap<QString, QString> variablesOf(const ClientSpec &client, const QJsonObject &entry)
{
    QMap<QString, QString> variables;
    const QJsonObject table = flattened(entry).value(client.environmentKey).toObject();
    for (auto variable = table.begin(); variable != table.end(); ++variable)
        variables.insert(variable.key(), variable.value().toVariant().toString());
    return variables;
}

QString toolFamiliesOf(const ClientSpec &client, const QJsonObject &ours)
{
    return envOptionsOf(commandLineOf(ours), variablesOf(client, ours))
        .value(rea::toolFamiliesVariable);
}

void setEnvOption(const ClientSpec &client, QJsonObject &ours, const QString &name,
                  const QString &value)
{
    QStringList words = commandLineOf(ours);
    for (qsizetype at = words.size() - 2; at > 0; --at) {
        if (words[at] == u"--env" && words.value(at + 1).section(u'=', 0, 0) == name)
            words.remove(at, 2);
    }
    if (!value.isEmpty())
        words << u"--env"_s << name + u'=' + value;
    setCommandLine(client, ours, words);
}

bool hasSomethingToCarry(const ClientSpec &client, const QJsonObject &direct)
{
    return !variablesOf(client, direct).isEmpty() || direct.contains(u"env_vars")
           || direct.contains(u"envFile") || flattened(direct).contains(u"cwd");
}

bool isPlaceholder(const QString &value)
{
    return value.contains("${"_L1) || value.contains("{env:"_L1) || value.contains("{file:"_L1);
}

void carryOver(const ClientSpec &client, const QJsonObject &direct, QJsonObject &ours,
               const bridge::Environment &others, VariableOutcome &outcome)
{
    QStringList words = commandLineOf(ours);
    QJsonObject environment = ours.value(client.environmentKey).toObject();
    const QMap<QString, QString> own = variablesOf(client, ours);
    const QMap<QString, QString> passed = envOptionsOf(words, own);
    const QMap<QString, QString> offered = variablesOf(client, direct);

    QMap<QString, QString> wanted = offered;
    wanted.removeIf([&](const auto &variable) {
        return passed.value(variable.key(), own.value(variable.key(), variable.value()))
               != variable.value();
    });
    outcome.refusals += removeInvalid(wanted, others);
    for (const auto &[name, value] : offered.asKeyValueRange()) {
        if (!wanted.contains(name)) {
            outcome.skipped.append(name);
            continue;
        }
        outcome.take(name, value);
        if (passed.contains(name))
            continue;
        const bool isInline = affectsConnector(name) || client.isInFlatpak;
        words << u"--env"_s << (isInline ? name + u'=' + value : name);
        if (!isInline)
            environment.insert(name, value);
    }

    // Codex's env_vars names the variables that it passes on from its own environment.
    QStringList inherited = ours.value(u"env_vars").toVariant().toStringList();
    for (const QString &name : direct[u"env_vars"].toVariant().toStringList()) {
        const bool isValid = rea::Variable{name}.check({}).has_value();
        (isValid ? outcome.taken : outcome.skipped).append(name);
        if (isValid && !inherited.contains(name)) {
            inherited << name;
            words << u"--env"_s << name;
        }
    }
    if (direct.contains(u"envFile")) // Only the client knows which variables that file holds.
        outcome.skipped.append(u"envFile"_s);

    setCommandLine(client, ours, words);
    if (!environment.isEmpty())
        ours.insert(client.environmentKey, environment);
    if (!inherited.isEmpty())
        ours.insert(u"env_vars"_s, QJsonArray::fromStringList(inherited));
    if (direct.contains(u"cwd") && !ours.contains(u"cwd"))
        ours.insert(u"cwd"_s, direct[u"cwd"]);
}

} // namespace app
