#pragma once

#include "app/host/journal_operations.h"

namespace app {

/// Searches and reads the results that cases have kept, and keeps their notes.
class ResultOperations
{
    DECLARE_TR_TEXT(app::ResultOperations)

public:
    explicit ResultOperations(Backend backend)
        : m_backend(std::move(backend))
    {
    }

    /// Gives a reader, once it would find all that this case has stored so far. With no name, that
    /// holds for every case. The first time, this can take long for a case with much Evidence.
    QFuture<JournalReader> reader(const QString &caseName, QObject *context) const;

    Task<QList<SearchHit>> search(const ResultSearch &search, QObject *context) const;
    /// With no name, it lists the notes of all cases.
    Task<QList<Note>> notes(const QString &caseName, QObject *context) const;
    /// The note's author is the user, whatever the draft says.
    Task<Note> addNote(Notes::Draft draft, QObject *context) const;
    Task<Note> editNote(qint64 id, const QString &text, QObject *context) const;
    Task<Note> removeNote(qint64 id, QObject *context) const;

private:
    QFuture<bool> index(const CaseSettings &settings, QObject *context) const;
    Task<Note> changeNotes(const std::function<bridge::Result<Note>(Notes)> &change,
                           QObject *context) const;

    Backend m_backend;
};

} // namespace app
