#pragma once

#include "support/test_host.h"

#include <QSqlDatabase>
#include <QSqlQuery>

inline QString journalOf(const Sandbox &box)
{
    return box.path("bridge/journal/journal.sqlite");
}

/// Runs a statement on the journal's file, and returns the first value that it gives.
inline QVariant runOnJournal(const Sandbox &box, const QString &statement)
{
    QVariant value;
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "test");
        database.setDatabaseName(journalOf(box));
        REQUIRE(database.open());
        QSqlQuery query(database);
        REQUIRE(query.exec(statement));
        value = query.next() ? query.value(0) : QVariant();
    }
    QSqlDatabase::removeDatabase("test");
    return value;
}
