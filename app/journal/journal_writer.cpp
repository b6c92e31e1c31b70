#include "app/journal/journal_writer.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/base/memory.h"
#include "bridge/log/log.h"
#include "bridge/process/os.h"

using namespace std::chrono_literals;
using bridge::Redactor;

namespace app {
namespace {

/// Rows that follow each other closely share one commit, which keeps a busy host's cost low.
constexpr auto pauseAfterCommit = 20ms;
/// After this long with nothing to do, the file is closed, or a failed commit is tried again.
constexpr auto restTime = 2s;
constexpr size_t mostWaitingChanges = 100'000;
constexpr qint64 mostWaitingBytes = 512 * bridge::limits::MiB;

} // namespace

JournalWriter::JournalWriter(QString file, bridge::Log &log)
    : m_file(std::move(file))
    , m_log(log)
{
}

JournalWriter::~JournalWriter()
{
    m_targetFinder.reset();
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
    const Ticket ticket = ++m_lastTicket;
    if (m_changes.size() >= mostWaitingChanges) {
        ++m_droppedRows;
        return ticket;
    }
    enqueue([ticket, masking, entry = std::move(entry),
             kept = hasRoomFor(request) ? request : QByteArray()](JournalBacklog &backlog,
                                                                  const Redactor &redactor) {
        backlog.add(ticket, entry, kept, masking, redactor);
    });
    return ticket;
}

void JournalWriter::update(Ticket ticket, CallUpdate change)
{
    if (!change.reply.isEmpty())
        change.entry.replyBytes = change.reply.size();
    // A row that has begun must end, so this may pass the limit by the calls that are running.
    const std::lock_guard lock(m_mutex);
    if (m_changes.size() >= 2 * mostWaitingChanges)
        return;
    if (!hasRoomFor(change.reply)) {
        change.reply.clear();
        m_droppedReplies += std::exchange(change.keepsReply, false) ? 1 : 0;
    }
    enqueue([ticket, change = std::move(change)](JournalBacklog &backlog,
                                                 const Redactor &redactor) mutable {
        backlog.update(ticket, std::move(change), redactor);
    });
}

void JournalWriter::updateAndFindTarget(Ticket ticket, CallUpdate change,
                                        const std::function<bridge::Target()> &findTarget)
{
    change.awaitsTarget = true;
    update(ticket, std::move(change));
    {
        const std::lock_guard lock(m_mutex);
        ++m_targetsDue;
    }
    m_targetFinder->post([this, ticket, findTarget] {
        const bridge::Target target = findTarget();
        const std::lock_guard lock(m_mutex);
        --m_targetsDue;
        enqueue([=](JournalBacklog &backlog, const Redactor &redactor) {
            backlog.setLateTarget(ticket, target, redactor);
        });
    });
}

void JournalWriter::settle(Ticket ticket, Masking masking)
{
    const std::lock_guard lock(m_mutex);
    if (m_changes.size() < 2 * mostWaitingChanges)
        enqueue(
            [=](JournalBacklog &backlog, const Redactor &) { backlog.settle(ticket, masking); });
}

void JournalWriter::addChore(const QString &name, const Chore &chore)
{
    const std::lock_guard lock(m_mutex);
    if (m_changes.size() < mostWaitingChanges)
        enqueue([=](JournalBacklog &backlog, const Redactor &) { backlog.addChore(name, chore); });
}

void JournalWriter::setRetention(int days)
{
    const std::lock_guard lock(m_mutex);
    if (std::exchange(m_retentionDays, days) != days)
        enqueue([days](JournalBacklog &backlog, const Redactor &) { backlog.setRetention(days); });
}

bool JournalWriter::hasRoomFor(const QByteArray &message)
{
    if (m_changeBytes + message.size() > mostWaitingBytes)
        return false;
    m_changeBytes += message.size();
    return true;
}

void JournalWriter::enqueue(Change change)
{
    m_changes.push_back(std::move(change));
    if (m_isAsleep || !m_thread.joinable())
        wake();
}

/// The thread starts with the first work, so a host that has none pays nothing.
void JournalWriter::wake()
{
    m_isAsleep = false;
    try {
        if (!m_thread.joinable())
            m_thread = std::thread([this] { run(); });
    } catch (const std::system_error &) {
        m_waiters.clear(); // No thread can be had just now. The rows wait for the next attempt.
    }
    m_wakeUp.notify_one();
}

std::shared_future<void> JournalWriter::addWaiter(bool waitsForChores)
{
    // Most files are hashed in a moment. A huge one mustn't hold up those who read the journal.
    const Waiter waiter{std::make_shared<std::promise<void>>(), waitsForChores,
                        bridge::Clock::now() + 1s};
    std::shared_future<void> done = waiter.promise->get_future();
    const std::lock_guard lock(m_mutex);
    m_waiters.push_back(waiter);
    wake();
    return done;
}

QFuture<bool> JournalWriter::flush(QObject *context)
{
    return inBackground(context, [stored = addWaiter(false)] {
        return stored.wait_for(10s) == std::future_status::ready;
    });
}

QFuture<bool> JournalWriter::finishChores(QObject *context)
{
    return inBackground(context, [done = addWaiter(true)] {
        done.wait();
        return true;
    });
}

void JournalWriter::run()
{
    bridge::os::useEnglishMessages();
    JournalBacklog backlog(m_file);
    std::vector<Waiter> waiting;
    std::unique_lock lock(m_mutex);
    const auto isUrgent = [this] { return m_isStopping || !m_waiters.empty(); };
    const auto hasWork = [&] {
        return isUrgent() || !m_changes.empty() || !waiting.empty() || backlog.hasMoreToDo();
    };
    for (bool isLast = false; !isLast;) {
        m_isAsleep = true;
        const bool isWoken = m_wakeUp.wait_for(
            lock, backlog.isResting() ? std::chrono::seconds(1h) : restTime, hasWork);
        m_isAsleep = false;
        isLast = m_isStopping;
        std::vector<Change> changes = std::exchange(m_changes, {});
        waiting.insert(waiting.end(), m_waiters.begin(), m_waiters.end());
        m_waiters.clear();
        backlog.noteLost(std::exchange(m_droppedRows, 0), std::exchange(m_droppedReplies, 0));
        const bool areTargetsDue = m_targetsDue > 0;
        m_changeBytes = 0;
        lock.unlock();

        const Redactor redactor = m_log.redactor();
        for (Change &change : changes)
            std::exchange(change, {})(backlog, redactor);
        backlog.store();
        report(backlog.health());
        std::erase_if(waiting, [&](const Waiter &waiter) {
            const bool mustWait =
                (waiter.waitsForChores && backlog.hasMoreToDo())
                || (areTargetsDue && bridge::Clock::now() < waiter.waitsForTargetsUntil);
            const bool isOver = !mustWait || isLast;
            if (isOver)
                waiter.promise->set_value();
            return isOver;
        });
        if (!isWoken) {
            backlog.closeFile();
            bridge::os::returnFreeMemory();
        }

        lock.lock();
        m_wakeUp.wait_for(lock, pauseAfterCommit, isUrgent);
    }
}

void JournalWriter::report(const JournalHealth &health)
{
    if (std::exchange(m_reported, health) == health)
        return;
    QMetaObject::invokeMethod(
        this,
        [this, health] {
            m_health = health;
            emit healthChanged();
        },
        Qt::QueuedConnection);
}

} // namespace app
