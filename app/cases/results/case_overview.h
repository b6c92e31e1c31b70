#pragma once

#include "app/cases/samples/sample_tables.h"
#include "app/journal/notes.h"
#include <QSet>

namespace app {

class EvidenceDatabase;

/// What a new chat should know about its case. Its functions block.
class CaseOverview
{
public:
    static bridge::Result<CaseOverview> read(JournalDatabase &journal, const QString &caseName);

    /// Adds the samples that the journal doesn't know. `caseFolder` is the real one.
    void addSamples(QList<KnownSample> known, const QString &caseFolder);
    /// Drops the Evidence that a REA can't be given any more.
    void keepCurrentEvidence(EvidenceDatabase &evidence);

    /// Whether an agent's name for a sample is its SHA-256, or the start of that. Any other is a
    /// path.
    static bool isHash(const QString &name);
    /// Returns the sample that an agent has named, even if a reset has set it aside. A relative
    /// path starts from `folder`.
    bridge::Result<bridge::Target> sampleNamed(const QString &name, const QString &folder) const;

    /// Returns `fields` with as many samples, notes and records as fit a small answer, from
    /// `offset` on.
    QJsonObject page(QJsonObject fields, qsizetype offset) const;

private:
    struct Sample
    {
        QString path;
        QString hash;
        QSet<QString> paths; ///< All those under which it has been seen.
        bool isSetAside = true;
        QDateTime lastUsed;
        QList<std::pair<qint64, QString>> calls; ///< How often each tool has been called on it.
    };

    Sample &sampleAt(const QString &path, const QString &hash);
    static QJsonObject jsonOf(Sample sample);

    QList<Sample> m_samples;
    QHash<QString, qsizetype> m_placeOfSample;
    QList<Note> m_notes;            ///< The newest is first.
    QList<JournalEntry> m_evidence; ///< The rows that notes cite, and then each tool's latest.
};

/// Returns a note as an agent is given it, with its text cut if that is long.
QJsonObject noteForAgent(const Note &note);

} // namespace app
