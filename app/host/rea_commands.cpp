#include "app/host/rea_commands.h"

#include "app/control/rea_json.h"
#include "app/health/checkup.h"
#include "app/host/host.h"
#include "app/host/reports.h"
#include "app/rea/policy.h"

#include "app/rea/variables.h"

using namespace Qt::StringLiterals;
using bridge::ControlError;
using bridge::Result;

namespace app {
namespace {

QJsonObject reportOfVariable(const QString &name, const QMap<QString, QString> &stored,
                             const bridge::Environment &all, const QString &version)
{
    const rea::Variable variable = rea::Variable::named(name);
    const bool isSet = all.contains(name);
    const QString value = all.value(name);
    const bool isMasked = variable.looksSecret(value);

    const bridge::Text warning = isSet ? variable.warning(value, version) : bridge::Text();
    const bridge::Text problem = isSet ? rea::problemWith(name, all) : bridge::Text();
    return {
        {u"name"_s, name},
        {u"value"_s, !isSet     ? QJsonValue()
                     : isMasked ? u"********"_s
                                : value},
        {u"masked"_s, isMasked},
        {u"source"_s, stored.contains(name) ? u"file"_s
                      : isSet               ? u"environment"_s
                                            : u"unset"_s},
        {u"problem"_s, problem.isEmpty() ? QJsonValue() : problem.english()},
        {u"warning"_s, warning.isEmpty() ? QJsonValue() : warning.english()},
    };
}

/// With no `names`: those in the file, and those of REA's that the host inherited.
bridge::ControlResult reportOfVariables(const SettingsStore &store, QStringList names,
                                        const QString &version)
{
    const Result<QMap<QString, QString>> stored = store.reaEnvironment();
    if (!stored)
        return tl::unexpected(ControlError{stored.error(), true});
    if (names.isEmpty()) {
        names = store.environment().keys();
        names.removeIf([](const QString &name) { return !rea::Variable::named(name).isReas(); });
        names += stored->keys();
        names.sort();
        names.removeDuplicates();
    }
    bridge::Environment all = store.environment();
    all.insert(*stored);
    QJsonArray rows;
    for (const QString &name : std::as_const(names))
        rows.append(reportOfVariable(name, *stored, all, version));
    return rows;
}

} // namespace

ReaCommands::ReaCommands(Host *host, const SettingsStore &store, const Paths &paths,
                         QObject *context, Done done)
    : m_host(host)
    , m_store(store)
    , m_paths(paths)
    , m_context(context)
    , m_done(std::move(done))
{
}

bool ReaCommands::handles(const QString &command)
{
    return needsHost(command) || command == u"doctor" || command == u"env" || command == u"policy";
}

bool ReaCommands::needsHost(const QString &command)
{
    return command == u"inspect" || command == u"evidence";
}

void ReaCommands::run(const QJsonObject &request) const
{
    const QString command = request[u"command"].toString();
    if (command == u"doctor")
        doctor();
    else if (command == u"env")
        environment(request);
    else if (command == u"policy")
        policy(request);
    else
        inspect(request);
}

void ReaCommands::inspect(const QJsonObject &request) const
{
    const auto asJson = [](const auto &report) { return control::toJson(report).toObject(); };
    const auto ask = [=](const rea::SessionChannel &channel) {
        return request[u"command"].toString() == u"evidence"
                   ? mapValue(rea::saveEvidence(channel, request[u"file"].toString()), asJson)
                   : mapValue(channel.inspect(), asJson);
    };
    andThen(rea::SessionChannel::open(m_host->bridge(), request[u"id"].toString(), m_context), ask)
        .then([*this](const Result<QJsonObject> &report) { answer(report); });
}

void ReaCommands::doctor() const
{
    const auto done = [*this](const Checkup &checkup) { answer(checkup.report()); };
    if (m_host)
        Checkup::run(*m_host, m_context, done);
    else
        Checkup::runWithoutHost(m_store, m_paths, m_context, done);
}

void ReaCommands::environment(const QJsonObject &request) const
{
    const QStringList words = request[u"words"].toVariant().toStringList();
    const bool sets = request[u"action"].toString() == u"set";
    if (sets && words.size() % 2 != 0)
        return m_done(tl::unexpected(
            ControlError{u"Give each NAME its VALUE, as a word of its own."_s, true}));
    rea::VariableChanges changes;
    for (qsizetype at = 0; at < words.size(); at += sets ? 2 : 1)
        changes.insert(words[at], sets ? std::optional(words[at + 1]) : std::nullopt);
    if (changes.isEmpty())
        return reportVariables({});

    const Result<> valid = m_store.reaEnvironment().and_then([&](const auto &stored) {
        return rea::checkChanges(changes, stored, m_store.environment());
    });
    if (!valid)
        return m_done(tl::unexpected(ControlError{valid.error(), true}));
    const auto save = [changes](const SettingsStore &store) {
        return rea::saveVariables(store, changes);
    };
    const auto done = [*this, changes](const Result<> &saved, const Result<> &applied) {
        if (!saved)
            answer(bridge::failure(saved.error()));
        else if (!applied && !m_host->cannotListen())
            answer(bridge::failure(bridge::ErrorCode::InvalidSettings,
                                   u"Saved, but the running host couldn't apply it. "_s
                                       + applied.error().english()));
        else
            reportVariables(changes.keys());
    };
    if (m_host)
        m_host->changeSettings(save, m_context, done);
    else
        done(save(m_store), {});
}

/// What a variable does depends on REA's version. That is its package's or, behind a wrapper such
/// as npx, what a session's REA has reported.
void ReaCommands::reportVariables(const QStringList &names) const
{
    const auto finish = [*this, names](const QString &version) {
        m_done(reportOfVariables(m_store, names, version));
    };
    const Result<Settings> settings = m_store.load();
    if (!settings)
        return finish({});
    ReaLocator(*settings, m_paths, m_store.environment())
        .locate(m_context, [*this, finish](const Result<FoundRea> &found) {
            if (const QString version = found ? found->version : QString();
                !version.isEmpty() || !m_host)
                return finish(version);
            m_host->bridge().sessions(m_context, [finish](const QList<bridge::SessionInfo> &all) {
                finish(all.value(0).server.version);
            });
        });
}

void ReaCommands::policy(const QJsonObject &request) const
{
    const QString action = request[u"action"].toString();
    if (action == u"reload")
        return reload({});
    const Result<Settings> settings = m_store.load();
    const ReaLocator *applied = m_host ? m_host->locator() : nullptr;
    if (!applied && !settings)
        return m_done(tl::unexpected(ControlError{settings.error(), true}));

    const rea::Policy policy(
        rea::Cli(applied ? *applied : ReaLocator(*settings, m_paths, m_store.environment())));
    const auto done = [*this, action](const Result<QJsonObject> &report) {
        QJsonObject whole = report.value_or(QJsonObject());
        whole.insert(u"supported"_s, report.has_value());
        if (report && action == u"revoke")
            reload(whole);
        else
            answer(report || report.error().code() == bridge::ErrorCode::NoPolicy ? whole : report);
    };
    const auto verbatim = [](const auto &report) { return report.verbatim; };
    if (action == u"status")
        mapValue(policy.ceilings(m_context), verbatim).then(done);
    else if (action == u"list")
        mapValue(policy.grants(m_context), verbatim).then(done);
    else if (action == u"explain")
        mapValue(policy.explain(request[u"capability"].toString(), request[u"root"].toString(),
                                m_context),
                 verbatim)
            .then(done);
    else
        mapValue(policy.revoke(request[u"id"].toString(), m_context),
                 [](const rea::Revocation &revoked) {
                     return QJsonObject{{u"revoked"_s, revoked.verbatim}};
                 })
            .then(done);
}

void ReaCommands::reload(const QJsonObject &outcome) const
{
    const auto done = [*this, outcome](const QList<bridge::SessionInfo> &sessions) {
        QJsonObject whole = outcome;
        whole.insert(u"sessions"_s, report::of(sessions));
        answer(whole);
    };
    if (m_host)
        m_host->bridge().reload(m_context, done);
    else
        done({});
}

void ReaCommands::answer(const Result<QJsonObject> &report) const
{
    m_done(report ? bridge::ControlResult(*report) : tl::unexpected(ControlError{report.error()}));
}

} // namespace app
