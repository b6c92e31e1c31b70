#pragma once

#include "app/journal/journal_backlog.h"
#include <QFuture>

namespace app {

class CaseArchive;
class JournalWriter;

/// Returns the chore that brings a case's Evidence records and its rows in the journal together. A
/// record gives its subject to the rows that name it. With `keepsResults`, it is also attached to
/// those rows, or to a new row if there are none, and so a search finds it. Without, the records so
/// far never get a row.
Chore evidenceIndexing(const QString &caseName, const QString &evidenceFile, bool keepsResults);

/// Finishes when a search would find all that the case has stored so far.
QFuture<bool> awaitIndexing(const QString &caseName, CaseArchive &archive, bool keepsResults,
                            JournalWriter &journal, QObject *context);

} // namespace app
