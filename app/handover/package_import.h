#pragma once

#include "app/handover/sample_placer.h"
#include "app/handover/work_folder.h"

namespace app {

class EvidenceDatabase;
class JournalDatabase;

/// Takes a package in, step by step. Nothing of it shows until `publish`, and destroying this
/// before then undoes all. A package comes from someone else, so nothing in it is trusted. Each
/// function blocks, and so does the destructor.
class PackageImport
{
    DECLARE_TR_TEXT(app::PackageImport)

public:
    struct Summary
    {
        package::Counts counts;
        package::LeftOut leftOut;
        QList<SamplePlacer::Placed> samples;
    };

    /// `folder` is the real path of the new case's.
    PackageImport(std::unique_ptr<WorkFolder> work, const QString &folder, QString journalFile,
                  Progress progress);

    /// Unpacks the package, checks every hash in it, and gives its case's name.
    bridge::Result<QString> open(const QString &file);
    /// Like `open`, for a package that lies unpacked in the work folder.
    bridge::Result<QString> check();
    /// Stores all that it holds, under a hidden name. Without `withEdits`, its edits are only
    /// offered.
    bridge::Result<Summary> read(bool withEdits);
    /// Gives the work its name and its state folder, which must be free, and calls `addCase`. If
    /// that fails, the work is hidden again.
    bridge::Result<> publish(const QString &name, const QString &stateFolder,
                             const std::function<bridge::Result<>()> &addCase);

private:
    /// Gets a line of a file, and fails with what is wrong with it.
    using OnLine = std::function<bridge::Result<>(const QByteArray &line)>;

    QString pathOf(QLatin1StringView file) const { return m_bag.data + u'/' + file; }
    bridge::Result<> forEachLine(QLatin1StringView file, qsizetype longest,
                                 const OnLine &onLine) const;
    bridge::Result<> fillStore(bool withEdits);
    bridge::Result<> readSamples(SqliteFile &store);
    bridge::Result<> readEdits(SqliteFile &store, bool withEdits);
    bridge::Result<> readEvidence(EvidenceDatabase &store);
    bridge::Result<> readJournal(JournalDatabase &journal, QHash<qint64, qint64> &citedIds);
    bridge::Result<> readNotes(JournalDatabase &journal, const QHash<qint64, qint64> &citedIds);
    bridge::Result<JournalEntry> importedRow(const QByteArray &line) const;

    const std::unique_ptr<WorkFolder> m_work;
    const QString m_journalFile;
    const QString m_folder;
    const Progress m_progress;
    const QDateTime m_now = QDateTime::currentDateTimeUtc();
    SamplePlacer m_samples;
    QString m_origin; ///< The package's name and SHA-256, for the journal.
    bag::Checked m_bag;
    package::Info m_info;
    package::Counts m_counts;
};

} // namespace app
