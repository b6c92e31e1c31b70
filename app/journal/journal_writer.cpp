#include "app/journal/journal_writer.h"

#include "app/journal/stored_arguments.h"
#include "app/rea/replies.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/log/log.h"
#include "bridge/process/os.h"

#include <QFile>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::Result;

namespace app {
namespace {

/// Rows that follow each other closely share one commit, which keeps a busy host's cost low.
constexpr auto pauseAfterCommit = 20ms;
/// After this long with nothing to do, the file is closed, or a failed commit is tried again.
constexpr auto restTime = 2s;
constexpr size_t mostWaitingChanges = 100'000;
constexpr qint64 mostWaitingBytes = 128 * bridge::limits::MiB;
constexpr size_t mostUnstoredRows = 10'000;

void setArguments(JournalEntry &row, StoredArguments arguments)
{
    row.arguments = std::move(arguments.text);
    row.areArgumentsCut = arguments.isCut;
}

} // namespace

JournalWriter::JournalWriter(QString file, bridge::Log &log)
    : m_file(std::move(file))
    , m_log(log)
{
}

JournalWriter::~JournalWriter()
{
    {
        const std::lock_guard lock(m_mutex);
        m_isStopping = true;
    }
    m_wakeUp.notify_one();
    if (m_thread.joinable())
        m_thread.join();
}

void JournalWriter::add(JournalEntry entry)
{
    addCall(std::move(entry), {}, Masking::ByShape);
}

JournalWriter::Ticket JournalWriter::addCall(JournalEntry entry, const QByteArray &request,
                                             std::optional<Masking> masking)
{
    const std::lock_guard lock(m_mutex);
    if (m_changes.size() < mostWaitingChanges)
        enqueue({m_lastTicket + 1, Change::Kind::Add, std::move(entry), request, masking});
    else
        ++m_dropped;
    return ++m_lastTicket;
}

void JournalWriter::update(Ticket ticket, JournalEntry result, const QByteArray &reply)
{
    if (!reply.isEmpty())
        result.replyBytes = reply.size();
    // A row that has begun must end, so this may pass the limit by the calls that are running.
    const std::lock_guard lock(m_mutex);
    if (m_changes.size() < 2 * mostWaitingChanges)
        enqueue({ticket, Change::Kind::Update, std::move(result), reply});
}

void JournalWriter::settle(Ticket ticket, Masking masking)
{
    const std::lock_guard lock(m_mutex);
    if (m_changes.size() < 2 * mostWaitingChanges)
        enqueue({.ticket = ticket, .kind = Change::Kind::Settle, .masking = masking});
}

/// The caller holds the mutex.
void JournalWriter::enqueue(Change change)
{
    if (m_changeBytes + change.message.size() > mostWaitingBytes)
        change.message.clear();
    m_changeBytes += change.message.size();
    m_changes.push_back(std::move(change));
    if (m_isAsleep || !m_thread.joinable())
        wake();
}

/// The caller holds the mutex. The thread starts with the first work, so a host that has none pays
/// nothing.
void JournalWriter::wake()
{
    m_isAsleep = false;
    try {
        if (!m_thread.joinable())
            m_thread = std::thread([this] { run(); });
    } catch (const std::system_error &) {
        m_flushes.clear(); // No thread can be had just now. The rows wait for the next attempt.
    }
    m_wakeUp.notify_one();
}

void JournalWriter::setRetention(int days)
{
    const std::lock_guard lock(m_mutex);
    if (std::exchange(m_retentionDays, days) != days) {
        m_flushes.push_back(std::make_shared<std::promise<void>>());
        wake();
    }
}

QFuture<bool> JournalWriter::flush(QObject *context)
{
    auto promise = std::make_shared<std::promise<void>>();
    const std::shared_future<void> stored = promise->get_future();
    {
        const std::lock_guard lock(m_mutex);
        m_flushes.push_back(std::move(promise));
        wake();
    }
    return inBackground(context,
                        [stored] { return stored.wait_for(10s) == std::future_status::ready; });
}

void JournalWriter::run()
{
    bridge::os::useEnglishMessages();
    std::unique_lock lock(m_mutex);
    const auto isUrgent = [this] { return m_isStopping || !m_flushes.empty(); };
    const auto hasWork = [&] { return isUrgent() || !m_changes.empty(); };
    for (bool isLast = false; !isLast;) {
        m_isAsleep = true;
        const bool isResting = !m_database && m_unstored.empty();
        const bool isWoken =
            m_wakeUp.wait_for(lock, isResting ? std::chrono::seconds(1h) : restTime, hasWork);
        m_isAsleep = false;
        isLast = m_isStopping;
        std::vector<Change> changes = std::exchange(m_changes, {});
        const auto flushes = std::exchange(m_flushes, {});
        const int retentionDays = m_retentionDays;
        m_changeBytes = 0;
        lock.unlock();

        const bridge::Redactor redactor = m_log.redactor();
        for (Change &change : changes)
            apply(change, redactor);
        changes.clear();
        storeUnstored(retentionDays);
        for (const auto &flush : flushes)
            flush->set_value();
        if (!isWoken || isLast)
            m_database.reset();

        lock.lock();
        m_wakeUp.wait_for(lock, pauseAfterCommit, isUrgent);
    }
}

void JournalWriter::apply(Change &change, const bridge::Redactor &redactor)
{
    JournalEntry &given = change.entry;
    given.target = withoutCredentials(given.target, Masking::ByShape, redactor);
    if (change.kind == Change::Kind::Add)
        return addRow(change, redactor);
    const auto found = m_rows.find(change.ticket);
    if (found == m_rows.end())
        return;

    JournalEntry &row = found->second;
    if (change.kind == Change::Kind::Settle) {
        if (auto byShape = m_unsettled.extract(change.ticket);
            byShape && change.masking == Masking::ByShape)
            setArguments(row, std::move(byShape.mapped()));
    } else {
        row.outcome = given.outcome;
        row.errorCode = given.errorCode;
        row.durationMs = given.durationMs;
        row.detail = withoutCredentials(given.detail, Masking::ByShape, redactor);
        row.replyBytes = given.replyBytes;
        row.evidenceId = rea::evidenceIdIn(change.message);
        if (!given.target.isEmpty()) {
            row.target = given.target;
            row.targetHash = given.targetHash;
        }
    }
    m_unstored.insert(change.ticket);
}

void JournalWriter::addRow(Change &change, const bridge::Redactor &redactor)
{
    if (!m_reported.problem.isEmpty() && m_unstored.size() >= mostUnstoredRows) {
        const std::lock_guard lock(m_mutex);
        ++m_dropped;
        return;
    }
    JournalEntry &row = m_rows[change.ticket] = std::move(change.entry);
    if (row.isCall())
        setArguments(row, StoredArguments::of(change.message,
                                              change.masking.value_or(Masking::ByShapeAndName),
                                              redactor));
    if (!change.masking)
        m_unsettled[change.ticket] =
            StoredArguments::of(change.message, Masking::ByShape, redactor);
    row.detail = withoutCredentials(row.detail, Masking::ByShape, redactor);
    m_unstored.insert(change.ticket);
}

void JournalWriter::storeUnstored(int retentionDays)
{
    if (!QFile::exists(m_file)) {
        m_database.reset(); // Someone may have deleted the file while it was open.
        if (m_unstored.empty())
            return;
    }
    Result<> stored = tryToStore(retentionDays);
    if (!stored && stored.error().code() == bridge::ErrorCode::BadFormat) {
        setAside();
        stored = tryToStore(retentionDays);
    }
    if (!stored)
        m_database.reset();
    report(stored ? bridge::Text() : stored.error());
}

Result<> JournalWriter::tryToStore(int retentionDays)
{
    if (!m_database) {
        Result<std::unique_ptr<JournalDatabase>> opened = JournalDatabase::open(m_file);
        if (!opened)
            return bridge::failure(opened.error());
        m_database = std::move(*opened);
    }
    Result<> done = m_hasInterruptedOldCalls ? Result<>() : m_database->interruptRunning();
    m_hasInterruptedOldCalls = done.has_value();

    constexpr qint64 secondsBetweenPrunings = 600;
    const QDateTime oldest = QDateTime::currentDateTimeUtc().addDays(-retentionDays);
    if (done && retentionDays > 0
        && (!m_prunedBefore.isValid() || m_prunedBefore.secsTo(oldest) > secondsBetweenPrunings))
        done = m_database->removeBefore(oldest).map([&] { m_prunedBefore = oldest; });
    if (!done || m_unstored.empty())
        return done;

    QList<JournalEntry *> rows;
    for (const Ticket ticket : m_unstored)
        rows.append(&m_rows.at(ticket));
    return m_database->store(rows).map([this] {
        for (const Ticket ticket : std::exchange(m_unstored, {})) {
            if (m_rows.at(ticket).outcome != JournalEntry::running && !m_unsettled.contains(ticket))
                m_rows.erase(ticket);
        }
    });
}

/// Renames a damaged file, so that its rows can still be recovered and a new one can be started.
void JournalWriter::setAside()
{
    m_database.reset();
    if (const QString name = SqliteFile::setAside(m_file); !name.isEmpty())
        m_setAsideAs = name;
}

void JournalWriter::report(const bridge::Text &problem)
{
    std::unique_lock lock(m_mutex);
    const qint64 dropped = m_dropped;
    lock.unlock();
    const JournalHealth now{
        problem,
        bridge::Text::join(
            {m_setAsideAs.isEmpty()
                 ? bridge::Text()
                 : trText(
                       "The journal was damaged. It was set aside as %1, and a new one was begun.")
                       .arg(m_setAsideAs),
             dropped == 0 ? bridge::Text()
                          : trText("Rows that were lost: %1.").arg(QString::number(dropped))})};
    if (std::exchange(m_reported, now) == now)
        return;
    QMetaObject::invokeMethod(
        this,
        [this, now] {
            m_health = now;
            emit healthChanged();
        },
        Qt::QueuedConnection);
}

} // namespace app
