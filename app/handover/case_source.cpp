#include "app/handover/case_source.h"

#include "app/cases/case_state.h"
#include "app/cases/samples/sample_files.h"
#include "app/cases/session_history.h"
#include "app/platform/files.h"
#include "app/rea/launch/variables.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/base/folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonDocument>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {

Result<std::unique_ptr<CaseSource>> CaseSource::open(const Request &request)
{
    auto source = std::make_unique<CaseSource>();
    source->m_name = request.caseName;
    source->m_folder = realPath(request.settings.cases.byName.value(request.caseName).folder);
    source->m_homes = {QDir::homePath(), realPath(QDir::homePath())};
    return source->openFiles(request)
        .and_then([&] { return source->readStore(request); })
        .and_then([&] { return source->readJournal(); })
        .and_then([&] { return source->readVersions(request.liveSessions); })
        .map([&] {
            source->choosePrivateValues(request);
            return std::move(source);
        });
}

/// Each file shows a transaction what it held at that transaction's first read.
Result<> CaseSource::openFiles(const Request &request)
{
    const QString store = rea::CaseFolders(request.paths.casesFolder, m_name).store;
    return JournalDatabase::open(request.paths.journalFile)
        .and_then([this](std::unique_ptr<JournalDatabase> journal) {
            m_journal = std::move(journal);
            return m_journal->file().run(u"BEGIN"_s);
        })
        .and_then([this] { return Notes(*m_journal).list(m_name); })
        .and_then([&](const QList<Note> &notes) {
            m_notes = notes;
            return !pathExists(store) ? Result<>()
                                      : EvidenceDatabase::open(store).and_then(
                                          [this](std::unique_ptr<EvidenceDatabase> evidence) {
                                              m_evidence = std::move(evidence);
                                              return m_evidence->file().run(u"BEGIN"_s);
                                          });
        });
}

Result<> CaseSource::readStore(const Request &request)
{
    const auto addSamples = [this](const QList<KnownSample> &samples) {
        for (const KnownSample &known : samples)
            m_samples.append({known});
    };
    const auto addEdits = [this](const QList<Edit> &edits) { m_edits += edits; };
    addSamples(CaseState::load({request.paths.casesFolder, m_name})
                   .value_or(CaseState())
                   .oldSamples(m_folder));
    if (!m_evidence)
        return {};
    SqliteFile &file = m_evidence->file();
    return sample_tables::samples(file)
        .map(addSamples)
        .and_then([&] { return sample_tables::offeredEdits(file).map(addEdits); })
        .and_then([&] { return sample_tables::allEdits(file).map(addEdits); });
}

Result<> CaseSource::readJournal()
{
    return m_journal->samples({.kinds = JournalFilter::Kinds::CallsAndEvents, .caseName = m_name})
        .map([this](const QList<JournalDatabase::Sample> &named) {
            QSet<QString> listed{QString()};
            for (const package::Sample &each : std::as_const(m_samples))
                listed.insert(each.known.sample.hash);
            for (const JournalDatabase::Sample &each : named) {
                m_rowCount += each.rows;
                if (!listed.contains(each.hash))
                    m_samples.append(
                        {{.sample = {.name = storedName(each.path, m_folder), .hash = each.hash},
                          .lastUsed = each.last}});
            }
            for (auto &[known, bytes] : m_samples) {
                known.sample.path = pathOfStored(known.sample.name, m_folder);
                // The size of a file that has changed since would be another sample's.
                if (const QFileInfo file(known.sample.path);
                    file.isFile() && file.lastModified() <= known.lastUsed)
                    bytes = file.size();
            }
        });
}

Result<> CaseSource::readVersions(const QList<bridge::SessionInfo> &liveSessions)
{
    QSet<QString> found{u"REA Bridge "_s + QCoreApplication::applicationVersion()};
    const auto addSession = [&found](const bridge::SessionInfo &session) {
        if (!session.server.version.isEmpty())
            found.insert(u"REA "_s + session.server.version);
        if (!session.client.version.isEmpty() && !session.client.name.startsWith(u"rea-bridge"))
            found.insert(session.client.name + u' ' + session.client.version + u" (client)"_s);
    };
    for (const bridge::SessionInfo &session : liveSessions) {
        if (session.caseName == m_name)
            addSession(session);
    }
    const auto addEnded = [&addSession](const JournalEntry &row) {
        addSession(session_history::sessionIn(row));
        return true;
    };
    // One record of each tool on each sample is enough to name the engines.
    QSet<std::pair<QString, QString>> asked;
    const auto addRow = [&](const JournalEntry &row) {
        if (row.kind == JournalEntry::importKind) {
            const auto info =
                package::Info::fromJson(QJsonDocument::fromJson(row.arguments.toUtf8()).object());
            found += QSet(info.versions.begin(), info.versions.end());
            m_homes.append(info.home);
        } else if (!row.evidenceId.isEmpty() && !asked.contains({row.targetHash, row.tool})) {
            asked.insert({row.targetHash, row.tool});
            found.insert(engineOf(row.evidenceId));
        }
        return Result<>();
    };
    return m_journal
        ->read({.kinds = JournalFilter::Kinds::Sessions, .caseName = m_name},
               JournalDatabase::Order::ByTime, addEnded)
        .and_then([&] { return forEachRow(addRow); })
        .map([&] {
            found.remove({});
            m_versions = found.values();
            m_versions.sort(Qt::CaseInsensitive);
        });
}

QString CaseSource::engineOf(const QString &evidenceId)
{
    const auto found =
        m_evidence ? m_evidence->find(evidenceId.toUtf8()).value_or(std::nullopt) : std::nullopt;
    const QByteArray record =
        found ? m_evidence->read(found->first).value_or(rea::Record()).text : QByteArray();
    return rea::engineIn(record);
}

Result<> CaseSource::forEachRow(const std::function<Result<>(const JournalEntry &)> &visit)
{
    Result<> visited;
    return m_journal
        ->read({.kinds = JournalFilter::Kinds::CallsAndEvents, .caseName = m_name},
               JournalDatabase::Order::ByTime,
               [&](const JournalEntry &row) { return (visited = visit(row)).has_value(); })
        .and_then([&visited] { return visited; });
}

void CaseSource::choosePrivateValues(const Request &request)
{
    for (const QString &secret : request.secrets)
        m_concealer.addSecret(secret);

    QStringList own{m_name, m_folder};
    for (const package::Sample &each : std::as_const(m_samples))
        own << each.known.sample.path << each.known.sample.hash;
    // Hiding "true", "/usr/bin" or the sample's own name would only garble the results.
    const auto addVariable = [&](const QString &name, const QString &value) {
        constexpr qsizetype shortest = 8;
        const rea::Variable::Kind kind = rea::Variable::named(name).kind;
        for (const QString &item :
             kind == rea::Variable::Kind::Roots ? rea::parseList(value) : QStringList{value}) {
            if (!own.filter(item).isEmpty())
                continue;
            if (isAbsolutePath(item) && bridge::isWithin(QDir::cleanPath(item), QDir::homePath()))
                m_concealer.addPrivateFolder(QDir::cleanPath(item));
            else if (!isAbsolutePath(item) && kind == rea::Variable::Kind::Text
                     && item.size() >= shortest)
                m_concealer.addSecret(item);
        }
    };
    const auto addVariables = [&](const QMap<QString, QString> &variables) {
        for (const QString &secret : rea::secretsIn(variables))
            m_concealer.addSecret(secret);
        for (const auto &[name, value] : variables.asKeyValueRange())
            addVariable(name, value);
    };
    addVariables(request.settings.reaEnvironment);
    addVariables(request.settings.cases.byName.value(m_name).variables);

    for (const CaseSettings &other : request.settings.cases.byName) {
        if (!bridge::isWithin(m_folder, other.folder))
            m_otherFolders.append(other.folder);
        if (!m_folder.startsWith(other.folder))
            m_concealer.addPrivateFolder(other.folder);
    }
}

} // namespace app
