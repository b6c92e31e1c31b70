#include "unit/open_session.h"

using namespace bridge;

TEST_CASE_METHOD(OpenSession, "a session ends after the idle timeout")
{
    time.advance(600s - 1ms);
    CHECK(session.isOpen());
    time.advance(1ms);
    CHECK(endReasonOf(session) == "idle_timeout");
}

TEST_CASE_METHOD(OpenSession, "a session with no instance idles out too")
{
    session.seat().dropInstance();
    time.advance(600s);
    CHECK(endReasonOf(session) == "idle_timeout");
}

TEST_CASE_METHOD(OpenSession, "a sign of life restarts the idle timer")
{
    time.advance(599s);
    session.touch();
    CHECK(session.info().idleDeadline == time.now() + 600s);
}

TEST_CASE_METHOD(OpenSession, "the idle timer stands still while the client waits for a reply")
{
    calls.submit({sample::toolCall(1)}, &replies);
    time.advance(24h);
    CHECK(session.isOpen());
}

TEST_CASE_METHOD(OpenSession, "the idle timer runs again when a waiting client disconnects")
{
    calls.submit({sample::toolCall(1)}, &replies);
    emit replies.lost();
    time.advance(600s);
    CHECK(endReasonOf(session) == "idle_timeout");
}

TEST_CASE_METHOD(OpenSession, "a subscription doesn't stop the idle timer")
{
    calls.submit({sample::stateless(1, "subscriptions/listen")}, &replies);
    time.advance(600s);
    CHECK(endReasonOf(session) == "idle_timeout");
}

TEST_CASE_METHOD(OpenSession, "a session that is kept alive never idles out")
{
    session.setKeptAlive(true);
    time.advance(24h);
    CHECK(session.isOpen());
}

TEST_CASE_METHOD(OpenSession, "a call that hangs after the end of input idles out")
{
    calls.submit({sample::toolCall(1)}, &replies);
    session.closeInput();
    time.advance(600s);
    CHECK(endReasonOf(session) == "idle_timeout");
}

TEST_CASE_METHOD(OpenSession, "a new idle timeout counts from the change")
{
    time.advance(100s);
    config.idleTimeout = 60s;
    session.applySettings();
    CHECK(session.info().idleDeadline == time.now() + 60s);
}

TEST_CASE_METHOD(OpenSession, "a change of another setting leaves the idle timer alone")
{
    time.advance(100s);
    session.applySettings();
    CHECK(session.info().idleDeadline == time.now() + 500s);
}
