#pragma once

#include "app/core/task.h"
#include "app/journal/journal_database.h"
#include "app/journal/journal_health.h"
#include "app/journal/stored_arguments.h"

#include <condition_variable>
#include <future>
#include <map>
#include <set>
#include <thread>

namespace bridge {
class Log;
} // namespace bridge

namespace app {

/// Writes a host's rows into the journal, on a thread of its own. Any thread may add rows, and
/// never waits for the disk. Rows that can't be stored are tried again, and only dropped when too
/// many wait.
class JournalWriter : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::JournalWriter)

public:
    /// Names a row while it may still change. It is never 0.
    using Ticket = quint64;

    /// The log's secrets are redacted in the journal too.
    JournalWriter(QString file, bridge::Log &log);
    /// Waits until the remaining rows are stored.
    ~JournalWriter() override;

    /// Adds a row that isn't a call's.
    void add(JournalEntry entry);
    /// Adds a call's row. `request` is the message that holds its arguments. If their `masking`
    /// isn't known yet, they get the stricter one until `settle` is called.
    Ticket addCall(JournalEntry entry, const QByteArray &request, std::optional<Masking> masking);
    void settle(Ticket ticket, Masking masking);
    /// Updates a call's row with the outcome, the error code and the duration in `result`, and
    /// with its target if it has one. Only the size and the Evidence id of `reply` are kept.
    void update(Ticket ticket, JournalEntry result, const QByteArray &reply);
    /// Has the rows that are older than this removed, now and from time to time. 0 keeps them all.
    void setRetention(int days);
    /// Finishes when the rows so far have been stored, or have failed to be. The first flush also
    /// marks the calls that an earlier host left running.
    QFuture<bool> flush(QObject *context);

    /// Only the thread that owns the writer may call this.
    const JournalHealth &health() const { return m_health; }

signals:
    void healthChanged();

private:
    struct Change
    {
        enum class Kind { Add, Update, Settle };

        Ticket ticket = 0;
        Kind kind = Kind::Add;
        JournalEntry entry;
        QByteArray message; ///< The request, or for an update the reply.
        std::optional<Masking> masking;
    };

    void enqueue(Change change);
    void wake();

    // The writer's thread runs these.
    void run();
    void apply(Change &change, const bridge::Redactor &redactor);
    void addRow(Change &change, const bridge::Redactor &redactor);
    void storeUnstored(int retentionDays);
    bridge::Result<> tryToStore(int retentionDays);
    void setAside();
    void report(const bridge::Text &problem);

    const QString m_file;
    bridge::Log &m_log;
    JournalHealth m_health;

    std::mutex m_mutex; ///< It guards the members from here to the thread.
    std::condition_variable m_wakeUp;
    std::vector<Change> m_changes;
    qint64 m_changeBytes = 0;
    qint64 m_dropped = 0;
    Ticket m_lastTicket = 0;
    int m_retentionDays = 0;
    std::vector<std::shared_ptr<std::promise<void>>> m_flushes;
    bool m_isAsleep = false;
    bool m_isStopping = false;
    std::thread m_thread;

    // Only the writer's thread uses these.
    std::unique_ptr<JournalDatabase> m_database;
    std::map<Ticket, JournalEntry> m_rows; ///< The rows that may change, or aren't stored yet.
    /// The arguments, masked by shape alone, of each call whose masking isn't settled.
    std::map<Ticket, StoredArguments> m_unsettled;
    std::set<Ticket> m_unstored;
    bool m_hasInterruptedOldCalls = false;
    QDateTime m_prunedBefore;
    QString m_setAsideAs;
    JournalHealth m_reported;
};

} // namespace app
