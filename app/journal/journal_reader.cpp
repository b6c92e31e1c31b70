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

} // namespace app
