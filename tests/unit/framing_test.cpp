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
