#include "rea/fake.h"
#include "test_desktop.h"

#include <QRandomGenerator>
#include <QThread>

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
