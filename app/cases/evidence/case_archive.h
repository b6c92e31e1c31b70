#pragma once

#include "app/cases/evidence/evidence_database.h"
#include "app/cases/evidence/loss_notes.h"
#include "app/cases/samples/sample_book.h"
#include "app/core/serial_worker.h"
#include "app/core/task.h"
#include "app/rea/launch/case_launch.h"
#include "bridge/base/clock.h"
#include "bridge/model/evidence_keeper.h"
#include <set>

namespace app {

/// All that one case keeps in its state folder, for all its REAs. One worker thread reads and
/// writes those files, in the order in which it was asked. What can't be written stays in memory,
/// and is tried again until it can. The signals come from any thread.
class CaseArchive : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::CaseArchive)

public:
    struct Write
    {
        EvidenceBatch batch;
        int resets = 0; ///< What `resets` gave when REA made this Evidence.
        /// It writes to the other tables, in the same commit.
        std::function<bridge::Result<>(SqliteFile &)> rows;
        /// It runs once the batch is stored, and is tried again if it fails.
        std::function<bridge::Result<>()> then;
        bool isSafeToMiss = false; ///< If the host ends first, nobody need be told.
    };

    struct Status
    {
        rea::CaseFolders folders;
        bridge::Text problem;
        /// It is missing until the archive's first job, and the files say what was lost until then.
        std::optional<LossNotes::Losses> losses;
    };

    explicit CaseArchive(const rea::CaseFolders &folders);

    // Any thread may call these, and they don't block.

    const rea::CaseFolders &folders() const { return m_folders; }
    void post(const std::function<void()> &job);
    /// Does `work` on the worker's thread, and gives its value to `done` on `context`'s.
    template <typename Work, typename Done>
    void run(QObject *context, Work work, Done done)
    {
        const auto value = std::make_shared<std::optional<std::invoke_result_t<Work>>>();
        post([value, work, notify = bridge::callbackOn(context, [value, done] {
                               done(*std::exchange(*value, {}));
                           })] {
            value->emplace(work());
            notify();
        });
    }

    /// Returns a token that says, while it lives, that Evidence is on its way here.
    std::shared_ptr<void> expectEvidence();
    /// Stores what has been written so far, and says whether that worked.
    Task<> flush(QObject *context);
    /// Waits for the Evidence that is on its way now. Gives false if that takes too long.
    QFuture<bool> awaitEvidence(QObject *context);
    bool expectsEvidence() const { return expectsUpTo(std::numeric_limits<quint64>::max()); }
    /// Like `flush`, but after `awaitEvidence`.
    Task<> settle(QObject *context);
    /// Sets aside all the Evidence that REA has made until now.
    void reset();
    int resets() const { return m_resets; }

    /// Why writes fail just now. It is empty if they don't.
    bridge::Text problem() const;
    /// Whether so much waits for the disk that REA should make no more.
    bool isOverloaded() const;
    void noteLoss(const bridge::Text &loss);
    bridge::Notice untoldLoss();
    Status status() const;
    /// Its functions say which thread may call them.
    SampleBook &samples() { return m_samples; }
    /// Whether it has had a job.
    bool hasBegun() const { return m_hasBegun; }

    /// Only one REA at a time may change the case's unknowns, or their histories would fork.
    /// `done` gets a token that keeps the turn for `owner`, at once or when the others have dropped
    /// theirs. Only the bridge's thread may call this.
    void takeTurn(QObject *owner, const std::function<void(const std::shared_ptr<void> &)> &done);

    // Only a job may call these.

    void write(Write change);
    /// Stores what has been written so far.
    bridge::Result<> storeBacklog();
    /// Returns the database, with all that has been written so far in it.
    bridge::Result<EvidenceDatabase *> database();
    /// Returns the database, even if it lacks what can't be stored just now.
    bridge::Result<EvidenceDatabase *> storedDatabase();
    /// These two delete or rename the case's state folder, and forget what is in memory.
    bridge::Result<> erase();
    bridge::Result<> moveAway(const QString &newRoot);

signals:
    void problemChanged();
    void lost(const bridge::Text &loss);
    void turnEnded();
    /// Emitted when new records are on the disk.
    void storedRecords();
    /// Emitted when a damaged database has been set aside.
    void beganNewFile();

private:
    struct Waiter
    {
        bridge::Clock::time_point deadline;
        quint64 lastExpected = 0;
        std::function<void(bool hasCome)> done;
    };

    /// Whether Evidence with this number or a lower one is still on its way.
    bool expectsUpTo(quint64 number) const;
    void afterJob();
    bool whenResting();
    void markUnsaved();
    bridge::Result<> openDatabase();
    bridge::Result<> storeBatches(size_t count);
    bridge::Result<> runFollowUps();
    void setDatabaseAside();
    void forget();

    const rea::CaseFolders m_folders;
    LossNotes m_losses;
    SampleBook m_samples{*this};
    std::atomic<int> m_resets = 0;
    std::atomic<qint64> m_backlogBytes = 0;
    std::atomic<bool> m_hasBegun = false;
    mutable std::mutex m_mutex;
    // The mutex guards these three.
    bridge::Text m_problem;
    std::set<quint64> m_expected;
    quint64 m_lastExpected = 0;

    std::weak_ptr<void> m_turn;
    const QObject *m_turnOwner = nullptr;

    // Only the worker's thread uses these.
    std::unique_ptr<EvidenceDatabase> m_database;
    std::deque<Write> m_backlog;
    std::deque<Write> m_followUps; ///< Their batches are stored, and their `then` has yet to work.
    int m_storedResets = 0;
    bridge::Clock::time_point m_lastTry;
    QList<Waiter> m_waiters;

    SerialWorker m_worker; ///< It is last, so that its jobs finish before the rest is destroyed.
};

} // namespace app
