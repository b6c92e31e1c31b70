#include "probes.h"
#include "soak_clients.h"

#include <QCoreApplication>

namespace {

/// Sessions side by side, one in four a connector's, until so many have ended.
void soak(const TestHost &host, int sessions, QRandomGenerator &random, SoakClient::Tally &tally)
{
    constexpr qsizetype atOnce = 8;
    std::vector<std::unique_ptr<SoakClient>> clients;
    while (sessions > 0 || !clients.empty()) {
        if (sessions > 0 && std::ssize(clients) < atOnce) {
            const auto open =
                --sessions % 4 == 0 ? SoakClient::overConnector : SoakClient::overHttp;
            clients.push_back(open(host, random.generate(), tally));
        }
        const auto next = clients.begin() + random.bounded(static_cast<int>(clients.size()));
        if (!(*next)->step())
            clients.erase(next);
    }
}

} // namespace

TEST_CASE("a soak of 2,000 unruly sessions loses no reply and leaves nothing behind")
{
    const int seed = fromEnvironment("SOAK_SEED", 1);
    const int sessions = fromEnvironment("SOAK_SESSIONS", 2000);
    CAPTURE(seed, sessions);
    const TestHost host({{"MAX_SESSIONS", "64"}, {"$DEMO_NOTES", ""}});
    const qint64 pid = host.process.processId();
    const auto isBare = [&] {
        return command(host, {{"command", "sessions"}}).toArray().isEmpty()
               && childrenOf(pid).isEmpty();
    };
    REQUIRE(eventually(isBare));
    const qsizetype descriptors = openDescriptors(pid);

    QRandomGenerator random(seed);
    SoakClient::Tally tally;
    QList<qint64> memory;
    for (int quarter = 0; quarter < 4; ++quarter) {
        soak(host, sessions / 4, random, tally);
        REQUIRE(eventually(isBare));
        CHECK(childrenOf(QCoreApplication::applicationPid()) == QList{pid});
        CHECK(eventually([&] { return openDescriptors(pid) <= descriptors; }));
        memory.append(ownMemory(pid) / 1024);
    }

    qInfo() << "KiB after each quarter:" << memory << tally;
    CHECK_FALSE(readFile(host.path("stdout")).contains("token=secret"));
    if (sessions < 2000 || isSanitized)
        return;
    CHECK(tally.size() == 18); // Every kind of trouble was made.
    // The first quarter fills the log's history. A leak of 1 KiB a session would show.
    CHECK(eventually([&] { return ownMemory(pid) / 1024 - memory.first() < sessions * 3 / 4; }));
}
