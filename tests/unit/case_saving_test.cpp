#include "app/cases/evidence_files.h"
#include "unit/case_fixture.h"

using namespace bridge;

namespace {

/// A client has made one call that may have added Evidence.
struct SavingWorld : CaseWorld
{
    SavingWorld()
        : chat(join(call(1, "work")))
        , rea(*reas[0])
    {
        answer(rea, received(rea));
    }

    void work(int id)
    {
        chat->send(call(id, "work"));
        answer(rea, received(rea));
    }

    std::unique_ptr<LazyChat> chat;
    FakeProcess &rea;
};

} // namespace

TEST_CASE_METHOD(SavingWorld,
                 "a call doesn't record Evidence that an earlier one is about to clear")
{
    chat->send(call(2, "clear"));
    finishSave();
    const Message clearing = received(rea);
    chat->send(call(3, "look"));
    chat->send(call(4, "work"));
    CHECK(received(rea).name == "look");
    answer(rea, clearing);
    CHECK(received(rea).name == "work");
}

TEST_CASE_METHOD(SavingWorld,
                 "Evidence is saved once REA has gone quiet, and not after a read-only call")
{
    time.advance(4s);
    work(2);
    time.advance(4s);
    CHECK(saves.isEmpty());
    time.advance(1s);
    finishSave();
    chat->send(call(3, "look"));
    answer(rea, received(rea));
    time.advance(1min);
    CHECK(saves.isEmpty());
}

TEST_CASE_METHOD(SavingWorld,
                 "a REA that is never quiet is saved each minute, and a save holds up no call")
{
    for (int second = 1; second <= 60; ++second) {
        time.advance(1s);
        work(1 + second);
    }
    CHECK(saves.size() == 1);
    work(100);
    time.advance(10s);
    finishSave();
    CHECK(saves.size() == 1);
}

TEST_CASE_METHOD(SavingWorld,
                 "a call that would clear the Evidence waits for earlier calls and one save")
{
    chat->send(call(2, "work"));
    chat->send(call(3, "clear"));
    chat->send(call(4, "work"));
    CHECK(saves.isEmpty());
    answer(rea, received(rea));
    CHECK(rea.input.isEmpty());
    SECTION("that succeeds")
    {
        finishSave();
    }
    SECTION("that fails")
    {
        finishSave("no room");
        CHECK(chat->session->info().saveProblem.english() == "no room");
    }
    SECTION("that hangs")
    {
        time.advance(limits::saveWait);
    }
    CHECK(rea.input == QByteArrayList{call(3, "clear").bytes});
    answer(rea, received(rea));
    CHECK(rea.input == QByteArrayList{call(4, "work").bytes});
}

TEST_CASE_METHOD(SavingWorld, "a call that is cancelled while it waits for a save is never run")
{
    chat->send(call(2, "clear"));
    chat->send(sample::cancellation(2));
    finishSave();
    CHECK(rea.input.isEmpty());
    CHECK(journal.last() == "clear cancelled_by_client");
}

TEST_CASE_METHOD(SavingWorld, "REA is saved before it is stopped, but isn't waited for without end")
{
    registry.endAll(EndReason::Shutdown, false);
    CHECK_FALSE(rea.isStopped);
    SECTION("saved")
    {
        finishSave();
    }
    SECTION("hanging")
    {
        time.advance(limits::saveWait);
        CHECK(overdue.contains("within 20 s"));
    }
    SECTION("dying")
    {
        rea.exit(1);
        CHECK(firstSession().info().saveProblem.english().contains("ended before"));
    }
    CHECK(rea.isStopped);
    CHECK(endReasonOf(firstSession()) == "shutdown");
}

TEST_CASE_METHOD(
    SavingWorld,
    "a forced stop doesn't wait for a save, and a failed save is tried again at a stop")
{
    time.advance(5s);
    finishSave("no room");
    registry.endAll(EndReason::Shutdown, true);
    CHECK(saves.size() == 1);
    CHECK(rea.isKilled);
}

TEST_CASE_METHOD(SavingWorld, "a question from REA doesn't hold up its last save")
{
    chat->session->end(EndReason::EndedByUser);
    rea.say(sample::lineWithId(0, R"("method":"elicitation/create")"));
    CHECK(received(rea).kind == Message::Kind::Error);
}

TEST_CASE("a saved bundle is given up only for one that holds all its Evidence")
{
    const QTemporaryDir folder;
    // The padding puts an id across the edge between two pieces of the file.
    const QByteArray padding((1 << 20) - 20, ' ');
    writeFile(folder.filePath("new"),
              padding + R"([{"evidence_id" : "ev_a"},{"evidence_id":"ev_b"}])");
    writeFile(folder.filePath("part"), R"([{"evidence_id":"ev_a"}])");
    writeFile(folder.filePath("other"), R"([{"evidence_id":"ev_b"},{"evidence_id":"ev_c"}])");
    writeFile(folder.filePath("unknown"), R"([{"id":"ev_a"}])");
    CHECK(app::evidence_files::coveredBy(folder.path(), "new", {"part", "other", "unknown"})
          == QStringList{"part"});
    CHECK(app::evidence_files::coveredBy(folder.path(), "missing", {"part"}).isEmpty());
}
