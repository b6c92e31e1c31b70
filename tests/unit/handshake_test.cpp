#include "bridge/protocol/handshake.h"
#include "support/catch.h"
#include "unit/messages.h"

using bridge::HandshakeReplay;

namespace {

struct Replaying
{
    HandshakeReplay::Outcome read(const QByteArray &line)
    {
        return replay.readReply(bridge::readServerLine(line).first());
    }

    bridge::Handshake handshake{sample::initialize(), sample::initialized().bytes};
    QByteArrayList sent;
    HandshakeReplay replay{[this](const QByteArray &line) { sent.append(line); }};
};

} // namespace

TEST_CASE_METHOD(Replaying, "a replay sends only initialize until REA has answered")
{
    replay.start(handshake);
    CHECK(sent == QByteArrayList{sample::initialize().bytes});
    CHECK(replay.isWaiting());
}

TEST_CASE_METHOD(Replaying, "a replay sends the initialized notification once REA has accepted")
{
    replay.start(handshake);
    CHECK(read(sample::initializeResult()) == HandshakeReplay::Outcome::Accepted);
    CHECK(sent == QByteArrayList{sample::initialize().bytes, sample::initialized().bytes});
    CHECK_FALSE(replay.isWaiting());
}

TEST_CASE_METHOD(Replaying, "a replay doesn't make up a notification that the client never sent")
{
    handshake.initialized.clear();
    replay.start(handshake);
    read(sample::initializeResult());
    CHECK(sent.size() == 1);
}

TEST_CASE_METHOD(Replaying, "a replay sends a notification that came while it was waiting")
{
    handshake.initialized.clear();
    replay.start(handshake);
    handshake.noteNotification(sample::initialized());
    read(sample::initializeResult());
    CHECK(sent.last() == sample::initialized().bytes);
}

TEST_CASE_METHOD(Replaying, "a replay that REA refuses sends nothing more")
{
    replay.start(handshake);
    CHECK(read(sample::error(sample::initializeId)) == HandshakeReplay::Outcome::Refused);
    CHECK(sent.size() == 1);
}

TEST_CASE_METHOD(Replaying, "a replay goes on waiting after a reply with another id")
{
    replay.start(handshake);
    CHECK(read(sample::result(7)) == HandshakeReplay::Outcome::NotTheAnswer);
    CHECK(replay.isWaiting());
}

TEST_CASE_METHOD(Replaying, "a replay that was abandoned ignores the answer")
{
    replay.start(handshake);
    replay.abandon();
    CHECK(read(sample::initializeResult()) == HandshakeReplay::Outcome::NotTheAnswer);
}

TEST_CASE_METHOD(Replaying, "a stateless client has no handshake to replay")
{
    handshake.initialize.reset();
    replay.start(handshake);
    CHECK(sent.isEmpty());
    CHECK_FALSE(replay.isWaiting());
}
