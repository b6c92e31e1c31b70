#include "bridge/base/error.h"
#include "support/catch.h"

using bridge::Text;

namespace {

QString shouted(const char * /*context*/, const char *pattern)
{
    return QString(pattern).toUpper();
}

} // namespace

TEST_CASE("a placeholder inside an argument is not filled")
{
    const Text text =
        Text::translatable("test", "Can't read %1: %2").arg(QString("a%2"), Text("no"));
    CHECK(text.english() == "Can't read a%2: no");
}

TEST_CASE("a translation reaches nested patterns, and leaves other words alone")
{
    const Text cause = Text::translatable("test", "it is %1 big").arg(QString("9 kB"));
    const Text text = Text::translatable("test", "can't read %1: %2").arg(QString("file"), cause);
    CHECK(text.render(shouted) == "CAN'T READ file: IT IS 9 kB BIG");
    CHECK(text.english() == "can't read file: it is 9 kB big");
}

TEST_CASE("joining texts skips the empty ones")
{
    const Text text = Text::join({Text::translatable("test", "one"), {}, Text("two")}, u", ");
    CHECK(text.english() == "one, two");
    CHECK(text.render(shouted) == "ONE, two");
}

TEST_CASE("a sentence ends in one full stop")
{
    const Text text = Text::translatable("test", GENERATE("no room", "no room."));
    CHECK(text.asSentence().render(shouted) == "NO ROOM.");
}

TEST_CASE("an error keeps its code and its arguments")
{
    const bridge::Error error(bridge::ErrorCode::NotFound,
                              Text::translatable("test", "No session %1").arg(QString("3f2a")));
    CHECK(error.arguments() == QList{Text("3f2a")});
    CHECK(error.reworded(Text("gone")).code() == bridge::ErrorCode::NotFound);
}
