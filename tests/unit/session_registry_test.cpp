#include "bridge/registry/session_registry.h"
#include "bridge/session/session.h"
#include "unit/session_fixture.h"

using namespace bridge;

namespace {

/// A registry with one slot, whose instances have fake processes.
struct OneSlot : SessionWorld
{
    OneSlot()
    {
        registry.setConfig(config);
        QObject::connect(&registry, &SessionRegistry::startRecordChanged,
                         [this](const StartRecord &record) { startRecord = record; });
    }

    Session *start(Transport transport = Transport::Http, const LaunchRequest &request = {})
    {
        Session *session = registry.open(transport, request);
        QObject::connect(session, &Session::refused,
                         [this](const SessionRefusal &refusal) { refusals.append(refusal.kind); });
        session->start(sample::initialize());
        return session;
    }

    Session *open(Transport transport = Transport::Http)
    {
        Session *session = start(transport);
        processes.last()->say(sample::initializeResult());
        return session;
    }

    void wantSpare()
    {
        config.warmSpare = true;
        registry.setConfig(config);
    }

    QList<FakeProcess *> processes;
    QList<SessionRefusal::Kind> refusals;
    StartRecord startRecord;
    SessionRegistry registry{Logger(log), time, [this](const QString & /*keeperPath*/) {
                                 processes.append(new FakeProcess(time));
                                 return processes.last();
                             }};
};

} // namespace

TEST_CASE_METHOD(OneSlot, "the registry refuses a session past the limit")
{
    open();
    start();
    CHECK(refusals == QList{SessionRefusal::Kind::TooManySessions});
    CHECK(processes.size() == 1);
}

TEST_CASE_METHOD(OneSlot, "the registry stops the instance of a session that has ended")
{
    open()->close();
    CHECK(processes.first()->isStopped);
}

TEST_CASE_METHOD(OneSlot, "a session is listed as stopping until its processes are gone")
{
    open()->close();
    CHECK(registry.snapshot().first().state == SessionState::Stopping);
    processes.first()->vanish();
    CHECK(registry.snapshot().first().state == SessionState::Ended);
}

TEST_CASE_METHOD(OneSlot, "a waiting session gets the slot once the processes in it are gone")
{
    open()->close();
    const Session *next = start();
    CHECK(next->instance() == nullptr);
    processes.first()->vanish();
    CHECK(next->instance() != nullptr);
}

TEST_CASE_METHOD(OneSlot, "a waiting session isn't listed")
{
    open()->close();
    start();
    CHECK(registry.snapshot().size() == 1);
}

TEST_CASE_METHOD(OneSlot, "a client that leaves while it waits gets no process")
{
    open()->close();
    start()->close();
    processes.first()->vanish();
    CHECK(processes.size() == 1);
}

TEST_CASE_METHOD(OneSlot, "an unused connector yields to a waiter as time passes")
{
    const Session *unused = open(Transport::Stdio);
    start();
    CHECK(unused->isOpen());
    time.advance(400ms);
    CHECK(endReasonOf(*unused) == "yielded");
}

TEST_CASE_METHOD(OneSlot, "a session that yielded isn't remembered")
{
    open(Transport::Stdio)->end(EndReason::Yielded);
    processes.first()->vanish();
    CHECK(registry.snapshot().isEmpty());
}

TEST_CASE_METHOD(OneSlot, "a connector's session can't be found by its id")
{
    CHECK(registry.findOpen(open(Transport::Stdio)->id()) == nullptr);
}

TEST_CASE_METHOD(OneSlot, "a stopped registry refuses those who wait and those who come")
{
    open()->close();
    start();
    registry.endAll(EndReason::Shutdown, false);
    start();
    CHECK(refusals == QList<SessionRefusal::Kind>(2, SessionRefusal::Kind::BridgeStopped));
}

TEST_CASE_METHOD(OneSlot, "a forced stop kills the processes")
{
    open();
    registry.endAll(EndReason::Shutdown, true);
    CHECK(processes.first()->isKilled);
}

TEST_CASE_METHOD(OneSlot, "a failed start that nothing foretold is recorded")
{
    start();
    processes.first()->exit(1);
    CHECK(startRecord.unexpectedFailure.english() == "REA exited with code 1");
}

TEST_CASE_METHOD(OneSlot, "an obstacle that REA gets past is recorded as harmless")
{
    found->obstacle = QString("Node.js is too old.");
    open();
    CHECK(startRecord.falseAlarm.english() == "Node.js is too old.");
}

TEST_CASE_METHOD(OneSlot, "the spare is an instance with no session")
{
    wantSpare();
    CHECK(registry.liveCount() == 1);
    CHECK(registry.snapshot().isEmpty());
}

TEST_CASE_METHOD(OneSlot, "a session takes over the spare and the id in its log lines")
{
    wantSpare();
    emit processes.first()->started();
    const Session *session = open();
    CHECK(processes.size() == 1);
    CHECK(logged("REA started")["session_id"] == session->id());
}

TEST_CASE_METHOD(OneSlot, "a spare with other variables makes way for the session")
{
    wantSpare();
    const Session *session = start(Transport::Stdio, {.variables = {{"NAME", "value"}}});
    CHECK(processes.first()->isKilled);
    processes.first()->vanish();
    CHECK(session->info().ownVariables == QStringList{"NAME"});
}

TEST_CASE_METHOD(OneSlot, "the spare is replaced when the launch settings change")
{
    wantSpare();
    config.launchSettings.append("new");
    registry.setConfig(config);
    processes.first()->vanish();
    CHECK(logged("session ended")["reason"] == "spare_discarded");
    CHECK(processes.size() == 2);
}

TEST_CASE_METHOD(OneSlot, "a spare that keeps dying is retried after twice as long each time")
{
    wantSpare();
    for (const std::chrono::seconds delay : {1s, 2s, 4s}) {
        const qsizetype before = processes.size();
        processes.last()->vanish();
        time.advance(delay - 1ms);
        CHECK(processes.size() == before);
        time.advance(1ms);
        REQUIRE(processes.size() == before + 1);
    }
}

TEST_CASE_METHOD(OneSlot, "a stopped registry starts no spare")
{
    wantSpare();
    registry.endAll(EndReason::Shutdown, false);
    processes.first()->vanish();
    CHECK(registry.liveCount() == 0);
}
