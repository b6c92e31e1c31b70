#include "bridge/http/body_scanner.h"
#include "support/basics.h"

#include <QRandomGenerator>

using namespace bridge;

namespace {

struct ScannedRequest
{
    HeadReader head;
    BodyScanner body;
    QByteArray rest;

    void feed(QByteArrayView bytes, qint64 limit)
    {
        if (!head.isComplete()) {
            bytes = bytes.sliced(head.feed(bytes));
            if (!head.isComplete())
                return;
            body = BodyScanner(head.head(), limit);
        }
        rest += bytes.sliced(body.feed(bytes));
    }
};

/// The status with which the request is refused, or 0.
int refusalOf(const QByteArray &text, qint64 limit = 1024)
{
    ScannedRequest request;
    request.feed(text, limit);
    return request.head.refusal().value_or(request.body.refusal().value_or(Refusal{0})).status;
}

QByteArrayList randomPieces(const QByteArray &bytes, QRandomGenerator &random)
{
    const int longest = 1 << random.bounded(8);
    QByteArrayList pieces;
    for (qsizetype at = 0; at < bytes.size(); at += pieces.last().size())
        pieces.append(bytes.mid(at, 1 + random.bounded(longest)));
    return pieces;
}

} // namespace

TEST_CASE("any split of the bytes finds the same end of an HTTP request")
{
    const int seed = GENERATE(range(0, 300));
    CAPTURE(seed);
    QRandomGenerator random(seed);
    const QByteArray body = QByteArray(random.bounded(40), 'a') + "\r\n0\r\n\r\nGET /inside";
    const QByteArray eol = random.bounded(2) == 0 ? "\n" : "\r\n";
    QByteArray text =
        eol.repeated(random.bounded(3)) + "POST /mcp?a=b HTTP/1.1" + eol + "HOST:  x ";
    if (random.bounded(2) == 0) {
        text += eol + "Content-Length: " + QByteArray::number(body.size()) + eol + eol + body;
    } else {
        text += eol + "Transfer-Encoding: Chunked" + eol + eol;
        for (const QByteArray &chunk : randomPieces(body, random))
            text += QByteArray::number(chunk.size(), 16) + ";x=y\r\n" + chunk + "\r\n";
        text += random.bounded(2) == 0 ? "0\r\n\r\n" : "0\r\nTrailer: 1\r\n\r\n";
    }

    ScannedRequest request;
    for (const QByteArray &piece : randomPieces(text + "GET /next", random))
        request.feed(piece, 100'000);
    CHECK(request.head.head().path == "/mcp");
    CHECK(request.head.head().fields.value("host") == "x");
    CHECK(request.body.isComplete());
    CHECK(request.rest == "GET /next");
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
             chunked + "\r\n", chunked + "1\r\nab\r\n", "GET\t/ HTTP/1.1\r\n"}) {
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

TEST_CASE("every line of a chunked body must end with CRLF, as QHttpServer expects")
{
    const QByteArray chunked = "POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n";
    for (const char *body :
         {"1\n", "1\r\na\n", "1\r\na \r\n", "0\n", "0\r\n\n", "0\r\nTrailer: 1\n"}) {
        CAPTURE(body);
        CHECK(refusalOf(chunked + body) == 400);
    }
}
