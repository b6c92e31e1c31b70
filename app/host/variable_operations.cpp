#include "app/host/variable_operations.h"

#include "app/host/host.h"

using bridge::Result;
using bridge::SessionInfo;

namespace app {
namespace {

VariableState stateOfVariable(const QString &name, bool isStored, const bridge::Environment &all,
                              const QString &reaVersion)
{
    const rea::Variable variable = rea::Variable::named(name);
    const QString value = all.value(name);
    VariableState state{name, value, variable.looksSecret(value)};
    if (all.contains(name)) {
        state.source = isStored ? VariableState::Source::File : VariableState::Source::Environment;
        state.problem = rea::problemWith(name, all);
        state.warning = variable.warning(value, reaVersion);
    }
    return state;
}

} // namespace

bridge::Environment VariableOperations::ofNewSessions() const
{
    const Result<ReaLocator> locator = m_backend.locator();
    return locator ? locator->environment() : bridge::Environment();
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
            QList<VariableState> states;
            for (const QString &name : names.isEmpty() ? namesInUse(inFile) : names)
                states.append(stateOfVariable(name, inFile.contains(name), all, version));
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
    return m_backend.save(
        [changes](const SettingsStore &store) { return rea::saveVariables(store, changes); },
        context);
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
