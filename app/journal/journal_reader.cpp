#include "app/journal/journal_reader.h"

#include <QFile>

using bridge::Result;

namespace app {

Result<> JournalReader::read(const JournalFilter &filter, const JournalDatabase::Visitor &visit,
                             Order order) const
{
    if (!QFile::exists(m_file))
        return {};
    return JournalDatabase::open(m_file).and_then([&](const auto &database) {
        return database->read(filter, order, [&](JournalEntry entry) {
            if (!m_isHostRunning && entry.outcome == JournalEntry::running)
                entry.outcome = JournalEntry::interrupted;
            return visit(entry);
        });
    });
}

Result<QList<JournalEntry>> JournalReader::list(const JournalFilter &filter) const
{
    QList<JournalEntry> entries;
    const auto keep = [&entries](const JournalEntry &entry) {
        entries.append(entry);
        return true;
    };
    return read(filter, keep).map([&entries] { return entries; });
}

Result<QList<JournalDatabase::Sample>> JournalReader::samples(const JournalFilter &filter) const
{
    if (!QFile::exists(m_file))
        return {};
    return JournalDatabase::open(m_file).and_then(
        [&filter](const auto &database) { return database->samples(filter); });
}

Result<QList<SearchHit>> JournalReader::search(const ResultSearch &search) const
{
    return search.check().and_then([&]() -> Result<QList<SearchHit>> {
        if (!QFile::exists(m_file))
            return {};
        return JournalDatabase::open(m_file).and_then(
            [&search](const auto &database) { return search.run(database->file()); });
    });
}

Result<QList<JournalDatabase::ToolUse>> JournalReader::toolUses(const QString &caseName) const
{
    if (!QFile::exists(m_file))
        return {};
    return JournalDatabase::open(m_file).and_then(
        [&caseName](const auto &database) { return database->toolUses(caseName); });
}

Result<QList<JournalEntry>> JournalReader::rows(const QList<qint64> &ids) const
{
    if (ids.isEmpty())
        return {};
    return JournalDatabase::open(m_file).and_then(
        [&ids](const auto &database) -> Result<QList<JournalEntry>> {
            QList<JournalEntry> found;
            for (const qint64 id : ids) {
                const Result<std::optional<JournalEntry>> row = database->find(id);
                if (!row)
                    return bridge::failure(row.error());
                if (const std::optional<JournalEntry> &each = *row)
                    found.append(*each);
            }
            return found;
        });
}

Result<RowResult> JournalReader::result(qint64 id, const QString &caseName) const
{
    if (!QFile::exists(m_file))
        return bridge::failure(RowResult::missing(id));
    return JournalDatabase::open(m_file).and_then(
        [&](const auto &database) { return RowResult::read(*database, id, caseName); });
}

Result<QList<Note>> JournalReader::notes(const QString &caseName) const
{
    if (!QFile::exists(m_file))
        return {};
    return JournalDatabase::open(m_file).and_then(
        [&caseName](const auto &database) { return Notes(*database).list(caseName); });
}

} // namespace app
