#include "app/cases/results/case_overview.h"

#include "app/cases/evidence/evidence_database.h"
#include "app/cases/results/small_answer.h"
#include "app/cases/samples/sample_files.h"
#include "app/platform/files.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using app::small_answer::cut;
using bridge::Result;

namespace app {
namespace {

constexpr qsizetype bytesForPath = 1000;
constexpr qsizetype bytesForName = 160;

QJsonObject evidenceItemOf(const JournalEntry &row)
{
    QJsonObject item{{u"id"_s, row.id},
                     {u"evidence_id"_s, cut(row.evidenceId, bytesForName)},
                     {u"tool"_s, cut(row.tool, bytesForName)},
                     {u"arguments"_s, cut(row.arguments, 2 * bytesForName)},
                     {u"sample"_s, cut(QFileInfo(row.target).fileName(), bytesForName)}};
    if (row.isImported())
        item.insert(u"imported"_s, true);
    return item;
}

} // namespace

QJsonObject noteForAgent(const Note &note)
{
    constexpr qsizetype bytesForText = 1600;
    QJsonObject fields = small_answer::withStringsCut(note.toJson(), bytesForPath);
    fields.insert(u"author"_s, cut(note.author, bytesForName));
    fields.insert(u"text"_s, cut(note.text, bytesForText));
    return fields;
}

CaseOverview::Sample &CaseOverview::sampleAt(const QString &path, const QString &hash)
{
    const QString key = hash.isEmpty() ? path : hash;
    if (!m_placeOfSample.contains(key)) {
        m_placeOfSample.insert(key, m_samples.size());
        m_samples.append({path, hash});
    }
    Sample &sample = m_samples[m_placeOfSample.value(key)];
    sample.paths.insert(path);
    return sample;
}

Result<CaseOverview> CaseOverview::read(JournalDatabase &journal, const QString &caseName)
{
    const Result<QList<Note>> notes = Notes(journal).list(caseName);
    const Result<QList<JournalDatabase::ToolUse>> uses = journal.toolUses(caseName);
    if (!notes || !uses)
        return bridge::failure(notes ? uses.error() : notes.error());

    CaseOverview overview;
    overview.m_notes = {notes->rbegin(), notes->rend()};
    QSet<QString> listed{QString()};
    const auto addEvidence = [&](const JournalEntry &row) {
        if (!listed.contains(row.evidenceId))
            overview.m_evidence.append(row);
        listed.insert(row.evidenceId);
    };
    for (const Note &note : std::as_const(overview.m_notes)) {
        for (const qint64 id : note.cites)
            addEvidence(journal.find(id).value_or(std::nullopt).value_or(JournalEntry()));
    }
    for (const auto &[calls, latest, isBeforeReset] : *uses) {
        addEvidence(latest);
        if (latest.target.isEmpty())
            continue;
        Sample &sample = overview.sampleAt(latest.target, latest.targetHash);
        sample.lastUsed = std::max(sample.lastUsed, latest.time);
        sample.isSetAside &= isBeforeReset;
        if (!isBeforeReset)
            sample.calls.append({calls, latest.tool});
    }
    return overview;
}

void CaseOverview::addSamples(QList<KnownSample> known, const QString &caseFolder)
{
    std::sort(known.begin(), known.end(),
              [](const KnownSample &a, const KnownSample &b) { return a.lastUsed < b.lastUsed; });
    for (const KnownSample &each : std::as_const(known)) {
        const QString path = pathOfStored(each.sample.name, caseFolder);
        Sample &sample = sampleAt(path, each.sample.hash);
        sample.path = path; // The case's folder may have moved since the journal's rows.
        sample.lastUsed = std::max(sample.lastUsed, each.lastUsed);
        sample.isSetAside = false;
    }
}

void CaseOverview::keepCurrentEvidence(EvidenceDatabase &evidence)
{
    m_evidence.removeIf([&evidence](const JournalEntry &row) {
        return !evidence.isCurrent(row.evidenceId.toLatin1()).value_or(false);
    });
}

bool CaseOverview::isHash(const QString &name)
{
    // Few files have such a name, and "./" before it makes it a path.
    static const QRegularExpression shape(uR"(\A[0-9a-fA-F]{8,64}\z)"_s);
    return name.contains(shape);
}

Result<bridge::Target> CaseOverview::sampleNamed(const QString &name, const QString &folder) const
{
    const bool isByHash = isHash(name);
    const QString path = QDir::cleanPath(realPath(QDir(folder).filePath(name)));
    const Sample *latest = nullptr;
    for (const Sample &each : m_samples) {
        if (isByHash ? !each.hash.startsWith(name, Qt::CaseInsensitive)
                     : !each.paths.contains(path))
            continue;
        if (latest && isByHash)
            return bridge::failure(
                bridge::ErrorCode::InvalidArgument,
                u"Several samples have a SHA-256 that starts with %1."_s.arg(name));
        latest = !latest || each.lastUsed > latest->lastUsed ? &each : latest;
    }
    if (latest)
        return bridge::Target{latest->path, latest->hash};
    return bridge::failure(
        bridge::ErrorCode::InvalidArgument,
        u"This case has no sample with the %1 %2. case_overview lists its samples."_s.arg(
            isByHash ? u"SHA-256"_s : u"path"_s, isByHash ? name : path));
}

QJsonObject CaseOverview::jsonOf(Sample sample)
{
    constexpr qsizetype mostTools = 8;
    std::sort(sample.calls.rbegin(), sample.calls.rend());
    qint64 total = 0;
    QJsonObject tools;
    for (const auto &[calls, tool] : std::as_const(sample.calls)) {
        total += calls;
        if (tools.size() < mostTools)
            tools.insert(cut(tool, bytesForName), calls);
    }
    return {{u"path"_s, cut(sample.path, bytesForPath)},
            {u"sha256"_s, JournalEntry::textOrNull(cut(sample.hash, bytesForName))},
            {u"last_used"_s, sample.lastUsed.toUTC().toString(Qt::ISODate)},
            {u"calls"_s, total},
            {u"tools"_s, tools}};
}

QJsonObject CaseOverview::page(QJsonObject fields, qsizetype offset) const
{
    QList<Sample> samples = m_samples;
    samples.removeIf(std::mem_fn(&Sample::isSetAside));
    std::stable_sort(samples.begin(), samples.end(),
                     [](const Sample &a, const Sample &b) { return a.lastUsed > b.lastUsed; });
    // The lists take turns, so that a long one doesn't push the others off the first page.
    QList<std::pair<QString, QJsonObject>> items;
    for (qsizetype index = 0; index < std::max({samples.size(), m_notes.size(), m_evidence.size()});
         ++index) {
        if (index < m_notes.size())
            items.append({u"notes"_s, noteForAgent(m_notes[index])});
        if (index < samples.size())
            items.append({u"samples"_s, jsonOf(samples[index])});
        if (index < m_evidence.size())
            items.append({u"evidence"_s, evidenceItemOf(m_evidence[index])});
    }
    fields.insert(u"totals"_s, QJsonObject{{u"samples"_s, samples.size()},
                                           {u"notes"_s, m_notes.size()},
                                           {u"evidence"_s, m_evidence.size()}});
    for (const QString &list : {u"samples"_s, u"notes"_s, u"evidence"_s})
        fields.insert(list, QJsonArray());
    for (qsizetype next = offset; next < items.size(); ++next) {
        const auto &[list, item] = items[next];
        QJsonObject more = fields;
        more.insert(list, fields[list].toArray() << item);
        more.insert(u"next_offset"_s, next + 1);
        if (next > offset && small_answer::roomBeside(more) < 0)
            return fields;
        fields = more;
    }
    fields.remove(u"next_offset");
    return fields;
}

} // namespace app
