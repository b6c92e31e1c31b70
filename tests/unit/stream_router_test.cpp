#include "bridge/session/stream_router.h"
#include "support/basics.h"
#include "unit/fake_scheduler.h"
#include "unit/fake_sink.h"

using namespace bridge;

namespace {

struct Routing
{
    Routing()
    {
        router.setPriming(true);
        QObject::connect(&router, &StreamRouter::droppedUnsent,
                         [this](qsizetype count) { dropped += count; });
    }

    /// Leaves a finished stream that nobody collected, and gives the id to resume it from.
    QByteArray leaveUncollected(const QByteArray &reply)
    {
        FakeSink sink;
        const auto stream = router.openForReplies(&sink, 1);
        emit sink.lost();
        router.sendReply(stream, reply);
        return sink.lastId;
    }

    FakeScheduler time;
    StreamRouter router{{.messages = 3, .bytes = 100, .uncollected = 5min}, time};
    qsizetype dropped = 0;
    FakeSink a;
    FakeSink b;
    FakeSink c;
};

} // namespace

TEST_CASE_METHOD(Routing,
                 "questions prefer the newest reply stream, and notifications the standing one")
{
    router.openForReplies(&a, 1);
    const auto newest = router.openForReplies(&b, 1);
    router.sendNotification("early");
    router.openStanding(&c);
    router.sendRequest("question");
    router.sendNotification("news");
    router.sendReply(newest, "reply");
    router.sendRequest("next");
    CHECK(a.messages == QByteArrayList{"next"});
    CHECK(b.messages == QByteArrayList{"early", "question", "reply"});
    CHECK(c.messages == QByteArrayList{"news"});
    CHECK(b.finished);
}

TEST_CASE_METHOD(Routing, "a plain sink gets replies alone, and the rest waits")
{
    a.events = false;
    const auto stream = router.openForReplies(&a, 1);
    router.sendProgress(stream, "progress");
    router.sendRequest("question");
    router.sendReply(stream, "reply");
    router.openStanding(&b);
    CHECK(a.messages == QByteArrayList{"reply"});
    CHECK(b.messages == QByteArrayList{"progress", "question"});
}

TEST_CASE_METHOD(Routing, "past the limit the oldest waiting notification goes, never a question")
{
    router.sendRequest("question");
    for (const char *text : {"1", "2", "3", "4"})
        router.sendNotification(text);
    router.openStanding(&a);
    CHECK(a.messages == QByteArrayList{"question", "3", "4"});
    CHECK(dropped == 2);
}

TEST_CASE_METHOD(Routing, "the standing stream resumes with what was sent and what waited")
{
    router.openStanding(&a);
    const QByteArray start = a.lastId;
    for (const char *text : {"1", "2", "3", "4"})
        router.sendNotification(text);
    emit a.lost();
    router.sendNotification("5");
    REQUIRE(router.resume(start, &b));
    CHECK(b.messages == QByteArrayList{"2", "3", "4", "5"});
    CHECK(dropped == 0);
}

TEST_CASE_METHOD(Routing, "resuming a connected stream moves it to the new sink")
{
    const auto stream = router.openForReplies(&a, 1);
    REQUIRE(router.resume(a.lastId, &b));
    CHECK(b.lastId == a.lastId);
    emit a.delivered();
    router.sendReply(stream, "reply");
    CHECK(a.finished);
    CHECK(a.messages.isEmpty());
    CHECK(b.messages == QByteArrayList{"reply"});
}

TEST_CASE_METHOD(Routing, "a finished stream is kept until it has been delivered")
{
    const QByteArray id = leaveUncollected("reply");
    for (const QByteArray &wrong : QByteArrayList{"", "x", "99-0", id + "7", id + "-0"})
        CHECK_FALSE(router.resume(wrong, &a));
    REQUIRE(router.resume(id, &a));
    emit a.lost();
    REQUIRE(router.resume(id, &b));
    CHECK(b.messages == QByteArrayList{"reply"});
    CHECK(b.finished);
    emit b.delivered();
    CHECK_FALSE(router.resume(id, &c));
}

TEST_CASE_METHOD(Routing, "an uncollected stream expires")
{
    const QByteArray id = leaveUncollected("reply");
    time.advance(5min - 1ms);
    CHECK(dropped == 0);
    time.advance(1ms);
    CHECK(dropped == 1);
    CHECK_FALSE(router.resume(id, &a));
}

TEST_CASE_METHOD(Routing, "uncollected streams are limited in number")
{
    const QByteArray oldest = leaveUncollected("1");
    const QByteArray next = leaveUncollected("2");
    leaveUncollected("3");
    leaveUncollected("4");
    CHECK_FALSE(router.resume(oldest, &a));
    CHECK(router.resume(next, &a));
    CHECK(dropped == 1);
}

TEST_CASE_METHOD(Routing, "room is made from uncollected streams, then from sent events")
{
    router.openStanding(&a);
    router.sendNotification(QByteArray(40, 'n'));
    const QByteArray id = leaveUncollected(QByteArray(40, 'r'));
    CHECK(router.makeRoom(20));
    CHECK(dropped == 0);
    CHECK(router.makeRoom(21));
    CHECK_FALSE(router.resume(id, &b));
    CHECK(router.makeRoom(100));
    a.unread = 1;
    CHECK_FALSE(router.makeRoom(100));
}
