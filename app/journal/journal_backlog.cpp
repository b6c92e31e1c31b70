#include "app/journal/journal_backlog.h"

#include "app/rea/replies.h"
#include "app/rea/tools/reusable_queries.h"
#include "bridge/base/clock.h"
#include "bridge/base/fixed_limits.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::Result;

namespace app {
namespace {

// These limits hold while the file can't be written.
constexpr size_t mostUnstoredRows = 10'000;
constexpr qint64 mostUnstoredBytes = 128 * bridge::limits::MiB;

constexpr auto pruningChore = "pruning:"_L1;

void setArguments(JournalEntry &row, StoredArguments arguments)
{
    row.arguments = std::move(arguments.text);
    row.areArgumentsCut = arguments.isCut;
}

Chore pruningOfRowsBefore(const QDateTime &time)
{
    return [time, hasRemoved = false](JournalDatabase &journal) mutable -> Result<bool> {
        const bridge::Clock::time_point end = bridge::Clock::now() + 200ms;
        Result<qint64> removed = journal.removeSomeBefore(time);
        for (; removed && *removed > 0; removed = journal.removeSomeBefore(time)) {
            hasRemoved = true;
            if (bridge::Clock::now() >= end)
                return true;
        }
        // The journal works as well if the disk has no room to rewrite it.
        if (removed && hasRemoved)
            std::ignore = journal.shrink();
        return removed.map([](qint64) { return false; });
    };
}

} // namespace

void JournalBacklog::add(Ticket ticket, JournalEntry entry, const QByteArray &request,
                         std::optional<Masking> masking, const bridge::Redactor &redactor)
{
    if (!m_problem.isEmpty() && m_unstored.size() >= mostUnstoredRows) {
        ++m_lostRows;
        return;
    }
    JournalEntry &row = m_rows[ticket] = std::move(entry);
    if (row.isCall())
        setArguments(
            row, StoredArguments::of(request, masking.value_or(Masking::ByShapeAndName), redactor));
    if (!masking)
        m_unsettled[ticket] = StoredArguments::of(request, Masking::ByShape, redactor);
    row.target = withoutCredentials(row.target, Masking::ByShape, redactor);
    row.detail = withoutCredentials(row.detail, Masking::ByShape, redactor);
    m_unstored.insert(ticket);
}

void JournalBacklog::settle(Ticket ticket, Masking masking)
{
    const auto byShape = m_unsettled.extract(ticket);
    if (!byShape)
        return;
    if (masking == Masking::ByShape)
        setArguments(m_rows.at(ticket), byShape.mapped());
    m_unstored.insert(ticket);
}

void JournalBacklog::update(Ticket ticket, CallUpdate change, const bridge::Redactor &redactor)
{
    const auto found = m_rows.find(ticket);
    if (found == m_rows.end())
        return;
    JournalEntry &row = found->second;
    const JournalEntry &given = change.entry;
    row.outcome = given.outcome;
    row.errorCode = given.errorCode;
    row.durationMs = given.durationMs;
    row.detail = withoutCredentials(given.detail, Masking::ByShape, redactor);
    row.replyBytes = given.replyBytes;
    row.isReused = given.isReused;
    row.reachesOut = given.reachesOut;
    row.evidenceId = rea::evidenceIdIn(change.reply);
    if (!given.target.isEmpty()) {
        row.target = withoutCredentials(given.target, Masking::ByShape, redactor);
        row.targetHash = given.targetHash;
    }
    if (!row.evidenceId.isEmpty())
        row.record = JournalEntry::Record::Due;
    if (change.awaitsTarget)
        m_awaitingTarget[ticket] = 0;
    if (change.keepsReply)
        keepReply(ticket, change, redactor);
    m_unstored.insert(ticket);
}

void JournalBacklog::setLateTarget(Ticket ticket, const bridge::Target &target,
                                   const bridge::Redactor &redactor)
{
    if (m_awaitingTarget.contains(ticket))
        m_lateTargets[ticket] = {withoutCredentials(target.path, Masking::ByShape, redactor),
                                 target.hash};
}

void JournalBacklog::keepReply(Ticket ticket, const CallUpdate &change,
                               const bridge::Redactor &redactor)
{
    if (!m_problem.isEmpty() && m_replyBytes >= mostUnstoredBytes) {
        ++m_lostReplies;
        return;
    }
    const bool isReusable = !change.reuseKey.isEmpty() && rea::isWholeAnswer(change.reply);
    const Reply &kept = m_replies[ticket] = {StoredResult::ofReply(change.reply),
                                             isReusable ? change.reuseKey : QByteArray(),
                                             secretsQuotedIn(change.reply, redactor)};
    m_replyBytes += kept.result.bytes();
}

void JournalBacklog::setRetention(int days)
{
    m_retentionDays = days;
    m_prunedBefore = {};
    m_chores.erase(pruningChore);
}

void JournalBacklog::noteLost(qint64 rows, qint64 replies)
{
    m_lostRows += rows;
    m_lostReplies += replies;
}

void JournalBacklog::store()
{
    m_hasMoreToDo = false;
    if (!QFile::exists(m_file)) {
        m_database.reset(); // Someone may have deleted the file while it was open.
        forgetStoredIds();
        if (m_unstored.empty() && m_chores.empty() && m_lateTargets.empty())
            return;
    }
    Result<> stored = tryToStore();
    if (!stored && stored.error().code() == bridge::ErrorCode::BadFormat) {
        // The damaged file is kept, so that its rows can still be recovered.
        m_database.reset();
        if (const QString name = SqliteFile::setAside(m_file); !name.isEmpty())
            m_setAsideAs = name;
        forgetStoredIds();
        stored = tryToStore();
    }
    if (!stored) {
        m_database.reset();
        m_hasMoreToDo = false;
    }
    m_problem = stored ? bridge::Text() : stored.error();
}

/// In a new file, the same ids will be those of other rows.
void JournalBacklog::forgetStoredIds()
{
    for (auto &[ticket, id] : m_awaitingTarget)
        id = 0;
}

Result<> JournalBacklog::tryToStore()
{
    if (!m_database) {
        Result<std::unique_ptr<JournalDatabase>> opened = JournalDatabase::open(m_file);
        if (!opened)
            return bridge::failure(opened.error());
        m_database = std::move(*opened);
    }
    const Result<> done = m_hasInterruptedOldCalls ? Result<>() : m_database->interruptRunning();
    m_hasInterruptedOldCalls = done.has_value();
    planPruning();
    const Result<> stored =
        done.and_then([this] { return m_unstored.empty() ? Result<>() : storeRows(); });
    // On a full disk, pruning may make room for the next attempt.
    if (!stored && m_chores.contains(pruningChore))
        std::ignore = m_chores.at(pruningChore)(*m_database);
    return stored.and_then([this] { return storeLateTargets(); }).and_then([this] {
        return doChores();
    });
}

Result<> JournalBacklog::storeRows()
{
    QList<JournalEntry *> rows;
    for (const Ticket ticket : m_unstored)
        rows.append(&m_rows.at(ticket));
    const auto attachResults = [this] {
        QList<result_tables::Attachment> attachments;
        Result<> noted;
        for (const auto &[ticket, reply] : m_replies) {
            const JournalEntry &row = m_rows.at(ticket);
            attachments.append(
                {slotOf(row.id, result_tables::Part::Reply), reply.result, reply.reuseKey});
            for (const QString &secret : reply.quotedSecrets)
                noted = noted.and_then(
                    [&] { return m_database->noteQuotedSecret(row.caseName, secret); });
        }
        return noted.and_then(
            [&] { return result_tables::attach(m_database->file(), attachments); });
    };
    return m_database->store(rows, attachResults).map([this] {
        m_replies.clear();
        m_replyBytes = 0;
        for (const Ticket ticket : std::exchange(m_unstored, {})) {
            if (m_awaitingTarget.contains(ticket))
                m_awaitingTarget[ticket] = m_rows.at(ticket).id;
            if (m_rows.at(ticket).outcome != JournalEntry::running && !m_unsettled.contains(ticket))
                m_rows.erase(ticket);
        }
    });
}

Result<> JournalBacklog::storeLateTargets()
{
    for (auto each = m_lateTargets.begin(); each != m_lateTargets.end();
         each = m_lateTargets.erase(each)) {
        const auto setTarget = [this, &target = each->second](std::optional<JournalEntry> row) {
            // Meanwhile the row may have got its Evidence's subject, which counts for more.
            if (!row || !row->targetHash.isEmpty())
                return Result<>();
            row->target = target.path;
            row->targetHash = target.hash;
            return m_database->store({&*row});
        };
        if (Result<> stored =
                m_database->find(m_awaitingTarget.at(each->first)).and_then(setTarget);
            !stored)
            return stored;
        m_awaitingTarget.erase(each->first);
    }
    return {};
}

void JournalBacklog::planPruning()
{
    constexpr qint64 secondsBetweenPrunings = 600;
    const QDateTime oldest = QDateTime::currentDateTimeUtc().addDays(-m_retentionDays);
    if (m_retentionDays > 0
        && (!m_prunedBefore.isValid() || m_prunedBefore.secsTo(oldest) > secondsBetweenPrunings)) {
        m_prunedBefore = oldest;
        addChore(pruningChore, pruningOfRowsBefore(oldest));
    }
}

Result<> JournalBacklog::doChores()
{
    for (auto each = m_chores.begin(); each != m_chores.end();) {
        const Result<bool> hasMore = each->second(*m_database);
        if (!hasMore)
            return bridge::failure(hasMore.error());
        m_hasMoreToDo |= *hasMore;
        each = *hasMore ? std::next(each) : m_chores.erase(each);
    }
    return {};
}

JournalHealth JournalBacklog::health() const
{
    const auto count = [](const bridge::Text &pattern, qint64 number) {
        return number == 0 ? bridge::Text() : pattern.arg(QString::number(number));
    };
    const bridge::Text damage =
        m_setAsideAs.isEmpty()
            ? bridge::Text()
            : trText("The journal was damaged. It was set aside as %1, and a new one was begun.")
                  .arg(m_setAsideAs);
    return {m_problem,
            bridge::Text::join({damage, count(trText("Rows that were lost: %1."), m_lostRows),
                                count(trText("Replies that were lost: %1."), m_lostReplies)}),
            QFileInfo(m_file).size() / (1024 * bridge::limits::MiB), !m_replies.empty()};
}

} // namespace app
