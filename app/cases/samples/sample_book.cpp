#include "app/cases/samples/sample_book.h"

#include "app/cases/case_state.h"
#include "app/cases/evidence/case_archive.h"

#include <QFileInfo>

using bridge::Result;

namespace app {

Result<SqliteFile *> SampleBook::file()
{
    if (!QFileInfo::exists(m_archive.folders().store))
        return nullptr;
    return m_archive.storedDatabase().map(
        [](EvidenceDatabase *database) { return &database->file(); });
}

Result<> SampleBook::loadSamples()
{
    if (m_samples)
        return {};
    return file()
        .and_then([](SqliteFile *opened) {
            return opened ? sample_tables::samples(*opened) : QList<KnownSample>();
        })
        .map([this](const QList<KnownSample> &stored) {
            QHash<QString, KnownSample> &byKey = m_samples.emplace();
            for (const KnownSample &known : stored)
                byKey.insert(sample_tables::keyOf(known.sample), known);
        });
}

Result<QList<KnownSample>> SampleBook::samples(const QString &caseFolder)
{
    return loadSamples().map([&] {
        if (std::exchange(m_hasOldTargets, false))
            takeInOldTargets(caseFolder);
        return m_samples.value_or(QHash<QString, KnownSample>()).values();
    });
}

void SampleBook::takeInOldTargets(const QString &caseFolder)
{
    const rea::CaseFolders &folders = m_archive.folders();
    const Result<CaseState> state = CaseState::loadOrSetAside(folders);
    if (!state)
        return m_archive.noteLoss(CaseState::trText("The case's saved target can't be read: %1")
                                      .arg(state.error().message().asSentence()));
    const QList<KnownSample> old = state->oldSamples(caseFolder);
    for (const KnownSample &each : old)
        change(each.sample,
               [&each](KnownSample &known) { known = known.opened.isValid() ? known : each; });
    if (!old.isEmpty())
        m_archive.write({.then =
                             [folders] {
                                 return CaseState::change(
                                     folders, [](CaseState &now) { now.oldTargets = {}; });
                             },
                         .isSafeToMiss = true});
}

void SampleBook::change(const bridge::Sample &sample,
                        const std::function<void(KnownSample &)> &change)
{
    // If the samples can't be read just now, this one is still stored once that can be done.
    KnownSample unlisted;
    KnownSample &known =
        loadSamples() && m_samples ? (*m_samples)[sample_tables::keyOf(sample)] : unlisted;
    const KnownSample before = known;
    known.sample = sample;
    change(known);
    m_archive.write(
        {.rows = [known](SqliteFile &into) { return sample_tables::put(into, known); },
         .isSafeToMiss = known.opened == before.opened && known.isClosed == before.isClosed});
}

Result<QList<Edit>> SampleBook::editsOf(const QString &sampleHash)
{
    if (m_hasAllEdits || m_edits.contains(sampleHash))
        return m_edits.value(sampleHash);
    return file()
        .and_then([&](SqliteFile *opened) {
            return opened ? sample_tables::edits(*opened, sampleHash) : QList<Edit>();
        })
        .map([&](const QList<Edit> &stored) { return m_edits[sampleHash] = stored; });
}

void SampleBook::add(const Edit &edit)
{
    if (editsOf(edit.sampleHash))
        m_edits[edit.sampleHash].append(edit);
    m_archive.write({.rows = [edit](SqliteFile &into) { return sample_tables::put(into, edit); }});
}

Result<qint64> SampleBook::acceptOfferedEdits()
{
    const auto accept = [this](const QList<Edit> &offered) {
        for (const Edit &edit : offered) {
            if (editsOf(edit.sampleHash))
                m_edits[edit.sampleHash].append(edit);
        }
        // They are stored anew, because a REA that runs now can only be given them after the
        // others.
        m_archive.write({.rows = [offered](SqliteFile &into) {
            Result<> done = sample_tables::removeOffered(into);
            for (const Edit &edit : offered)
                done = done.and_then([&] { return sample_tables::put(into, edit); });
            return done;
        }});
        countEdit();
        return m_archive.storeBacklog().map([&offered] { return qint64{offered.size()}; });
    };
    return m_archive.database()
        .and_then([](EvidenceDatabase *database) {
            return sample_tables::offeredEdits(database->file());
        })
        .and_then(accept);
}

void SampleBook::noteCheckpoint(const QString &sampleHash, const QSet<QString> &ids,
                                const QString &version)
{
    if (!m_edits.contains(sampleHash))
        return;
    for (Edit &edit : m_edits[sampleHash]) {
        if (ids.contains(edit.id) && std::exchange(edit.checkpoint, version) != version)
            m_archive.write(
                {.rows = [edit](SqliteFile &into) { return sample_tables::put(into, edit); },
                 .isSafeToMiss = true});
    }
}

void SampleBook::reset()
{
    m_samples.emplace();
    m_edits.clear();
    m_hasAllEdits = true;
    m_hasOldTargets = false;
    m_archive.write({.rows = sample_tables::setAllAside});
}

void SampleBook::forget()
{
    m_samples.reset();
    m_edits.clear();
    m_hasAllEdits = false;
    m_hasOldTargets = true;
}

} // namespace app
