#include "unit/open_session.h"

using namespace bridge;

namespace {

QString errorMessageIn(const QByteArrayList &replies)
{
    return parseJson(replies.value(0))["error"]["message"].toString();
}

} // namespace

// Without an instance

TEST_CASE_METHOD(NewSession, "a session asks for an instance when it starts")
{
    int asked = 0;
    QObject::connect(&session.seat(), &Seat::needsInstance, [&asked] { ++asked; });
    session.start(sample::initialize());
    CHECK(asked == 1);
}

TEST_CASE_METHOD(StartedSession, "a session with no instance has no process id")
{
    CHECK(session.info().pid == 0);
    CHECK(session.info().state == SessionState::Starting);
}

TEST_CASE_METHOD(StartedSession, "a session holds messages until its instance is ready")
{
    calls.submit({sample::initialized(), sample::request(1)}, &replies);
    attach(rea);
    CHECK(process.input.size() == 1);
    process.say(sample::initializeResult());
    CHECK(process.input
          == QByteArrayList{sample::initialize().bytes, sample::initialized().bytes,
                            sample::request(1).bytes});
}

TEST_CASE_METHOD(StartedSession, "the id of a held request is in use until it is cancelled")
{
    calls.submit({sample::request(1)}, &replies);
    CHECK(calls.hasIdInFlight({sample::request(1)}));
    calls.submit({sample::cancellation(1)}, nullptr);
    CHECK_FALSE(calls.hasIdInFlight({sample::request(1)}));
}

TEST_CASE_METHOD(StartedSession, "a session holds only so many bytes")
{
    const Message large{.bytes = QByteArray(limits::MiB, ' ')};
    for (int count = 0; count < 127; ++count)
        calls.submit({large}, nullptr);
    CHECK(calls.exceededLimit({large}) == "REA is still starting; retry later");
}

TEST_CASE_METHOD(StartedSession, "a held tool call doesn't count as analysis")
{
    calls.submit({sample::toolCall(1)}, &replies);
    CHECK_FALSE(session.hasCalledTool());
}

TEST_CASE_METHOD(StartedSession, "a held request gets an error when the session ends")
{
    calls.submit({sample::request(1)}, &replies);
    session.end(EndReason::Shutdown);
    CHECK(errorMessageIn(replies.messages) == "Session ended: shutdown of the bridge");
}

TEST_CASE_METHOD(StartedSession, "the end of input is passed on after the held messages")
{
    calls.submit({sample::request(1)}, &replies);
    session.closeInput();
    attach(rea);
    CHECK_FALSE(process.isInputClosed);
    process.say(sample::initializeResult());
    CHECK(process.input.last() == sample::request(1).bytes);
    CHECK(process.isInputClosed);
}

TEST_CASE_METHOD(StartedSession, "a session that is refused leaves nothing in the log")
{
    session.refuse({});
    CHECK(session.howItEnded().has_value());
    CHECK(log.since(0).isEmpty());
}

TEST_CASE_METHOD(StartedSession, "the host can't ask anything in a session with no instance")
{
    QString problem;
    session.ask("tools/list", {},
                [&](const Result<QByteArray> &reply) { problem = reply.error().english(); });
    CHECK(problem == "That session is still starting.");
}

// The handshake

TEST_CASE_METHOD(OpenSession, "the client gets REA's own answer to initialize")
{
    CHECK(answers == QByteArrayList{sample::initializeResult()});
    CHECK(session.isOpen());
}

TEST_CASE_METHOD(OpenSession, "a session knows its client and protocol from the handshake")
{
    CHECK(session.info().client.name == "editor");
    CHECK(session.protocolVersion() == "2025-06-18");
}

TEST_CASE_METHOD(NewSession, "a stateless session knows its client from the first request")
{
    session.start(std::nullopt);
    attach(rea);
    calls.submit({sample::stateless(1)}, &replies);
    CHECK(session.info().client.name == "agent");
    CHECK(session.protocolVersion() == "2026-07-28");
}

TEST_CASE_METHOD(StartedSession, "the client gets REA's own refusal of initialize")
{
    attach(rea);
    process.say(sample::error(sample::initializeId));
    CHECK(answers == QByteArrayList{sample::error(sample::initializeId)});
    CHECK(endReasonOf(session) == "initialize_refused");
}

TEST_CASE_METHOD(StartedSession, "a failed start is reported instead of an answer")
{
    QString why;
    QObject::connect(&session, &Session::startFailed,
                     [&why](const Text &text) { why = text.english(); });
    attach(rea);
    process.exit(1);
    CHECK(why == "REA exited with code 1");
    CHECK(answers.isEmpty());
}

TEST_CASE_METHOD(StartedSession, "initialize gets an error when the user ends a starting session")
{
    attach(rea);
    session.end(EndReason::EndedByUser);
    CHECK(errorMessageIn(answers) == "Session ended: ended by the user");
}

TEST_CASE_METHOD(StartedSession, "a client that leaves during the handshake is noted as gone")
{
    attach(rea);
    session.close();
    CHECK(endReasonOf(session) == "client_gone");
}

// Moving to another instance

TEST_CASE_METHOD(OpenSession, "a session outlives the REA that it has dropped")
{
    session.seat().dropInstance();
    CHECK(process.isStopped);
    process.vanish();
    CHECK(session.isOpen());
}

TEST_CASE_METHOD(OpenSession, "a request that the old REA left open is sent to the new one")
{
    const Message listen = sample::stateless(1, "subscriptions/listen");
    calls.submit({listen}, &replies);
    session.seat().dropInstance();
    attachAndAnswer(secondRea);
    CHECK(secondRea.process->input.last() == listen.bytes);
    secondRea.process->say(sample::result(1));
    CHECK(replies.messages == QByteArrayList{sample::result(1)});
}

TEST_CASE_METHOD(OpenSession, "a new instance gets the old handshake before any request")
{
    session.seat().dropInstance();
    calls.submit({sample::toolCall(1)}, &replies);
    attachAndAnswer(secondRea);
    CHECK(secondRea.process->input
          == QByteArrayList{sample::initialize().bytes, sample::initialized().bytes,
                            sample::toolCall(1).bytes});
}

TEST_CASE_METHOD(OpenSession, "the client doesn't see the answer to a replayed handshake")
{
    calls.streams().openStanding(&standing);
    session.seat().dropInstance();
    attachAndAnswer(secondRea);
    CHECK(answers.size() == 1);
    CHECK(standing.messages.isEmpty());
}

TEST_CASE_METHOD(OpenSession, "a session ends when a new REA refuses its handshake")
{
    session.seat().dropInstance();
    attach(secondRea);
    secondRea.process->say(sample::error(sample::initializeId));
    CHECK(endReasonOf(session) == "initialize_refused");
    CHECK(answers.size() == 1);
}

TEST_CASE_METHOD(NewSession, "an initialize that follows a probe is replayed too")
{
    session.start(std::nullopt);
    attach(rea);
    calls.submit({sample::initialize()}, &replies);
    process.say(sample::initializeResult());
    session.seat().dropInstance();
    attach(secondRea);
    CHECK(secondRea.process->input == QByteArrayList{sample::initialize().bytes});
}

// Relaying

TEST_CASE_METHOD(OpenSession, "a reply goes to the stream of its request")
{
    FakeSink other;
    calls.submit({sample::request(1)}, &replies);
    calls.submit({sample::request(2)}, &other);
    process.say(sample::result(1));
    CHECK(replies.messages == QByteArrayList{sample::result(1)});
    CHECK(other.messages.isEmpty());
}

TEST_CASE_METHOD(OpenSession, "progress goes to the stream of its call")
{
    calls.streams().openStanding(&standing);
    calls.submit({sample::toolCall(1)}, &replies);
    process.say(sample::progress());
    CHECK(replies.messages == QByteArrayList{sample::progress()});
}

TEST_CASE_METHOD(OpenSession, "any other notification goes to the standing stream")
{
    calls.streams().openStanding(&standing);
    calls.submit({sample::toolCall(1)}, &replies);
    process.say(sample::notification());
    CHECK(standing.messages == QByteArrayList{sample::notification()});
}

TEST_CASE_METHOD(OpenSession, "a session is busy while a call is in flight")
{
    calls.submit({sample::toolCall(1)}, &replies);
    CHECK(session.info().state == SessionState::Busy);
    process.say(sample::result(1));
    CHECK(session.info().state == SessionState::Idle);
}

TEST_CASE_METHOD(OpenSession, "a call is recorded with its duration and outcome")
{
    calls.submit({sample::toolCall(1)}, &replies);
    time.advance(7s);
    process.say(sample::error(1));
    const CallInfo call = session.detail().calls.last();
    CHECK(call.duration() == 7s);
    CHECK(call.outcome == CallOutcome::ProtocolError);
}

TEST_CASE_METHOD(OpenSession, "an id is in use until its request is answered")
{
    calls.submit({sample::request(1)}, &replies);
    CHECK(calls.hasIdInFlight({sample::request(1)}));
    process.say(sample::result(1));
    CHECK_FALSE(calls.hasIdInFlight({sample::request(1)}));
}

TEST_CASE_METHOD(OpenSession, "a session takes only so many requests at once")
{
    QList<Message> requests;
    for (int id = 1; id <= limits::requestsInFlight; ++id)
        requests.append(sample::request(id));
    CHECK_FALSE(calls.exceededLimit(requests).has_value());
    calls.submit(requests, &replies);
    CHECK(calls.exceededLimit({sample::request(0)}).has_value());
}

TEST_CASE_METHOD(OpenSession, "a session takes nothing more while REA isn't reading")
{
    process.unread = limits::unreadInputBytes;
    CHECK(calls.exceededLimit({sample::request(1)}) == "REA isn't reading its input; retry later");
}

TEST_CASE_METHOD(OpenSession, "a request that the client cancels gets no reply")
{
    calls.submit({sample::toolCall(1)}, &replies);
    calls.submit({sample::cancellation(1)}, nullptr);
    CHECK(replies.finished);
    CHECK(replies.messages.isEmpty());
}

TEST_CASE_METHOD(OpenSession, "a call that the user cancels is cancelled on both sides")
{
    calls.submit({sample::toolCall(1)}, &replies);
    CHECK(session.cancel(std::nullopt) == 1);
    CHECK(errorMessageIn(replies.messages) == "Cancelled by the user");
    CHECK(parseJson(process.input.last())["params"]["requestId"] == 1);
}

// Ending

TEST_CASE_METHOD(OpenSession, "a call in flight gets the reason when REA exits")
{
    calls.submit({sample::toolCall(1)}, &replies);
    process.exit(3);
    CHECK(errorMessageIn(replies.messages) == "Session ended: REA exited with code 3");
}

TEST_CASE_METHOD(OpenSession, "closing a session ends its streams")
{
    calls.streams().openStanding(&standing);
    session.close();
    CHECK(standing.finished);
    CHECK(logged("session ended")["reason"] == "closed_by_client");
}

TEST_CASE_METHOD(OpenSession, "a session leaves it to its owner to stop the instance")
{
    session.close();
    CHECK_FALSE(process.isStopped);
}

TEST_CASE_METHOD(OpenSession, "after the end of input the client still gets what REA writes")
{
    calls.streams().openStanding(&standing);
    session.closeInput();
    process.say(sample::notification());
    CHECK(session.info().state == SessionState::Stopping);
    CHECK(standing.messages == QByteArrayList{sample::notification()});
}

TEST_CASE_METHOD(OpenSession, "a session ends when its client leaves too much unread")
{
    calls.streams().openStanding(&standing);
    standing.unread = limits::undeliveredOutputBytes;
    process.say(sample::notification());
    CHECK(endReasonOf(session) == "output_limit");
}
