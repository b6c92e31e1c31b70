#include "bridge/process/environment.h"
#include "support/basics.h"

#include <QProcess>
#include <QScopeGuard>

#include <atomic>
#include <future>
#include <thread>

TEST_CASE("two threads may read copies of one environment at once")
{
    constexpr int rounds = 2000;
    int agreements = 0;
    for (int round = 0; round < rounds; ++round) {
        std::atomic<int> ready = 0;
        const auto read = [&ready, environment = bridge::systemEnvironment()] {
            // The threads spin, as one that slept would wake after the other had finished.
            for (++ready; ready < 2;)
                std::this_thread::yield();
            QString all;
            for (const QString &name : environment.keys())
                all += environment.value(name);
            return all;
        };
        std::future<QString> other = std::async(std::launch::async, read);
        const QString own = read();
        agreements += static_cast<int>(!own.isEmpty() && own == other.get());
    }
    CHECK(agreements == rounds);
}

TEST_CASE("a child gets exactly the environment, and our own values byte for byte", "[posix]")
{
    qputenv("LATIN_NAME", "caf\xE9");
    const auto restore = qScopeGuard([] { qunsetenv("LATIN_NAME"); });
    const bridge::Environment environment{
        {"EMPTY", ""},
        {"LATIN_NAME", bridge::systemEnvironment().value("LATIN_NAME")},
        {"PATH", "/changed"}};

    QProcess child;
    child.setProcessEnvironment(bridge::toProcessEnvironment(environment));
    child.start("/usr/bin/env");
    REQUIRE(child.waitForFinished());
    CHECK(child.readAll().toStdString() == "EMPTY=\nLATIN_NAME=caf\xE9\nPATH=/changed\n");
}
