#include "rea/fake.h"
#include "test_desktop.h"

#include <QDir>
#include <QRandomGenerator>
#include <QThread>
#include <sys/stat.h>

TEST_CASE("an answer from the bridge's thread comes once, on ours, and never to the dead")
{
    TestDesktop ui(fakeRea());
    McpSession session(ui.endpoint);
    bridge::BridgeService &bridge = ui.host.bridge();
    QRandomGenerator random(1);
    std::atomic<int> elsewhere = 0;
    const auto checkThread = [&elsewhere, ours = QThread::currentThread()] {
        elsewhere += QThread::currentThread() == ours ? 0 : 1;
    };

    for (int round = 0; round < 100; ++round) {
        constexpr int questions = 20;
        std::array<std::unique_ptr<QObject>, questions> askers;
        std::array<int, questions> answers{};
        int released = 0;
        for (int at = 0; at < questions; ++at) {
            askers[at] = std::make_unique<QObject>();
            // What a callback holds may be a widget's, so it must die on our thread too.
            const std::shared_ptr<void> held(nullptr, [&](void *) {
                checkThread();
                ++released;
            });
            const auto done = [&, at, held](const auto &) {
                checkThread();
                ++answers[at];
            };
            if (at % 3 == 0)
                bridge.askServer(session.id, "ping", {}, askers[at].get()).then(done);
            else if (at % 3 == 1)
                bridge.sessionDetail(session.id, askers[at].get()).then(done);
            else
                bridge.keepAlive(session.id, round % 2 == 0, askers[at].get()).then(done);
            if (random.bounded(2) == 0)
                askers[at].reset();
        }
        session.call("open_binary", {{"path", QString::number(round)}});
        REQUIRE(eventually([&] { return released == questions; }));
        for (int at = 0; at < questions; ++at)
            REQUIRE(answers[at] == (askers[at] ? 1 : 0));
    }
    CHECK(elsewhere == 0);
}

TEST_CASE("a pause whose marker is slow to write holds nothing up, and a later resume still wins")
{
    TestDesktop ui;
    QObject context;
    // Opening a named pipe to write blocks until somebody opens it to read.
    const QString marker = ui.operations.paths.pauseFile();
    REQUIRE(QDir().mkpath(QFileInfo(marker).path()));
    REQUIRE(::mkfifo(qPrintable(marker), 0600) == 0);

    const app::Task<> paused = ui.operations.guard.pauseAll(true, &context);
    const auto listed = ui.operations.sessions.list(&context);
    REQUIRE(eventually([&] { return listed.isFinished(); }));
    CHECK(ui.host.status().isPaused);
    CHECK_FALSE(paused.isFinished());

    const app::Task<> resumed = ui.operations.guard.pauseAll(false, &context);
    QFile otherEnd(marker);
    REQUIRE(otherEnd.open(QIODevice::ReadWrite));
    REQUIRE(eventually([&] { return paused.isFinished() && resumed.isFinished(); }));
    CHECK_FALSE(QFileInfo::exists(marker));
}
