#pragma once

#include "app/journal/journal_entry.h"

#include <QCoreApplication>

namespace app {

/// Describes the journal's rows for a person to read. All results are plain text.
class JournalText
{
    Q_DECLARE_TR_FUNCTIONS(app::JournalText)

public:
    /// Returns the name of a call's tool, or words for an event.
    static QString subject(const JournalEntry &entry);
    /// Returns a row's tool with the values of its arguments, which are cut at this length.
    static QString title(const JournalEntry &entry, qsizetype longest);
    static QString outcome(const JournalEntry &entry);
    /// Says who has written a note.
    static QString author(const QString &name, bool isImported);
    /// Returns all that the row holds, on several lines.
    static QString details(const JournalEntry &entry);
    /// Returns a call's arguments as indented JSON.
    static QString arguments(const JournalEntry &entry);
};

} // namespace app
