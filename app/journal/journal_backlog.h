#pragma once

#include "app/journal/journal_database.h"
#include "app/journal/journal_health.h"
#include "app/journal/result_tables.h"
#include "app/journal/stored_arguments.h"
#include "bridge/protocol/sample.h"

#include <map>
#include <set>

namespace app {

/// How a call has ended, or what its target is now.
struct CallUpdate
{
    /// It has the outcome, the error code, the duration, the detail, whether the reply was reused
    /// and whether the tool reaches out. Its target counts only if it has one.
    JournalEntry entry;
    QByteArray reply;
    bool keepsReply = false; ///< If not, only the reply's size and its Evidence id are kept.
    QByteArray reuseKey;
    bool awaitsTarget = false; ///< `setLateTarget` will follow.
};

/// Does a short step of some long work on the journal, and gives whether any is left. New rows are
/// stored between the steps.
using Chore = std::function<bridge::Result<bool>(JournalDatabase &journal)>;

/// The rows that may still change or that have yet to be stored, and the chores. Only the thread of
/// a `JournalWriter` uses it, and its functions block.
class JournalBacklog
{
    DECLARE_TR_TEXT(app::JournalBacklog)

public:
    /// Names a row while it may still change. It is never 0.
    using Ticket = quint64;

    explicit JournalBacklog(QString file)
        : m_file(std::move(file))
    {
    }

    // `JournalWriter` says what these do.

    void add(Ticket ticket, JournalEntry entry, const QByteArray &request,
             std::optional<Masking> masking, const bridge::Redactor &redactor);
    void settle(Ticket ticket, Masking masking);
    void update(Ticket ticket, CallUpdate change, const bridge::Redactor &redactor);
    void setLateTarget(Ticket ticket, const bridge::Target &target,
                       const bridge::Redactor &redactor);
    void addChore(const QString &name, const Chore &chore) { m_chores.try_emplace(name, chore); }
    void setRetention(int days);

    /// Stores the rows that have changed, and does a step of each chore.
    void store();
    void closeFile() { m_database.reset(); }
    /// Counts what was given up before it came here.
    void noteLost(qint64 rows, qint64 replies);

    /// Whether its file is closed, and nothing waits to be tried again.
    bool isResting() const
    {
        return !m_database && m_unstored.empty() && m_lateTargets.empty() && m_chores.empty();
    }
    /// Whether `store` has another step to do straight away.
    bool hasMoreToDo() const { return m_hasMoreToDo; }
    JournalHealth health() const;

private:
    struct Reply
    {
        StoredResult result;
        QByteArray reuseKey;
        QStringList quotedSecrets;
    };

    void keepReply(Ticket ticket, const CallUpdate &change, const bridge::Redactor &redactor);
    void forgetStoredIds();
    bridge::Result<> tryToStore();
    bridge::Result<> storeRows();
    bridge::Result<> storeLateTargets();
    void planPruning();
    bridge::Result<> doChores();

    const QString m_file;
    std::unique_ptr<JournalDatabase> m_database;
    std::map<Ticket, JournalEntry> m_rows;
    /// The arguments, masked by shape alone, of each call whose masking isn't settled.
    std::map<Ticket, StoredArguments> m_unsettled;
    std::set<Ticket> m_unstored;
    /// The rows that await a late target, with their ids once they are stored.
    std::map<Ticket, qint64> m_awaitingTarget;
    std::map<Ticket, bridge::Target> m_lateTargets;
    std::map<Ticket, Reply> m_replies;
    qint64 m_replyBytes = 0;

    std::map<QString, Chore> m_chores;
    bool m_hasMoreToDo = false;
    bool m_hasInterruptedOldCalls = false;
    int m_retentionDays = 0;
    QDateTime m_prunedBefore;

    bridge::Text m_problem;
    QString m_setAsideAs;
    qint64 m_lostRows = 0;
    qint64 m_lostReplies = 0;
};

} // namespace app
