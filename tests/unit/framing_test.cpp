#include "bridge/http/body_reader.h"
#include "bridge/protocol/envelope.h"
#include "bridge/protocol/line_framer.h"
#include "bridge/protocol/line_reader.h"
#include "support/basics.h"

#include <QRandomGenerator>

using namespace bridge;

namespace {

QByteArrayList splitAnywhere(const QByteArray &bytes, QRandomGenerator &random)
{
    const int longest = 1 << random.bounded(10);
    QByteArrayList pieces;
    for (qsizetype at = 0; at < bytes.size(); at += pieces.last().size())
        pieces.append(bytes.mid(at, random.bounded(longest + 1)));
    return pieces;
}

QByteArray randomText(QRandomGenerator &random)
{
    static const QByteArrayList bits{"a",    "é",    "漢",      "😀", "\\n",
                                     "\\\"", "\\\\", "\\ud83d", " ", "}"};
    QByteArray text;
    for (int left = random.bounded(40); left > 0; --left)
        text += bits[random.bounded(bits.size())];
    return text;
}

struct Request
{
    HeadReader head;
    BodyReader body;
    QByteArray rest;

    void feed(QByteArrayView bytes, qint64 limit)
    {
        if (!head.isComplete()) {
            bytes = bytes.sliced(head.feed(bytes));
            if (!head.isComplete())
                return;
            body = BodyReader(head.head(), limit);
        }
        rest += bytes.sliced(body.feed(bytes));
    }
};

int refusalOf(const QByteArray &text, qint64 limit = 1024)
{
    Request request;
    request.feed(text, limit);
    return request.head.refusal().value_or(request.body.refusal().value_or(Refusal{0})).status;
}

} // namespace

TEST_CASE("any split of the bytes gives the same messages")
{
    const int seed = GENERATE(range(0, 300));
    CAPTURE(seed);
    QRandomGenerator random(seed);
    QByteArrayList sent;
    QByteArray stream;
    for (int id = 0, count = random.bounded(1, 20); id < count; ++id) {
        sent.append(R"({"result":{"t":")" + randomText(random) + R"("},"jsonrpc":"2.0","id":)"
                    + QByteArray::number(id) + '}');
        stream += sent.last() + (random.bounded(2) == 0 ? "\n" : "\r\n");
        if (random.bounded(4) == 0)
            stream += randomText(random) + '\n';
    }

    LineFramer framer;
    QByteArrayList received;
    for (const QByteArray &piece : splitAnywhere(stream, random)) {
        for (const QByteArray &line : framer.feed(piece)) {
            for (const Message &message : readServerLine(line)) {
                CHECK(message.id.token.toInt() == received.size());
                received.append(message.bytes);
            }
        }
    }
    CHECK(received == sent);
    CHECK(framer.rest().isEmpty());
}

TEST_CASE("any split of the bytes gives the same HTTP request")
{
    const int seed = GENERATE(range(0, 300));
    CAPTURE(seed);
    QRandomGenerator random(seed);
    const QByteArray body = randomText(random) + "\r\n0\r\n\r\n" + randomText(random);
    const QByteArray eol = random.bounded(2) == 0 ? "\n" : "\r\n";
    QByteArray text =
        eol.repeated(random.bounded(3)) + "POST /mcp?a=b HTTP/1.1" + eol + "HOST:  x ";
    if (random.bounded(2) == 0) {
        text += eol + "Content-Length: " + QByteArray::number(body.size()) + eol + eol + body;
    } else {
        text += eol + "Transfer-Encoding: Chunked" + eol + eol;
        for (const QByteArray &chunk : splitAnywhere(body, random)) {
            if (!chunk.isEmpty())
                text += QByteArray::number(chunk.size(), 16) + ";x=y\r\n" + chunk + "\r\n";
        }
        text += random.bounded(2) == 0 ? "0\r\n\r\n" : "0\r\nTrailer: 1\r\n\r\n";
    }

    Request request;
    for (const QByteArray &piece : splitAnywhere(text + "GET /next", random))
        request.feed(piece, 100'000);
    CHECK(request.head.head().path == "/mcp");
    CHECK(request.head.head().fields.value("host") == "x");
    CHECK(request.body.isComplete());
    CHECK(request.body.takeBody() == body);
    CHECK(request.rest == "GET /next");
}

TEST_CASE("a long line's memory is used again only once nobody holds it, and never for a short one")
{
    LineReader reader;
    const auto read = [&reader](char letter, int pieces) {
        while (pieces-- > 0)
            reader.feed(QByteArray(100'000, letter));
        return reader.feed("\n").first().bytes;
    };
    const QByteArray held = read('a', 30);
    const void *second = read('b', 30).constData();
    CHECK(held == QByteArray(3'000'000, 'a'));
    CHECK(static_cast<const void *>(read('c', 30).constData()) == second);
    const QByteArray shorter = read('d', 3);
    CHECK(shorter == QByteArray(300'000, 'd'));
    CHECK(shorter.capacity() < 400'000);
}

TEST_CASE("a framer with a limit cuts long lines and keeps the next")
{
    LineFramer framer(4);
    CHECK(framer.feed("abc").isEmpty());
    CHECK(framer.feed("defg\nhi\nj") == QByteArrayList{"abcd", "hi"});
    CHECK(framer.takeRest() == "j");
}

TEST_CASE("a head may have 32 KiB and 100 fields")
{
    const QByteArray line = "GET / HTTP/1.1\r\n";
    const auto ofSize = [&](int size) {
        return line + "a: " + QByteArray(size - line.size() - 7, 'x') + "\r\n\r\n";
    };
    CHECK(refusalOf(ofSize(32768)) == 0);
    CHECK(refusalOf(ofSize(32769)) == 431);
    CHECK(refusalOf(line + QByteArray("a: b\r\n").repeated(100) + "\r\n") == 0);
    CHECK(refusalOf(line + QByteArray("a: b\r\n").repeated(101) + "\r\n") == 431);
    CHECK(refusalOf(QByteArray(40000, '\n')) == 431);
}

TEST_CASE("malformed HTTP is refused")
{
    const QByteArray post = "POST / HTTP/1.1\r\n";
    const QByteArray chunked = post + "Transfer-Encoding: chunked\r\n\r\n";
    for (const QByteArray &text : QByteArrayList{
             "GET /\r\n", "GET / HTTP/2.0\r\n", "\x16\x03\x01", post + "no colon\r\n",
             post + "a : b\r\n", post + "a: b\r\n folded: x\r\n", post + "a: b\rc: d\r\n",
             post + "Content-Length: -1\r\n\r\n", post + "Content-Length: +1\r\n\r\n",
             post + "Content-Length: 1\r\nContent-Length: 2\r\n\r\n",
             post + "Content-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n",
             post + "Transfer-Encoding: gzip\r\n\r\n", chunked + "zz\r\n", chunked + "-1\r\n",
             chunked + "\r\n", chunked + "1\r\nab\r\n"}) {
        CAPTURE(text);
        CHECK(refusalOf(text) == 400);
    }
}

TEST_CASE("a body is refused as soon as it can't fit")
{
    const QByteArray post = "POST / HTTP/1.1\r\n";
    const QByteArray chunked = post + "Transfer-Encoding: chunked\r\n\r\n";
    CHECK(refusalOf(post + "Content-Length: 1024\r\n\r\n") == 0);
    CHECK(refusalOf(post + "Content-Length: 1025\r\n\r\n") == 413);
    CHECK(refusalOf(post + "Content-Length: 99999999999999999999999\r\n\r\n") == 413);
    CHECK(refusalOf(chunked + "fffffffffffffffffffff\r\n") == 413);
    CHECK(refusalOf(chunked + "1\r\na\r\n0\r\n\r\n", 11) == 0);
    CHECK(refusalOf(chunked + "1\r\na\r\n0\r\n\r\n", 10) == 413);
}
