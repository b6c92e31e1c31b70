#include "app/journal/row_result.h"

#include "app/journal/result_tables.h"

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {

bridge::Error RowResult::missing(qint64 id)
{
    return {ErrorCode::NotFound, trText("There is no result %1.").arg(QString::number(id))};
}

Result<RowResult> RowResult::read(JournalDatabase &journal, qint64 id, const QString &caseName)
{
    using result_tables::Part;
    const Result<std::optional<JournalEntry>> row = journal.find(id);
    if (!row)
        return failure(row.error());
    RowResult found{row->value_or(JournalEntry())};
    if (found.row.id == 0 || (!caseName.isEmpty() && found.row.caseName != caseName))
        return failure(missing(id));
    const auto readPart = [&](Part part, QByteArray &into) {
        return result_tables::json(journal.file(), slotOf(id, part))
            .map([&into](const QByteArray &json) { into = json; });
    };
    return readPart(Part::Reply, found.reply)
        .and_then([&] { return readPart(Part::Evidence, found.evidence); })
        .and_then([&]() -> Result<RowResult> {
            if (!found.json().isEmpty())
                return found;
            const JournalEntry &entry = found.row;
            return failure(ErrorCode::NotFound,
                           trText("The row %1 (%2) has no result. The journal keeps only REA's own "
                                  "answers, and only while the case's key \"results\" is true.")
                               .arg(QString::number(id),
                                    entry.isCall() ? entry.tool.left(100) + ", "_L1 + entry.outcome
                                                   : entry.kind));
        });
}

QString RowResult::forReading() const
{
    if (reply.isEmpty() || evidence.isEmpty())
        return resultForReading(json());
    return resultForReading(reply) + u"\n\nIts Evidence adds:\n\n"_s + resultForReading(evidence);
}

QByteArray RowResult::withoutRepeats() const
{
    if (reply.isEmpty() || evidence.isEmpty())
        return resultWithoutRepeats(json());
    return R"({"reply":)" + resultWithoutRepeats(reply) + R"(,"evidence":)"
           + resultWithoutRepeats(evidence) + '}';
}

} // namespace app
