#pragma once

#include "app/cases/samples/sample_tables.h"

#include <atomic>

namespace app {

class CaseArchive;

/// One case's samples and edits. It reads each from the case's database once, and then keeps it in
/// memory, so that a full disk changes no answer. Only a job of the case's archive may call it,
/// unless a function says otherwise.
class SampleBook
{
public:
    explicit SampleBook(CaseArchive &archive)
        : m_archive(archive)
    {
    }

    /// Lists the samples. `caseFolder` is the real one, and is needed for those that an earlier
    /// format has stored by their absolute paths.
    bridge::Result<QList<KnownSample>> samples(const QString &caseFolder);
    /// Has `change` change what is known of a sample, which may be nothing yet, and stores that.
    void change(const bridge::Sample &sample, const std::function<void(KnownSample &)> &change);

    bridge::Result<QList<Edit>> editsOf(const QString &sampleHash);
    void add(const Edit &edit);
    /// Makes the edits that a package has offered the case's latest, and gives their number.
    bridge::Result<qint64> acceptOfferedEdits();
    /// Notes that the checkpoint of a REA of this version holds these edits of a sample.
    void noteCheckpoint(const QString &sampleHash, const QSet<QString> &ids,
                        const QString &version);
    /// Any thread may call these two. The count rises before the job that adds an edit is posted,
    /// so that a REA can tell at once whether it may lack any.
    quint64 editCount() const { return m_editCount; }
    quint64 countEdit() { return ++m_editCount; }

    /// Sets all samples and edits aside.
    void reset();
    /// Forgets what is in memory, because the files have gone.
    void forget();

private:
    bridge::Result<> loadSamples();
    void takeInOldTargets(const QString &caseFolder);
    /// Returns null if the case has no database yet.
    bridge::Result<SqliteFile *> file();

    CaseArchive &m_archive;
    std::optional<QHash<QString, KnownSample>> m_samples;
    bool m_hasOldTargets = true;
    QHash<QString, QList<Edit>> m_edits; ///< Those of each sample that has been asked about.
    bool m_hasAllEdits = false;          ///< The database has none that `m_edits` lacks.
    std::atomic<quint64> m_editCount = 0;
};

} // namespace app
