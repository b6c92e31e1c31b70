#include "app/host/variable_operations.h"

#include "app/cases/case_events.h"
#include "app/host/host.h"
#include "app/rea/launch/case_launch.h"

using namespace Qt::StringLiterals;
using bridge::Result;
using bridge::SessionInfo;

namespace app {
namespace {

/// Says which variables were set to what, and leaves out the values that look like secrets.
QString describeChanges(const rea::VariableChanges &changes)
{
    QStringList parts;
    for (const auto &[name, value] : changes.asKeyValueRange()) {
        if (!value)
            parts << name + " unset"_L1;
        else
            parts << name + u'='
                         + (rea::Variable::named(name).looksSecret(*value) ? u"[REDACTED]"_s
                                                                           : *value);
    }
    return parts.join("; "_L1);
}

VariableState stateOfVariable(const QString &name, VariableState::Source source,
                              const bridge::Environment &all, const QString &reaVersion)
{
    const rea::Variable variable = rea::Variable::named(name);
    const QString value = all.value(name);
    VariableState state{name, value, variable.looksSecret(value)};
    if (all.contains(name)) {
        state.source = source;
        state.problem = rea::problemWith(name, all);
        state.warning = variable.warning(value, reaVersion);
    }
    return state;
}

} // namespace

bridge::Environment VariableOperations::ofNewSessions() const
{
    const Result<ReaLocator> locator = m_backend.locator();
    bridge::Environment all = locator ? locator->environment() : bridge::Environment();
    if (!m_caseName.isEmpty())
        all.insert(stored().value_or(Stored()));
    return all;
}

bridge::Environment VariableOperations::withCaseDefaults() const
{
    bridge::Environment all = ofNewSessions();
    const Result<CaseSettings> found = m_backend.settings().and_then(
        [this](const Settings &settings) { return settings.cases.find(m_caseName); });
    if (found && !all.contains(rea::inputRootsVariable))
        all.insert(rea::inputRootsVariable, rea::serializeList({found->folder}));
    return all;
}

VariableOperations VariableOperations::ofCase(const QString &name) const
{
    VariableOperations other = *this;
    other.m_caseName = name;
    return other;
}

QStringList VariableOperations::namesInUse(const Stored &stored) const
{
    QStringList names = inherited().keys();
    names.removeIf([](const QString &name) { return !rea::Variable::named(name).isReaVariable(); });
    names += stored.keys();
    names.sort();
    names.removeDuplicates();
    return names;
}

Task<QList<VariableState>> VariableOperations::describe(const QStringList &names,
                                                        QObject *context) const
{
    return findReaVersion(context).then([*this, names](const QString &version) {
        return stored().map([&](const Stored &inFile) {
            bridge::Environment all = inherited();
            all.insert(inFile);
            const Stored global = ofCase({}).stored().value_or(Stored());
            Stored named = global;
            named.insert(inFile);
            using Source = VariableState::Source;
            QList<VariableState> states;
            for (const QString &name : names.isEmpty() ? namesInUse(named) : names) {
                const Source source = !m_caseName.isEmpty() && inFile.contains(name) ? Source::Case
                                      : global.contains(name)                        ? Source::File
                                                              : Source::Environment;
                states.append(stateOfVariable(name, source, all, version));
            }
            return states;
        });
    });
}

Result<> VariableOperations::check(const rea::VariableChanges &changes, const Stored &stored) const
{
    return rea::checkChanges(changes, stored, inherited());
}

Task<Saved> VariableOperations::change(const rea::VariableChanges &changes, QObject *context) const
{
    const auto write = [changes, name = m_caseName,
                        journal = m_backend.paths().journalFile](const SettingsStore &store) {
        return rea::saveVariables(store, changes, name).map([&] {
            // A change to `[env]` reaches every case.
            const auto cases = store.cases().value_or(Cases()).byName;
            noteCaseEvent(journal, name.isEmpty() ? cases.values() : QList{cases.value(name)},
                          "variables_changed"_L1,
                          (name.isEmpty() ? u"For every case: "_s : QString())
                              + describeChanges(changes));
        });
    };
    return m_backend.save(write, context);
}

QString VariableOperations::reaVersion(const Result<FoundRea> &found,
                                       const QList<SessionInfo> &sessions)
{
    return found && !found->version.isEmpty() ? found->version : sessions.value(0).server.version;
}

QFuture<QString> VariableOperations::findReaVersion(QObject *context) const
{
    const Result<ReaLocator> locator = m_backend.locator();
    if (!locator)
        return finished(QString());
    return locator->locate(context)
        .then([host = m_backend.host(), context](const Result<FoundRea> &found) {
            return (host ? host->sessions(context) : finished(QList<SessionInfo>()))
                .then([found](const QList<SessionInfo> &all) { return reaVersion(found, all); });
        })
        .unwrap();
}

} // namespace app
