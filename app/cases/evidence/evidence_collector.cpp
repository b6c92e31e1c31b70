#include "app/cases/evidence/evidence_collector.h"

#include "app/cases/evidence/evidence_files.h"
#include "app/cases/evidence/intake.h"
#include "bridge/base/fixed_limits.h"

#include <QFile>

using namespace std::chrono_literals;
using bridge::ErrorCode;
using bridge::Message;
using bridge::Result;
using bridge::Text;
using Unknowns = app::rea::EvidenceUse::Unknowns;

namespace app {

/// A debt that is destroyed unpaid is noted as a loss, whichever way the work on it has ended.
class EvidenceCollector::Debt
{
    Q_DISABLE_COPY_MOVE(Debt)

public:
    Debt(CaseArchive &archive, const QString &tool, int resets,
         const std::shared_ptr<void> &expected, const std::shared_ptr<void> &turn)
        : m_archive(archive)
        , m_tool(tool.left(100))
        , m_resets(resets)
        , m_expected(expected)
        , m_turn(turn)
    {
    }

    ~Debt()
    {
        if (!m_isPaid)
            m_archive.noteLoss(
                trText(
                    "The Evidence of one or more recent calls of %1 couldn't be saved, because REA "
                    "no longer gave it out. Make those calls again if you need it.")
                    .arg(m_tool));
    }

    /// Returns a debt for one record of the same call. `isSure` says that REA has made that record,
    /// and hasn't merely mentioned its id.
    DebtPtr forRecord(const QByteArray &id, bool isSure) const
    {
        auto debt = std::make_shared<Debt>(m_archive, m_tool, m_resets, m_expected, m_turn);
        debt->m_id = id;
        debt->m_isSure = isSure;
        return debt;
    }

    const QByteArray &id() const { return m_id; }
    void pay() { m_isPaid = true; }
    void endTurn() { m_turn.reset(); }

    // The archive's thread runs these.

    /// `fetching` is the id of a record that is being fetched already.
    Leftovers payFromReply(const QByteArray &reply, const QByteArray &fetching, Holdings &holdings)
    {
        rea::ReplyEvidence found = rea::ReplyEvidence::read(reply);
        found.mentioned.removeOne(fetching);
        found.mentioned.removeOne(found.ownId);
        store(found.record, found.revision, holdings);
        Leftovers left = debtsFor(found.mentioned, holdings);
        if (!found.ownId.isEmpty() && found.ownId != fetching)
            left.toFetch.prepend(forRecord(found.ownId, true));
        return left;
    }

    Leftovers payFromFetch(const QByteArray &reply, Holdings &holdings)
    {
        using Outcome = rea::FetchedRecord::Outcome;
        const rea::FetchedRecord fetched = rea::FetchedRecord::read(reply);
        pay();
        if (fetched.outcome == Outcome::Found && fetched.record.info.id == m_id) {
            store(fetched.record, {}, holdings);
            return debtsFor(fetched.record.info.links, holdings);
        }
        if (fetched.outcome == Outcome::NoSuchMethod)
            return {.needingOtherWay = {forRecord(m_id, m_isSure)}};
        if (fetched.outcome == Outcome::NotHeld && !m_isSure)
            return {};
        return {.toExport = {forRecord(m_id, m_isSure)}};
    }

    void payFromExport(const Holdings &holdings)
    {
        if (!m_isSure || holdings.records.contains(m_id))
            pay();
    }

private:
    void store(const std::optional<rea::Record> &record,
               const std::optional<rea::Revision> &revision, Holdings &holdings)
    {
        EvidenceBatch batch;
        if (record) {
            batch.add(*record);
            holdings.add(record->info);
        }
        if (revision) {
            batch.revisions.append(*revision);
            holdings.revisions.insert(revision->digest);
        }
        if (!batch.isEmpty())
            m_archive.write({batch, m_resets});
        pay();
    }

    Leftovers debtsFor(QByteArrayList ids, const Holdings &holdings) const
    {
        constexpr qsizetype mostFetched = 256;
        ids.removeIf([&holdings](const QByteArray &id) { return holdings.records.contains(id); });
        if (ids.size() > mostFetched)
            return {.toExport = {forRecord({}, false)}};
        Leftovers left;
        for (const QByteArray &id : std::as_const(ids))
            left.toFetch.append(forRecord(id, false));
        return left;
    }

    CaseArchive &m_archive;
    const QString m_tool;
    const int m_resets;
    const std::shared_ptr<void> m_expected;
    std::shared_ptr<void> m_turn;
    QByteArray m_id;
    bool m_isSure = false;
    std::atomic<bool> m_isPaid = false;
};

EvidenceCollector::EvidenceCollector(QString owner, CaseArchive &archive, ReaTools &tools,
                                     std::shared_ptr<Holdings> holdings)
    : m_owner(std::move(owner))
    , m_archive(archive)
    , m_tools(tools)
    , m_holdings(std::move(holdings))
    , m_resets(archive.resets())
{
    m_retry.setSingleShot(true);
    m_retry.callOnTimeout(this, [this] {
        m_mustExport = true;
        goOn();
    });
    // This REA may still hold some of what was in the damaged file.
    connect(&archive, &CaseArchive::beganNewFile, this, [this] {
        m_archive.post([held = m_holdings] { *held = {}; });
        m_mustExport = true;
        goOn();
    });
}

void EvidenceCollector::noteCleared()
{
    // A later export would succeed without what these debts are for.
    if (!m_problem.isEmpty())
        m_toExport.clear();
    m_archive.post([holdings = m_holdings] { *holdings = {}; });
}

void EvidenceCollector::collect(const Message &call, const rea::EvidenceUse &use,
                                const Message &reply, const std::shared_ptr<void> &turn)
{
    if (m_isStopped || m_tools.traitsOf(call.name).isReadOnly)
        return;
    m_hasChanged = true;
    m_resets = m_archive.resets();
    const auto newDebt = [&] {
        return std::make_shared<Debt>(m_archive, call.name, m_resets, m_archive.expectEvidence(),
                                      turn);
    };

    if (rea::mayNameEvidence(reply.bytes)) {
        const DebtPtr debt = newDebt();
        // This request reaches REA before the client's next call, which may keep it busy for long.
        const QByteArray fetching = rea::idAtEndOf(reply.bytes);
        if (!fetching.isEmpty()) {
            m_toFetch.prepend(debt->forRecord(fetching, true));
            fetchNext();
        }
        read([debt, bytes = reply.bytes, fetching, holdings = m_holdings] {
            return debt->payFromReply(bytes, fetching, *holdings);
        });
    }

    const bool wasCutShort = reply.bytes.isEmpty();
    if (use.readsFiles || use.unknowns == Unknowns::AddedOnRequest
        || use.unknowns == Unknowns::MaybeAdded
        || (use.unknowns == Unknowns::Changed && wasCutShort)) {
        const DebtPtr debt = newDebt();
        if (wasCutShort)
            debt->pay(); // Nobody was answered, so nothing can be lost.
        if (use.readsFiles) {
            m_toExport.append(debt);
            m_mustExport = true;
        } else {
            exportIfUnknownsAreNew(debt);
        }
    }
    goOn();
}

void EvidenceCollector::read(const std::function<Leftovers()> &job)
{
    ++m_jobs;
    m_archive.run(this, job, [this](const Leftovers &left) {
        --m_jobs;
        if (m_isStopped)
            return;
        m_toFetch += left.toFetch;
        Debts toExport = left.toExport;
        if (!left.needingOtherWay.isEmpty())
            (m_tools.doWithoutResources() ? m_toFetch : toExport) += left.needingOtherWay;
        m_toExport += toExport;
        m_mustExport |= !toExport.isEmpty();
        goOn();
    });
}

void EvidenceCollector::fetchNext()
{
    // The host may have only so many requests of its own open, and needs some for other things.
    constexpr int mostAtOnce = 16;
    while (m_fetches < mostAtOnce && !m_toFetch.isEmpty()) {
        const DebtPtr debt = m_toFetch.takeFirst();
        ++m_fetches;
        m_tools.fetchRecord(debt->id(), [this, debt](const Result<QByteArray> &reply) {
            --m_fetches;
            if (!m_isStopped)
                read([debt, bytes = reply.value_or(QByteArray()), holdings = m_holdings] {
                    return debt->payFromFetch(bytes, *holdings);
                });
        });
    }
}

void EvidenceCollector::exportIfUnknownsAreNew(const DebtPtr &debt)
{
    ++m_jobs;
    m_tools.countRevisions().then([this, debt](qint64 count) {
        --m_jobs;
        read([debt, count, holdings = m_holdings] {
            if (count != holdings->revisions.size())
                return Leftovers{.toExport = {debt}};
            debt->pay();
            return Leftovers();
        });
    });
}

void EvidenceCollector::exportAll()
{
    m_isExporting = true;
    m_exportBegan = bridge::Clock::now();
    m_mustExport = m_hasChanged = false;
    m_inExport = std::exchange(m_toExport, {});
    m_retry.stop();
    const QString file = evidence_files::newExportPath(m_archive.folders().evidence, m_owner);
    m_tools.exportEvidence(file).then(
        [this, file, resets = m_resets](const Result<bool> &hasEvidence) {
            // A file that couldn't be taken in stays until REA has written all of it again.
            const QString replaced =
                hasEvidence == true ? std::exchange(m_unreadExport, file) : QString();
            const auto takeIn = [=, &archive = m_archive, debts = m_inExport, owner = m_owner,
                                 holdings = m_holdings] {
                if (!replaced.isEmpty())
                    QFile::remove(replaced);
                if (hasEvidence == false)
                    QFile::remove(file);
                return hasEvidence
                    .and_then([&](bool isWritten) {
                        return isWritten ? takeInExport(archive, file, owner, resets, *holdings)
                                         : Result<>();
                    })
                    .map([&] {
                        for (const DebtPtr &debt : debts)
                            debt->payFromExport(*holdings);
                    });
            };
            m_archive.run(this, takeIn, [this, file](const Result<> &taken) {
                if (taken && m_unreadExport == file)
                    m_unreadExport.clear();
                onExported(taken);
            });
        });
}

void EvidenceCollector::onExported(const Result<> &taken)
{
    const Debts debts = std::exchange(m_inExport, {});
    m_isExporting = false;
    if (m_isStopped)
        return;
    // An export that is too large won't get smaller, so what only it could have given is lost.
    if (taken || taken.error().code() == ErrorCode::TooLarge) {
        m_retry.setInterval(0);
        setProblem({});
    } else {
        for (const DebtPtr &debt : debts)
            debt->endTurn();
        m_toExport += debts;
        m_hasChanged = true;
        m_retry.start(
            std::clamp<std::chrono::milliseconds>(2 * m_retry.intervalAsDuration(), 1s, 1min));
        setProblem(taken.error());
    }
    goOn();
}

void EvidenceCollector::setProblem(const Text &problem)
{
    if (std::exchange(m_problem, problem) != problem)
        emit problemChanged();
}

void EvidenceCollector::save(const std::function<void()> &done)
{
    m_waiting.append(done);
    m_mustExport |= m_hasChanged;
    goOn();
}

void EvidenceCollector::goOn()
{
    if (m_isStopped)
        return;
    fetchNext();
    if (m_mustExport && !m_isExporting)
        exportAll();
    if (isBusy() || m_waiting.isEmpty())
        return;
    m_archive.flush(this).then([waiting = std::exchange(m_waiting, {})](const Result<> &) {
        for (const std::function<void()> &done : waiting)
            done();
    });
}

void EvidenceCollector::stop()
{
    // A debt names its own loss. With none, nobody knows what the export would have found.
    // One that a forced stop has only just cut short was a mere precaution.
    const bool hasOverrun =
        m_isExporting && bridge::Clock::now() - m_exportBegan > bridge::limits::saveWait / 2;
    const bool hasExportFailed = !m_problem.isEmpty() || hasOverrun;
    if (!std::exchange(m_isStopped, true) && hasExportFailed && m_toExport.isEmpty()
        && m_inExport.isEmpty())
        m_archive.noteLoss(
            Text::join({trText("REA ended before it had exported its Evidence. The case has each "
                               "record that a reply named, but may lack others."),
                        m_problem}));
    m_retry.stop();
    m_toFetch.clear();
    m_toExport.clear();
    m_inExport.clear();
    m_waiting.clear();
}

} // namespace app
