#include "app/cases/evidence/case_archive.h"

#include "app/cases/evidence/intake.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/base/memory.h"

#include <QDir>

using namespace std::chrono_literals;
using bridge::Clock;
using bridge::ErrorCode;
using bridge::Result;
using bridge::Text;

namespace app {
namespace {

/// Returns a token that calls `onEnd` when its last copy is destroyed.
std::shared_ptr<void> tokenThatCalls(const std::function<void()> &onEnd)
{
    return std::shared_ptr<std::function<void()>>(new std::function(onEnd), [](auto *function) {
        (*function)();
        delete function;
    });
}

} // namespace

CaseArchive::CaseArchive(const rea::CaseFolders &folders)
    : m_folders(folders)
    , m_losses(folders.root)
    , m_worker({[this] { afterJob(); }, [this] { return whenResting(); },
                [this] { m_database.reset(); }})
{
}

void CaseArchive::post(const std::function<void()> &job)
{
    m_worker.post([this, job] {
        if (!m_hasBegun) {
            m_losses.load();
            m_hasBegun = true;
            takeInLeftFiles(*this, m_storedResets);
        }
        markUnsaved();
        job();
    });
}

void CaseArchive::afterJob()
{
    // Writes that come in a burst share one commit. After a failure, tries are further apart.
    const bool isFailing = !problem().isEmpty();
    if ((!isFailing && !m_worker.hasJobs()) || Clock::now() - m_lastTry >= (isFailing ? 2s : 100ms))
        std::ignore = storeBacklog();
    markUnsaved();
    m_waiters.removeIf([this](const Waiter &waiter) {
        const bool hasCome = !expectsUpTo(waiter.lastExpected);
        const bool isOver = hasCome || Clock::now() >= waiter.deadline;
        if (isOver)
            waiter.done(hasCome);
        return isOver;
    });
}

bool CaseArchive::whenResting()
{
    m_lastTry = {};
    afterJob();
    bridge::os::returnFreeMemory();
    return !m_backlog.empty() || !m_followUps.empty() || !m_waiters.isEmpty();
}

void CaseArchive::markUnsaved()
{
    const auto isSafeToMiss = [](const std::deque<Write> &writes) {
        return std::all_of(writes.begin(), writes.end(), std::mem_fn(&Write::isSafeToMiss));
    };
    m_losses.writeOut(expectsEvidence() || !isSafeToMiss(m_backlog) || !isSafeToMiss(m_followUps));
}

bool CaseArchive::expectsUpTo(quint64 number) const
{
    const std::lock_guard lock(m_mutex);
    return !m_expected.empty() && *m_expected.begin() <= number;
}

std::shared_ptr<void> CaseArchive::expectEvidence()
{
    const std::lock_guard lock(m_mutex);
    m_expected.insert(++m_lastExpected);
    return tokenThatCalls([this, number = m_lastExpected] {
        std::unique_lock ending(m_mutex);
        const bool wasOldest = *m_expected.begin() == number;
        m_expected.erase(number);
        ending.unlock();
        if (wasOldest)
            m_worker.post([] {});
    });
}

Task<> CaseArchive::flush(QObject *context)
{
    return futureOf<Result<>>([&](const auto &done) {
        run(
            context,
            [this] {
                Result<> stored = storeBacklog();
                markUnsaved();
                return stored;
            },
            done);
    });
}

QFuture<bool> CaseArchive::awaitEvidence(QObject *context)
{
    return futureOf<bool>([&](const auto &done) {
        const auto hasCome = std::make_shared<bool>();
        const auto notify = bridge::callbackOn(context, [hasCome, done] { done(*hasCome); });
        std::unique_lock lock(m_mutex);
        const Waiter waiter{Clock::now() + bridge::limits::saveWait, m_lastExpected,
                            [=](bool outcome) {
                                *hasCome = outcome;
                                notify();
                            }};
        lock.unlock();
        post([this, waiter] { m_waiters.append(waiter); });
    });
}

Task<> CaseArchive::settle(QObject *context)
{
    return awaitEvidence(context)
        .then([this, context](bool hasCome) {
            return hasCome
                       ? flush(context)
                       : failed({ErrorCode::TimedOut, trText("REA is busy, and has yet to give out "
                                                             "the Evidence of its latest calls.")});
        })
        .unwrap();
}

void CaseArchive::reset()
{
    post([this, resets = ++m_resets] { write({.resets = resets}); });
}

void CaseArchive::forget()
{
    m_samples.forget();
    m_database.reset();
    m_backlog.clear();
    m_followUps.clear();
    m_backlogBytes = 0;
    m_storedResets = m_resets;
    m_losses.forget(m_losses.untold().keys());
}

Result<> CaseArchive::moveAway(const QString &newRoot)
{
    return storeBacklog().and_then([&]() -> Result<> {
        markUnsaved();
        m_database.reset();
        if (QFileInfo::exists(m_folders.root) && !QDir().rename(m_folders.root, newRoot))
            return bridge::failure(ErrorCode::FileAccess,
                                   trText("Can't rename %1.").arg(m_folders.root));
        forget();
        return {};
    });
}

Result<> CaseArchive::erase()
{
    forget();
    if (!QDir(m_folders.root).removeRecursively())
        return bridge::failure(ErrorCode::FileAccess,
                               trText("Can't remove %1.").arg(m_folders.root));
    return {};
}

Text CaseArchive::problem() const
{
    const std::lock_guard lock(m_mutex);
    return m_problem;
}

bool CaseArchive::isOverloaded() const
{
    return m_backlogBytes > 256 * bridge::limits::MiB && !problem().isEmpty();
}

void CaseArchive::noteLoss(const Text &loss)
{
    m_losses.add(loss);
    post([] {});
    emit lost(loss);
}

bridge::Notice CaseArchive::untoldLoss()
{
    const LossNotes::Losses losses = m_losses.untold();
    if (losses.isEmpty())
        return {};
    return {Text::join(losses.values()), [this, names = losses.keys()] {
                m_losses.forget(names);
                post([] {});
            }};
}

CaseArchive::Status CaseArchive::status() const
{
    return {m_folders, problem(), m_hasBegun ? std::optional(m_losses.untold()) : std::nullopt};
}

void CaseArchive::takeTurn(QObject *owner,
                           const std::function<void(const std::shared_ptr<void> &)> &done)
{
    // Holding the token here keeps another thread from ending the turn before we listen for that.
    std::shared_ptr<void> turn = m_turn.lock();
    if (turn && owner != m_turnOwner) {
        connect(
            this, &CaseArchive::turnEnded, owner, [=, this] { takeTurn(owner, done); },
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
        return;
    }
    if (!turn)
        m_turn = turn = tokenThatCalls([this] { emit turnEnded(); });
    m_turnOwner = owner;
    done(turn);
}

void CaseArchive::write(Write change)
{
    m_backlogBytes += change.batch.bytes();
    m_backlog.push_back(std::move(change));
}

Result<EvidenceDatabase *> CaseArchive::database()
{
    if (const Result<> stored = storeBacklog(); !stored && !m_backlog.empty())
        return bridge::failure(stored.error());
    return storedDatabase();
}

Result<EvidenceDatabase *> CaseArchive::storedDatabase()
{
    return openDatabase().map([this] { return m_database.get(); });
}

Result<> CaseArchive::openDatabase()
{
    if (m_database)
        return {};
    auto opened = EvidenceDatabase::open(m_folders.store);
    if (!opened && opened.error().code() == ErrorCode::BadFormat) {
        setDatabaseAside();
        opened = EvidenceDatabase::open(m_folders.store);
    }
    if (!opened)
        return bridge::failure(opened.error());
    m_database = std::move(*opened);
    return {};
}

void CaseArchive::setDatabaseAside()
{
    m_database.reset();
    const QString name = SqliteFile::setAside(m_folders.store);
    if (name.isEmpty())
        return;
    emit beganNewFile();
    noteLoss(
        trText(
            "The file with the case's Evidence and edits was damaged, so the case has begun a new "
            "one. The damaged file is now %1.")
            .arg(name));
}

Result<> CaseArchive::storeBacklog()
{
    constexpr size_t mostInOneCommit = 256;
    Result<> done;
    while (done && !m_backlog.empty()) {
        const size_t count = std::min(m_backlog.size(), mostInOneCommit);
        done = storeBatches(count);
        if (!done && done.error().code() == ErrorCode::BadFormat) {
            setDatabaseAside();
            done = storeBatches(count);
        }
        for (size_t index = 0; done && index < count; ++index) {
            Write &oldest = m_backlog.front();
            m_backlogBytes -= std::exchange(oldest.batch, {}).bytes();
            if (oldest.then)
                m_followUps.push_back(std::move(oldest));
            m_backlog.pop_front();
        }
    }
    if (const Result<> followedUp = runFollowUps(); done)
        done = followedUp;
    m_lastTry = Clock::now();

    const Text now = done ? Text() : done.error();
    std::unique_lock lock(m_mutex);
    const bool hasChanged = std::exchange(m_problem, now) != now;
    lock.unlock();
    if (hasChanged)
        emit problemChanged();
    return done;
}

Result<> CaseArchive::runFollowUps()
{
    for (; !m_followUps.empty(); m_followUps.pop_front()) {
        if (Result<> done = m_followUps.front().then(); !done)
            return done;
    }
    return {};
}

/// Stores the Evidence of the oldest writes in one commit, each in the era in which REA made it.
Result<> CaseArchive::storeBatches(size_t count)
{
    const auto end = m_backlog.begin() + static_cast<qsizetype>(count);
    int resets = m_storedResets;
    for (auto each = m_backlog.begin(); each != end; ++each)
        resets = std::max(resets, each->resets);
    if (resets == m_storedResets && std::all_of(m_backlog.begin(), end, [](const Write &each) {
            return each.batch.isEmpty() && !each.rows;
        }))
        return {};
    QByteArrayList forked;
    const auto storeAll = [&](qint64 storedEra) {
        const qint64 firstEra = storedEra - m_storedResets;
        Result<> done = m_database->beginEra(firstEra + resets);
        for (auto each = m_backlog.begin(); done && each != end; ++each) {
            done = m_database->store(each->batch, firstEra + each->resets)
                       .and_then([&](const QByteArrayList &ids) {
                           forked += ids;
                           return each->rows ? each->rows(m_database->file()) : Result<>();
                       });
        }
        return done;
    };
    return openDatabase()
        .and_then([&] {
            return m_database->inTransaction(
                [&] { return m_database->currentEra().and_then(storeAll); });
        })
        .map([&] {
            m_storedResets = resets;
            if (std::any_of(m_backlog.begin(), end,
                            [](const Write &each) { return !each.batch.records.isEmpty(); }))
                emit storedRecords();
            for (const QByteArray &id : std::as_const(forked))
                noteLoss(trText("Two REAs have each changed the unknown %1. The case goes on with "
                                "the longer history, and the other is only in what Save Evidence "
                                "writes. Check that unknown.")
                             .arg(QString::fromUtf8(id)));
        });
}

} // namespace app
