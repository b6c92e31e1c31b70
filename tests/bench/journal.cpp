// bench-journal FILE ROWS fills a journal with calls like an analyst's: one every 30 seconds up to
// now, in ten cases, with another sample every thousand calls.

#include "app/journal/journal_database.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QUuid>

#include <deque>
#include <iostream>

namespace {

QString hashOf(qint64 number)
{
    return QCryptographicHash::hash(QByteArray::number(number), QCryptographicHash::Sha256).toHex();
}

app::JournalEntry callNumbered(qint64 number, const QDateTime &start)
{
    const qint64 sample = number / 1000;
    return {
        .time = start.addSecs(30 * number),
        .kind = app::JournalEntry::callKind,
        .caseName = QString("case-%1").arg(sample % 10),
        .session = QUuid::createUuidV5({}, QString::number(sample)).toString(QUuid::WithoutBraces),
        .client = "claude-code",
        .tool = "procedure_pseudo_code",
        .arguments =
            QString(R"({"document":"sample-%1.exe","include_callers":true,"procedure":"sub_%2_"})")
                .arg(sample)
                .arg(number),
        .target = QString("/home/analyst/cases/sample-%1.exe").arg(sample),
        .targetHash = hashOf(sample),
        .outcome = "done",
        .durationMs = 120,
        .replyBytes = 9000,
        .evidenceId = "ev_" + hashOf(-number)};
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const qint64 rows = words.value(2).toLongLong();
    const QDateTime start = QDateTime::currentDateTimeUtc().addSecs(-30 * rows);
    const auto fill = [&](const std::unique_ptr<app::JournalDatabase> &journal) {
        bridge::Result<> stored;
        for (qint64 next = 0; stored && next < rows;) {
            std::deque<app::JournalEntry> calls;
            QList<app::JournalEntry *> batch;
            while (next < rows && batch.size() < 10'000)
                batch.append(&calls.emplace_back(callNumbered(next++, start)));
            stored = journal->store(batch);
        }
        return stored;
    };
    const bridge::Result<> filled = app::JournalDatabase::open(words.value(1)).and_then(fill);
    if (!filled)
        std::cerr << filled.error().english().toStdString() << '\n';
    return filled ? 0 : 1;
}
