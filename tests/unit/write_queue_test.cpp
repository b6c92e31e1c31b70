#include "bridge/base/write_queue.h"
#include "support/catch.h"

using bridge::WriteQueue;

namespace {

QByteArray drainInSteps(WriteQueue &queue, qsizetype step)
{
    QByteArray written;
    while (!queue.isEmpty()) {
        const QByteArrayView next = queue.front().first(std::min(step, queue.front().size()));
        written.append(next);
        queue.consume(next.size());
    }
    return written;
}

} // namespace

TEST_CASE("a write queue gives its lines back in order, however little is written at a time")
{
    const qsizetype step = GENERATE(1, 7, 1'000'000);
    const QByteArray longLine(70'000, 'x');
    WriteQueue queue;
    for (const QByteArray &line : QByteArrayList{"first", longLine, "", "last"})
        queue.appendLine(line);
    CHECK(drainInSteps(queue, step) == "first\n" + longLine + "\n\nlast\n");
}

TEST_CASE("a write queue counts the bytes that are left")
{
    WriteQueue queue;
    queue.appendLine("abc");
    queue.consume(1);
    queue.appendLine("de");
    CHECK(queue.size() == 6);
}

TEST_CASE("a write queue joins short lines into one write")
{
    WriteQueue queue;
    queue.appendLine("a");
    queue.appendLine("b");
    CHECK(queue.front().toByteArray() == "a\nb\n");
}

TEST_CASE("a write queue doesn't copy a long line")
{
    const QByteArray line(100'000, 'x');
    WriteQueue queue;
    queue.appendLine(line);
    queue.appendLine("next");
    CHECK(static_cast<const void *>(queue.front().data()) == line.constData());
}
