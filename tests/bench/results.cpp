// bench-results FROM TO ROWS fills the journal TO with the results of the journal FROM, again and
// again, in ten cases. Each round is another sample, whose digits are shuffled, so that its
// addresses and ids differ. The 17th result also has the text "ACME-2026".

#include "app/journal/journal_database.h"
#include "app/journal/result_tables.h"
#include "app/journal/row_result.h"

#include <QCoreApplication>
#include <QCryptographicHash>

#include <iostream>
#include <random>

namespace {

using app::result_tables::Part;

app::StoredResult variantOf(QByteArray json, const std::string &digits)
{
    for (char &c : json) {
        if (c >= '1' && c <= '9')
            c = digits[c - '1'];
    }
    return app::StoredResult::ofReply(R"({"result":)" + json + '}');
}

bridge::Result<> addRound(app::JournalDatabase &journal, QList<app::RowResult> results,
                          qint64 round)
{
    std::string digits = "123456789";
    if (round > 0)
        std::shuffle(digits.begin(), digits.end(), std::mt19937(round));
    if (round == 0 && results.size() > 16)
        results[16].reply.replace(R"("structuredContent":{)",
                                  R"("structuredContent":{"key":"ACME-2026",)");
    QList<app::JournalEntry *> rows;
    for (app::RowResult &each : results) {
        each.row.id = 0;
        each.row.caseName = QString("case-%1").arg(round % 10);
        each.row.targetHash =
            QCryptographicHash::hash(QByteArray::number(round), QCryptographicHash::Sha256).toHex();
        rows.append(&each.row);
    }
    return journal.store(rows, [&] {
        QList<app::result_tables::Attachment> attachments;
        for (const auto &[row, reply, evidence] : std::as_const(results)) {
            attachments.append({slotOf(row.id, Part::Reply), variantOf(reply, digits)});
            if (!evidence.isEmpty())
                attachments.append({slotOf(row.id, Part::Evidence), variantOf(evidence, digits)});
        }
        return app::result_tables::attach(journal.file(), attachments);
    });
}

} // namespace

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    QList<app::RowResult> originals;
    const auto read = [&originals](const std::unique_ptr<app::JournalDatabase> &from) {
        return from->read(
            {}, app::JournalDatabase::Order::ByTime, [&](const app::JournalEntry &row) {
                if (row.tool == "analyze_function")
                    app::RowResult::read(*from, row.id).map([&](const app::RowResult &found) {
                        originals << found;
                    });
                return true;
            });
    };
    const auto fill = [&](const std::unique_ptr<app::JournalDatabase> &journal) {
        bridge::Result<> stored;
        qint64 left = originals.isEmpty() ? 0 : words.value(3).toLongLong();
        for (qint64 round = 0; stored && left > 0; ++round, left -= originals.size())
            stored = addRound(*journal, originals.mid(0, left), round);
        return stored;
    };
    const bridge::Result<> filled =
        app::JournalDatabase::open(words.value(1)).and_then(read).and_then([&] {
            return app::JournalDatabase::open(words.value(2)).and_then(fill);
        });
    if (!filled)
        std::cerr << filled.error().english().toStdString() << '\n';
    return filled ? 0 : 1;
}
