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

namespace {

/// A package can name any number of homes and versions.
constexpr qsizetype mostFromPackages = 100;

/// Returns the size of a sample's file, unless that has changed since.
std::optional<qint64> sizeOfSample(const KnownSample &known)
{
    const QFileInfo file(known.sample.path);
    if (!file.isFile())
        return std::nullopt;
    // A file's times prove less than its hash, so they serve only where hashing would take long.
    const bool isUnchanged =
        file.size() <= 256 * bridge::limits::MiB
            ? FileHashes().of(known.sample.path) == known.sample.hash
            : std::max(file.lastModified(), file.metadataChangeTime()) <= known.lastUsed;
    return isUnchanged ? std::optional(file.size()) : std::nullopt;
}

/// Hiding "true", "production" or "/usr/bin" would tell nothing, and only garble the results.
bool isCommonplace(const rea::Variable &variable, const QString &value)
{
    static const QRegularExpression systemPath(
        uR"(\A(\w:)?/?[^/]*/?\z|\A(/(usr|opt|etc|s?bin|lib\w*|Applications|Library|System)|\w:/(Windows|Program Files[^/]*))/)"_s);
    static const QRegularExpression shortWord(uR"(\A(.{0,7}|[a-z]{0,11})\z)"_s);
    if (isAbsolutePath(value))
        return QDir::fromNativeSeparators(value).contains(systemPath)
               && !bridge::isWithin(QDir::cleanPath(value), QDir::homePath());
    return variable.kind != rea::Variable::Kind::Text || value.contains(shortWord);
}

} // namespace

Result<std::unique_ptr<CaseSource>> CaseSource::open(const Request &request)
{
    auto source = std::make_unique<CaseSource>();
    source->m_name = request.caseName;
    source->m_folder = realPath(request.settings.cases.byName.value(request.caseName).folder);
    source->m_homes = {QDir::homePath(), realPath(QDir::homePath())};
    for (const CaseSettings &other : request.settings.cases.byName) {
        if (!bridge::isWithin(source->m_folder, other.folder))
            source->m_otherFolders.append(other.folder);
    }
    return source->openFiles(request)
        .and_then([&] { return source->readStore(request); })
        .and_then([&] { return source->readJournal(); })
        .and_then([&] { return source->readVersions(request.liveSessions); })
        .and_then([&] { return source->choosePrivateValues(request); })
        .map([&] { return std::move(source); });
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
            for (const Note &note : notes)
                m_citedRows += QSet(note.cites.begin(), note.cites.end());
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
                bytes = sizeOfSample(known);
            }
            m_samples.removeIf([this](const package::Sample &each) {
                return isOfOtherCase(each.known.sample.path);
            });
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
        if (row.kind == JournalEntry::importKind && m_homes.size() < mostFromPackages) {
            const auto info =
                package::Info::fromJson(QJsonDocument::fromJson(row.arguments.toUtf8()).object());
            if (found.size() < mostFromPackages)
                found += QSet(info.versions.begin(), info.versions.end());
            m_homes.insert(info.home);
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
               [&](const JournalEntry &row) {
                   return (isOfOtherCase(row.target) && !isCited(row))
                          || (visited = visit(row)).has_value();
               })
        .and_then([&visited] { return visited; });
}

bool CaseSource::isOfOtherCase(const QString &path) const
{
    return std::any_of(m_otherFolders.begin(), m_otherFolders.end(),
                       [&path](const QString &folder) { return bridge::isWithin(path, folder); });
}

Result<> CaseSource::choosePrivateValues(const Request &request)
{
    const Result<QStringList> quoted = m_journal->quotedSecrets(m_name);
    QStringList secrets = request.secrets + quoted.value_or(QStringList())
                          + rea::secretsIn(request.settings.reaEnvironment);
    for (const CaseSettings &each : request.settings.cases.byName)
        secrets += rea::secretsIn(each.variables);
    for (const QString &secret : std::as_const(secrets))
        m_concealer.addSecret(secret);
    for (const QString &folder : std::as_const(m_otherFolders)) {
        // The folder "x" would be found in this case's own "x 2".
        Concealer trial;
        trial.addPrivateFolder(folder);
        if (trial.text(m_folder) == m_folder)
            m_concealer.addPrivateFolder(folder);
    }

    // A value that is part of the case's own names is no secret from whoever gets the case.
    QStringList own{m_name, m_folder};
    for (const package::Sample &each : std::as_const(m_samples))
        own << each.known.sample.path << each.known.sample.hash;
    const auto addValues = [&](const rea::Variable &variable, const QString &value) {
        for (const QString &item : variable.kind == rea::Variable::Kind::Roots
                                       ? rea::parseList(value)
                                       : QStringList{value}) {
            if (!own.filter(item).isEmpty() || isCommonplace(variable, item))
                continue;
            if (isAbsolutePath(item))
                m_concealer.addPrivateFolder(QDir::cleanPath(item));
            else
                m_concealer.addSecret(item);
        }
    };
    for (const QMap<QString, QString> &variables :
         {request.settings.reaEnvironment, request.settings.cases.byName.value(m_name).variables}) {
        for (const auto &[name, value] : variables.asKeyValueRange())
            addValues(rea::Variable::named(name), value);
    }
    return quoted.map([](const QStringList &) {});
}

} // namespace app
