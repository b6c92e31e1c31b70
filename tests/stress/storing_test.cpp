// A case's Evidence outlives a kill at any step of storing it, and a full disk.

#include "probes.h"
#include "support/cases.h"

#include <QDir>

#include <csignal>

namespace {

struct CaseOnFaultyDisk : TestHost
{
    explicit CaseOnFaultyDisk(const QString &version = "3.1.0")
        : TestHost(withReaTools(version), Start::Later)
        , folder(addCase(*this))
    {
        useFaultyDisk(*this);
    }

    QJsonValue shown() const { return report(*this, {"case", "show", "one"}); }

    /// Makes a call over HTTP, and returns whether it was answered. A connector won't do here, as
    /// it would start another host in place of a dead one.
    bool tryCall(const QString &tool, const QJsonObject &arguments)
    {
        if (m_session.isEmpty())
            m_session = post(initialize())
                            .toLower()
                            .split('\n')
                            .filter("mcp-session-id:")
                            .value(0)
                            .mid(15)
                            .trimmed()
                            .toLatin1();
        return post(toolCall(tool, 1, arguments)).contains("structuredContent");
    }

    /// Has one host after another do `work` and stop, and kills each a step later than the last,
    /// until one gets through. `check` runs after each. Returns the number of steps.
    int killAtEachStep(const std::function<void(int step)> &work,
                       const std::function<void()> &check)
    {
        for (int step = 1;; step += isSanitized ? 7 : 1) {
            CAPTURE(step);
            start();
            writeFile(path("bridge/cases.fatal"), QByteArray(step, ' '));
            m_session.clear();
            work(step);
            if (process.state() != QProcess::NotRunning)
                signal(SIGTERM);
            const bool hasSurvived = exitCode() == 0;
            QFile::remove(path("bridge/cases.fatal"));
            check();
            if (hasSurvived)
                return step;
        }
    }

    QString folder;

private:
    QString post(const QByteArray &body) const
    {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, endpoint.port);
        socket.write(endpoint.serialize("POST /mcp/cases/one", body,
                                        {{"connection", "close"}, {"mcp-session-id", m_session}}));
        REQUIRE(eventually([&] { return socket.state() == QAbstractSocket::UnconnectedState; }));
        return socket.readAll();
    }

    QByteArray m_session;
};

} // namespace

TEST_CASE("a host that is killed at any step of storing loses nothing that it had, and nothing in "
          "silence")
{
    CaseOnFaultyDisk host;
    QStringList answered;
    QStringList kept;
    int unknownsAnswered = 0;
    int unknownsKept = 0;
    const auto work = [&](int step) {
        const QString plain = QString("plain %1").arg(step);
        const QString exported = QString("exported %1").arg(step);
        answered = kept;
        unknownsAnswered = unknownsKept;
        if (host.tryCall("analyze_function", {{"subject", plain}}))
            answered << plain;
        if (host.tryCall("trace_feature", {{"subject", exported},
                                           {"question", exported},
                                           {"unknown_registry_approved", true}})) {
            answered << exported;
            ++unknownsAnswered;
        }
    };
    const auto check = [&] {
        const QStringList saved = savedSubjects(host);
        const auto hasAll = [&saved](const QStringList &wanted) {
            return std::all_of(wanted.begin(), wanted.end(),
                               [&saved](const QString &each) { return saved.contains(each); });
        };
        const QJsonValue shown = host.shown();
        const int unknowns = shown["evidence"][0]["unknowns"].toInt();
        CAPTURE(answered, saved, shown);
        REQUIRE((hasAll(kept) && unknowns >= unknownsKept));
        REQUIRE(((hasAll(answered) && unknowns >= unknownsAnswered) || shown["loss"].isString()));
        REQUIRE(shown["problem"].isNull());
        kept = saved;
        unknownsKept = unknowns;
        // Each host's losses are checked by themselves.
        QDir state(host.path("bridge/cases/one"));
        for (const QString &note : state.entryList({"loss-*"}))
            state.remove(note);
    };
    CHECK(host.killAtEachStep(work, check) > 10);
    CHECK(QSet(kept.begin(), kept.end()).contains(QSet(answered.begin(), answered.end())));
}

TEST_CASE("a host that is killed at any step of migrating a case loses none of it")
{
    CaseOnFaultyDisk host;
    const auto work = [&host](int) {
        QDir(host.path("bridge/cases/one")).removeRecursively();
        plantFirstFormat(host);
        host.cli({"case", "evidence", "one", "all.json", "--force"});
    };
    const auto check = [&host] {
        REQUIRE(savedSubjects(host) == QStringList{"first", "second", "side by side"});
        const QJsonValue shown = host.shown();
        REQUIRE(shown["evidence"][0]["unknowns"] == 1);
        REQUIRE(shown["target"] == host.folder + "/sample");
        REQUIRE(shown["loss"].toString().contains("The latest Evidence wasn't saved"));
    };
    CHECK(host.killAtEachStep(work, check) > 10);
}

TEST_CASE("a program that is killed at any step of migrating the journal loses none of it")
{
    CaseOnFaultyDisk host;
    host.set({{"$FAULTY_FOLDER", host.path("bridge/journal")}});
    int step = 1;
    for (;; step += isSanitized ? 7 : 1) {
        CAPTURE(step);
        QDir(host.path("bridge/journal")).removeRecursively();
        QDir(host.path("bridge/cases")).removeRecursively();
        const QJsonArray rows = plantFirstJournal(host);
        writeFile(host.path("bridge/journal.fatal"), QByteArray(step, ' '));
        host.launch(BRIDGE_PROGRAM, {"search", "first"});
        const bool hasSurvived = host.exitCode() == 0;
        QFile::remove(host.path("bridge/journal.fatal"));
        REQUIRE(column(report(host, {"search", "first"}), "id") == column(rows, "id").mid(1, 1));
        REQUIRE(column(report(host, {"journal", "--events"}), "time") == column(rows, "time"));
        if (hasSurvived)
            break;
    }
    CHECK(step > 5);
}

TEST_CASE(
    "on a full disk, replies wait in memory until there is room, and a stop says if they are lost")
{
    CaseOnFaultyDisk host;
    host.set({{"$FAULTY_FOLDER", host.path("bridge/journal")}});
    host.start();
    TestChat chat(host, host.folder);
    chat.analyze("needle before");
    report(host, {"search", "needle"});
    writeFile(host.path("bridge/journal.full"), {});
    chat.analyze("needle meanwhile");
    REQUIRE(eventually([&] { return host.cli({"status"}).out.contains("disk is full"); }));
    CHECK(host.cli({"note", "add", "x", "--case", "one"}).code == 1);
    QFile::remove(host.path("bridge/journal.full"));
    CHECK(column(report(host, {"search", "needle"}), "excerpt")
          == QStringList{"needle meanwhile", "needle before"});

    writeFile(host.path("bridge/journal.full"), {});
    chat.analyze("lost");
    const CommandResult stopped = host.cli({"stop"});
    CHECK(stopped.code == 1);
    CHECK(stopped.err.contains("The latest replies aren't in the journal"));
    host.exitCode();
}

TEST_CASE("on a full disk, Evidence waits in memory, and a stop says what it couldn't save")
{
    CaseOnFaultyDisk host(GENERATE("3.1.0", "6.11.0"));
    host.start();
    TestChat chat(host, host.folder);
    chat.analyze("before");
    savedSubjects(host);
    setDiskFull(host, true);
    const QString id = chat.analyze("meanwhile");
    REQUIRE(eventually([&] { return host.cli({"status"}).out.contains("disk is full"); }));
    CHECK(report(host, {"status"})["healthy"] == false);
    CHECK(host.shown()["save_problem"].toString().contains("disk is full"));
    const CommandResult partly = host.cli({"case", "evidence", "one", "part.json"});
    CHECK(partly.code == 1);
    CHECK(partly.err.contains("lacks the case's latest Evidence"));
    CHECK(partly.err.contains("disk is full"));
    CHECK(readFile(host.path("part.json")).contains("before"));
    CHECK(errorOf(chat.ask(toolCall("reset_investigation", 1))).contains("this call would clear"));
    CHECK(chat.call("compare_functions", {{"evidence_ids", QJsonArray{id}}})["evidence_id"]
              .isString());

    SECTION("it is stored once there is room, even if REA has died by then")
    {
        host.cli({"case", "evidence", "one", "again.json"}); // This waits for the last record.
        chat.ask(toolCall("die", 2));
        setDiskFull(host, false);
        CHECK(eventually([&] { return report(host, {"status"})["healthy"] == true; }));
        // The export for the refused reset has failed, and REA has died before the next try.
        CHECK(errorOf(chat.ask(toolCall("whoami", 3))).contains("ended before it had exported"));
        CHECK(chat.subjects() == QStringList{"before", "meanwhile"});
        CHECK(host.cli({"stop"}).code == 0);
        CHECK(host.exitCode() == 0);
    }
    SECTION("its loss is told, though there was no room to say so")
    {
        const CommandResult stopped = host.cli({"stop"});
        CHECK(stopped.code == 1);
        CHECK(stopped.err.contains("The case one has work that isn't saved"));
        host.exitCode();
        host.start();
        CHECK(errorOf(chat.ask(toolCall("whoami", 2)))
                  .contains("The bridge ended before it had saved"));
        setDiskFull(host, false);
        CHECK(chat.subjects() == QStringList{"before"});
    }
}
