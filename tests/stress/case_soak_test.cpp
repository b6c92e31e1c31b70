#include "probes.h"
#include "support/cases.h"

#include <QDir>
#include <QElapsedTimer>
#include <QRandomGenerator>
#include <QSaveFile>

#include <csignal>

namespace {

const QStringList soakedCases{"one", "two"};

/// A connector in a case. Each numbers its requests from 1, so their ids clash all the time, and
/// checks that whatever it hears is about a call of its own.
class CaseVisitor
{
public:
    CaseVisitor(const Sandbox &box, const QString &name, bool isOtherKind)
        : caseName(name)
    {
        m_process.setProcessEnvironment(box.environment);
        m_process.start(BRIDGE_PROGRAM, {"connect", "--case", name});
        m_open.insert(0, {});
        m_process.write(rpc("initialize", 0,
                            {{"protocolVersion", isOtherKind ? "2025-06-18" : "2025-11-25"},
                             {"capabilities", QJsonObject()},
                             {"clientInfo", QJsonObject{{"name", "soak"}, {"version", "1"}}}})
                        + '\n');
    }

    int call(const QString &tool, const QJsonObject &arguments = {})
    {
        m_open.insert(++m_lastId, arguments);
        m_process.write(toolCall(tool, m_lastId, arguments) + '\n');
        return m_lastId;
    }

    /// Returns the arguments of the call that it has cancelled, if one was open.
    QJsonObject cancel()
    {
        if (m_open.isEmpty() || m_open.lastKey() == 0)
            return {};
        const int id = m_open.lastKey();
        m_cancelled.insert(id);
        m_process.write(rpc("notifications/cancelled", QJsonValue::Undefined, {{"requestId", id}})
                        + '\n');
        return m_open.take(id);
    }

    /// Reads until this request is answered, or with no id until all are. Returns its result.
    QJsonValue await(int id = -1)
    {
        REQUIRE(eventually(
            [&] {
                while (m_process.canReadLine())
                    hear(parseJson(m_process.readLine()));
                return hasExited() || (id < 0 ? m_open.isEmpty() : !m_open.contains(id));
            },
            60s));
        return m_results.take(id);
    }

    void leave(bool isKilled)
    {
        if (isKilled)
            m_process.kill();
        else
            m_process.closeWriteChannel();
    }
    bool hasExited() const { return m_process.state() == QProcess::NotRunning; }

    const QString caseName;
    bool isLeaving = false;
    /// The subjects that REA has confirmed since the last look, and when.
    QMap<QString, QElapsedTimer> analysed;

private:
    void hear(const QJsonValue &message)
    {
        CAPTURE(message);
        if (message["method"] == "notifications/tools/list_changed")
            return;
        const bool isProgress = message["method"].isString();
        const int id = (isProgress ? message["params"]["progressToken"] : message["id"]).toInt(-1);
        REQUIRE((m_open.contains(id) || m_cancelled.contains(id)));
        if (isProgress || !m_open.contains(id))
            return;
        const QJsonValue subject = m_open.take(id).value("subject");
        const QJsonValue result = message["result"]["structuredContent"];
        m_results.insert(id, result);
        if (!result.isObject())
            return;
        REQUIRE(resultIn(result)["subject"] == subject);
        if (subject.isString())
            analysed[subject.toString()].start();
    }

    QProcess m_process;
    int m_lastId = 0;
    QMap<int, QJsonObject> m_open;
    QSet<int> m_cancelled;
    QMap<int, QJsonValue> m_results;
};

/// Clients come, work, give up and go at random, while REAs and the host are stopped and killed,
/// and the disk fills up.
class CaseSoak
{
public:
    explicit CaseSoak(int seed)
        : m_host(withReaTools(seed % 2 == 0 ? "6.10.1" : "3.1.0", {{"MAX_SESSIONS", "6"}}),
                 TestHost::Start::Later)
        , m_random(seed)
    {
        useFaultyDisk(m_host);
        m_host.start();
        for (const QString &name : soakedCases)
            addCase(m_host, name);
    }

    void step()
    {
        std::erase_if(m_visitors, [](const auto &visitor) { return visitor->hasExited(); });
        const int dice = m_random.bounded(100);
        if (m_visitors.empty() || (dice < 20 && m_visitors.size() < 4))
            return join();
        CaseVisitor &visitor = *m_visitors.at(m_random.bounded(int(m_visitors.size())));
        if (dice < 82 && !visitor.isLeaving)
            act(visitor);
        else if (dice < 93)
            checkEveryone();
        else if (dice < 94)
            fillDisk();
        else
            disturb(dice - 94);
    }

    void finish()
    {
        settle();
        leaveAll();
        restartHost();
        for (const QString &name : soakedCases) {
            TestChat chat(m_host, m_host.path(name));
            chat.ask(toolCall("whoami", 1)); // It may be told of a loss.
            const QStringList restored = chat.subjects();
            CHECK((m_confirmed[name] - QSet(restored.begin(), restored.end())).isEmpty());
        }
        checkRecords();
        m_host.signal(SIGTERM);
        CHECK(m_host.exitCode() == 0);
        CHECK_FALSE(column(report(m_host, {"journal"}), "outcome").contains("running"));
        for (const QString &note : QDir(m_host.path()).entryList({"*.started"}))
            CHECK(eventually([&note] { return !isAlive(note.section('.', 0, 0).toLongLong()); }));
        for (const QString &kind : column(report(m_host, {"journal", "--events"}), "kind"))
            ++tally[kind];
    }

    QMap<QString, int> tally;

private:
    void join()
    {
        m_visitors.push_back(std::make_unique<CaseVisitor>(m_host, soakedCases[m_random.bounded(2)],
                                                           m_random.bounded(8) == 0));
    }

    QString gate() const { return m_host.path(QString("gate-%1").arg(m_gate)); }
    QString newSubject() { return QString("subject-%1").arg(++m_subjects); }

    void act(CaseVisitor &visitor)
    {
        const int dice = m_random.bounded(100);
        if (dice < 40) {
            visitor.call("analyze_function", {{"subject", newSubject()}});
        } else if (dice < 55) {
            visitor.call("analyze_function", {{"subject", newSubject()}, {"until", gate()}});
        } else if (dice < 70) {
            visitor.cancel();
        } else if (dice < 76) {
            visitor.call(dice % 2 == 0 ? "close_binary" : "open_binary", {{"path", "sample"}});
        } else if (dice < 81) {
            rescueAndRetry(visitor);
        } else {
            visitor.leave(dice % 2 == 0);
            visitor.isLeaving = true;
            ++tally["left"];
        }
    }

    /// Gives up on a call that REA is working on, and has this client or a new one try it again.
    void rescueAndRetry(CaseVisitor &visitor)
    {
        settle();
        const QJsonObject arguments{{"subject", newSubject()}, {"until", gate()}};
        if (!visitor.await(visitor.call("whoami")).isObject())
            return;
        visitor.call("analyze_function", arguments);
        const auto anyCall = [this](const std::function<bool(const QJsonValue &)> &holds) {
            const QJsonArray sessions = command(m_host, {{"command", "sessions"}}).toArray();
            return std::any_of(sessions.begin(), sessions.end(),
                               [&](const QJsonValue &each) { return holds(each["call"]); });
        };
        REQUIRE(eventually([&] {
            return anyCall([](const QJsonValue &call) { return call["progress"].isDouble(); });
        }));
        CaseVisitor *retrier = &visitor;
        if (m_random.bounded(2) == 0) {
            visitor.cancel();
        } else {
            visitor.leave(true);
            visitor.isLeaving = true;
            retrier =
                m_visitors
                    .emplace_back(std::make_unique<CaseVisitor>(m_host, visitor.caseName, false))
                    .get();
        }
        REQUIRE(eventually([&] {
            return anyCall([](const QJsonValue &call) { return call["rescued"].toBool(); });
        }));
        retrier->call("analyze_function", arguments);
        ++tally["retried"];
    }

    /// Lets every slow call end, and reads all the replies.
    void settle()
    {
        writeFile(gate(), {});
        ++m_gate;
        for (const auto &visitor : m_visitors) {
            visitor->await();
            m_answered[visitor->caseName].insert(std::exchange(visitor->analysed, {}));
        }
    }

    void checkEveryone()
    {
        settle();
        QHash<qint64, QString> caseOfRea;
        for (const auto &visitor : m_visitors) {
            const qint64 pid =
                visitor->isLeaving ? 0 : visitor->await(visitor->call("whoami"))["pid"].toInteger();
            REQUIRE((pid == 0 || caseOfRea.value(pid, visitor->caseName) == visitor->caseName));
            caseOfRea.insert(pid, visitor->caseName);
        }
        checkRecords();
    }

    /// Checks that what was once on disk still is: the saved Evidence, and each settled row.
    void checkRecords()
    {
        for (const QString &name : soakedCases) {
            const QStringList now = savedSubjects(m_host, name);
            const QSet<QString> saved(now.begin(), now.end());
            const QStringList noLongerSaved = (m_seenSaved[name] - saved).values();
            const QStringList neverSaved = (m_confirmed[name] - saved).values();
            CAPTURE(name, noLongerSaved, neverSaved);
            CHECK(noLongerSaved.isEmpty());
            REQUIRE(neverSaved.isEmpty());
            m_seenSaved[name] = saved;
        }
        QHash<qint64, QJsonValue> settled;
        for (const QJsonValue row : report(m_host, {"journal"}).toArray()) {
            if (row["outcome"] != "running")
                settled.insert(row["id"].toInteger(), row);
        }
        for (const auto &[id, row] : m_settled.asKeyValueRange())
            REQUIRE(settled.value(id) == row);
        m_settled = settled;
    }

    /// Whatever is answered while the disk is full must be stored once it has room again.
    void fillDisk()
    {
        setDiskFull(m_host, true);
        for (const auto &visitor : m_visitors) {
            if (!visitor->isLeaving) {
                visitor->call("analyze_function", {{"subject", newSubject()}});
                visitor->call("close_binary", {{"snapshot_path", "snapshot.json"}});
            }
        }
        settle();
        setDiskFull(m_host, false);
        confirmAnswers(0ms);
        checkRecords();
        ++tally["filled"];
    }

    /// Notes that the answers which are at least this old must never be lost.
    void confirmAnswers(std::chrono::milliseconds age)
    {
        for (const auto &[name, answers] : m_answered.asKeyValueRange()) {
            for (const auto &[subject, since] : answers.asKeyValueRange()) {
                if (since.elapsed() >= age.count())
                    m_confirmed[name] += subject;
            }
        }
    }

    void disturb(int how)
    {
        const QJsonArray sessions = command(m_host, {{"command", "sessions"}}).toArray();
        const QJsonValue victim =
            sessions.isEmpty() ? QJsonValue() : sessions[m_random.bounded(int(sessions.size()))];
        const bool isViolent = how >= 3;
        if (isViolent) {
            confirmAnswers(isSanitized ? 5s : 1s);
            // Other tests can stall the disk for a while, which is no fault of the bridge's.
            QSaveFile probe(m_host.path("probe"));
            REQUIRE((probe.open(QIODevice::WriteOnly) && probe.write("x") == 1 && probe.commit()));
        }
        if (how == 0) {
            restartHost();
        } else if (how == 3) {
            // The connectors are gone first, as they would start a host of their own.
            leaveAll();
            m_host.signal(SIGKILL);
            m_host.exitCode();
            m_host.start();
        } else if (victim.isObject()) {
            m_host.cli(QStringList{how == 1 ? "restart" : "kill", victim["id"].toString()}
                       + QStringList(isViolent ? 1 : 0, "--force"));
            if (how != 1) // Its connector exits, and we can't tell which one that is.
                leaveAll();
        }
        // Only what was answered in the last second before a forced end may be lost.
        if (isViolent) {
            settle();
            m_answered.clear();
            checkRecords();
        }
        ++tally[QString("disturbed %1").arg(how)];
    }

    void leaveAll()
    {
        for (const auto &visitor : m_visitors) {
            visitor->leave(true);
            REQUIRE(eventually([&visitor] { return visitor->hasExited(); }));
        }
        m_visitors.clear();
    }

    void restartHost()
    {
        settle();
        m_host.restart();
        const QStringList outcomes = column(report(m_host, {"journal"}), "outcome");
        confirmAnswers(0ms);
        CHECK_FALSE(outcomes.contains("running"));
    }

    TestHost m_host;
    QRandomGenerator m_random;
    std::vector<std::unique_ptr<CaseVisitor>> m_visitors;
    int m_gate = 0;
    int m_subjects = 0;
    QMap<QString, QMap<QString, QElapsedTimer>> m_answered; ///< These are by case, and by subject.
    /// By case, the subjects that must have been saved.
    QMap<QString, QSet<QString>> m_confirmed;
    QMap<QString, QSet<QString>> m_seenSaved;
    QHash<qint64, QJsonValue> m_settled;
};

} // namespace

TEST_CASE(
    "a soak of cases mixes up no clients, loses nothing that was saved, and leaves no process")
{
    const int seed = fromEnvironment("SOAK_SEED", 1) + GENERATE(0, 1);
    const int steps = fromEnvironment("SOAK_SESSIONS", 2000) / 4;
    CAPTURE(seed, steps);
    CaseSoak soak(seed);
    for (int step = 0; step < steps; ++step)
        soak.step();
    soak.finish();
    qInfo() << soak.tally;
    for (const char *done : {"handed_over", "restored", "retried", "left", "filled"})
        CHECK((steps < 500 || soak.tally.contains(done)));
}
