#pragma once

#include "app/core/serial_worker.h"
#include "app/core/task.h"
#include "app/journal/journal_backlog.h"
#include "bridge/base/clock.h"

#include <condition_variable>
#include <future>
#include <thread>

namespace bridge {
class Log;
} // namespace bridge

namespace app {

/// Writes a host's rows and their replies into the journal, on a thread of its own. Any thread may
/// add rows, and never waits for the disk. Rows that can't be stored are tried again, and only
/// dropped when too many wait.
class JournalWriter : public QObject
{
    Q_OBJECT

public:
    using Ticket = JournalBacklog::Ticket;

    /// The log's secrets are redacted in the journal too.
    JournalWriter(QString file, bridge::Log &log);
    /// Waits until the remaining rows are stored.
    ~JournalWriter() override;

    const QString &file() const { return m_file; }

    /// Adds a row that isn't a call's.
    void add(JournalEntry entry);
    /// Adds a call's row. `request` is the message that holds its arguments. If their `masking`
    /// isn't known yet, they get the stricter one until `settle` is called.
    Ticket addCall(JournalEntry entry, const QByteArray &request, std::optional<Masking> masking);
    void settle(Ticket ticket, Masking masking);
    void update(Ticket ticket, CallUpdate change);
    /// Like `update`, for a call's end if its target takes long to work out. The rest is stored at
    /// once.
    void updateAndFindTarget(Ticket ticket, CallUpdate change,
                             const std::function<bridge::Target()> &findTarget);
    /// Has a chore done once the rows so far are stored, unless one of this name is still due.
    void addChore(const QString &name, const Chore &chore);
    /// Has the rows that are older than this removed, now and from time to time. 0 keeps them all.
    void setRetention(int days);

    /// Finishes when the rows so far have been stored, or have failed to be. The first flush also
    /// marks the calls that an earlier host left running.
    QFuture<bool> flush(QObject *context);
    /// Like `flush`, but also waits for the chores, however long that
    /// takes.
    QFuture<bool> finishChores(QObject *context);

    /// Only the thread that owns the writer may call this.
    const JournalHealth &health() const { return m_health; }

signals:
    void healthChanged();

private:
    /// The writer's thread runs it.
    using Change = std::function<void(JournalBacklog &backlog, const bridge::Redactor &redactor)>;

    struct Waiter
    {
        std::shared_ptr<std::promise<void>> promise;
        bool waitsForChores = false;
        bridge::Clock::time_point waitsForTargetsUntil;
    };

    std::shared_future<void> addWaiter(bool waitsForChores);
    // The caller of these three holds the mutex.
    bool hasRoomFor(const QByteArray &message);
    void enqueue(Change change);
    void wake();

    // The writer's thread runs these.
    void run();
    void report(const JournalHealth &health);

    const QString m_file;
    bridge::Log &m_log;
    JournalHealth m_health;
    JournalHealth m_reported; ///< Only the writer's thread uses this.

    std::mutex m_mutex; ///< It guards the members from here to the thread.
    std::condition_variable m_wakeUp;
    std::vector<Change> m_changes;
    qint64 m_changeBytes = 0;
    qint64 m_droppedRows = 0;
    qint64 m_droppedReplies = 0;
    Ticket m_lastTicket = 0;
    int m_retentionDays = 0;
    qsizetype m_targetsDue = 0;
    std::vector<Waiter> m_waiters;
    bool m_isAsleep = false;
    bool m_isStopping = false;
    std::thread m_thread;

    std::optional<SerialWorker> m_targetFinder{std::in_place, SerialWorker::Hooks()};
};

} // namespace app
