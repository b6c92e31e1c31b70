#include "bridge/protocol/envelope.h"
#include "bridge/protocol/rpc_error.h"
#include "support/basics.h"

using namespace bridge;

namespace {

QByteArray with(const QByteArray &members)
{
    return R"({"jsonrpc":"2.0",)" + members + '}';
}

QByteArray ping(const QByteArray &id)
{
    return with(R"("method":"ping","id":)" + id);
}

Message only(const QByteArray &text)
{
    const ClientInput input = readClientInput(text);
    CAPTURE(text, input.flaw);
    REQUIRE(input.flaw.isEmpty());
    REQUIRE(input.messages.size() == 1);
    return input.messages.first();
}

} // namespace

TEST_CASE("the grammar accepts what JSON.parse does")
{
    for (const char *text :
         {"{}", " [ ] ", "0", "-0.5e+10", "123456789012345678901234567890", R"("\ud83d")", "1E400",
          R"({"a":[true,false,null,"\/\b\u00e9"],"a":{}})", "\"漢\x7f\"", "\t\r\n1"}) {
        CAPTURE(text);
        CHECK(checkJson(text, 512) == JsonVerdict::Valid);
    }
}

TEST_CASE("the grammar refuses what JSON.parse does")
{
    for (const char *text :
         {"",    "[1,,2]", "[1,]", "tru",   "01",        "1.",       ".5",       "-",
          "1e",  "+1",     "NaN",  "{} {}", R"({"a"})",  R"({a:1})", "\"a\nb\"", R"("\q")",
          "[1}", "\"open", "\v1",  "{,}",   R"("\u12")", "\"\xff\"", "\"\xc3\"", R"({"a":1,})"}) {
        CAPTURE(text);
        CHECK(checkJson(text, 512) == JsonVerdict::Invalid);
    }
}

TEST_CASE("JSON may nest 512 deep")
{
    const auto nested = [](int depth) { return QByteArray(depth, '[') + QByteArray(depth, ']'); };
    CHECK(readClientInput(nested(512)).json == JsonVerdict::Valid);
    CHECK(readClientInput(nested(513)).json == JsonVerdict::TooDeep);
    CHECK(readClientInput(QByteArray(1'000'000, '[')).json == JsonVerdict::TooDeep);
    CHECK(readClientInput(nested(1'000'000), 1'000'000).json == JsonVerdict::Valid);
    CHECK(only(with(R"("method":"m","params":{"a":)" + nested(510) + '}')).method == "m");
}

TEST_CASE("ids compare by value")
{
    const auto id = [](const QByteArray &token) { return only(ping(token)).id; };
    CHECK(id("1") == id("1.0"));
    CHECK(id("100") == id("1e2"));
    CHECK(id("0") == id("-0"));
    CHECK(id("\"\xEF\xBB\xBF\"") == id(R"("\ufeff")"));
    CHECK(id(R"("a")") == id(R"("\u0061")"));
    CHECK(id("\"😀/\\n\"") == id(R"("\ud83d\ude00\/\u000a")"));
    CHECK_FALSE(id("1") == id(R"("1")"));
    CHECK_FALSE(id(R"("\ud83d")") == id(R"("\ud83e")"));
    CHECK(id(R"("")").isValid());
    CHECK(id("-9007199254740991").isValid());
    CHECK(rpcError(RpcCode::InternalError, "a \"b\"", id("1.0 "))
          == R"({"jsonrpc":"2.0","error":{"code":-32603,"message":"a \"b\""},"id":1.0})");
}

TEST_CASE("a request that REA would never answer is refused")
{
    for (const QByteArray &text :
         QByteArrayList{"5",
                        "null",
                        "{}",
                        "[]",
                        "[1]",
                        "[[]]",
                        R"({"method":"ping","id":1})",

                        ping("null"),
                        ping("1.5"),
                        ping("true"),
                        ping("{}"),
                        ping("9007199254740992"),
                        ping("1e400"),
                        ping(R"(1,"extra":1)"),
                        ping(R"(1,"name":"x")"),
                        ping(R"(1,"result":{})"),
                        ping(R"(1,"params":[])"),
                        ping(R"(1,"params":null)"),
                        ping(R"(1,"params":{"_meta":5})"),
                        ping(R"(1,"params":{"_meta":{"progressToken":0.5}})"),
                        with(R"("method":5)"),

                        '[' + ping("1") + ",7]",
                        '[' + ping("1") + ',' + with(R"("method":"initialize","id":2)") + ']'}) {
        CAPTURE(text);
        const ClientInput input = readClientInput(text);
        CHECK(input.json == JsonVerdict::Valid);
        CHECK_FALSE(input.flaw.isEmpty());
    }
}

TEST_CASE("a notification or reply that REA would ignore is relayed, and means nothing to us")
{
    for (const QByteArray &text : QByteArrayList{
             R"({"jsonrpc":2.0,"method":"ping"})",
             with(R"("method":"notifications/initialized","params":null)"),
             with(R"("method":"notifications/cancelled","params":{"requestId":1},"extra":1)"),
             with(R"("result":{})"), with(R"("id":1,"result":5)"), with(R"("id":1,"error":{})"),
             with(R"("id":1,"result":{},"error":{"code":1,"message":""})")}) {
        const Message message = only(text);
        CHECK(message.bytes == text);
        CHECK_FALSE((message.isRequest() || message.id.isValid() || message.cancels.isValid()));
    }
}

TEST_CASE("each kind of message is recognised")
{
    CHECK(only(with(R"("id":1,"result":{})")).kind == Message::Kind::Result);
    CHECK(only(with(R"("id":null,"error":{"code":-1,"message":"x"})")).isReply());
    CHECK(
        only(with(R"("method":"notifications/cancelled","params":{"requestId":"a"})")).cancels.token
        == R"("a")");
    CHECK(only(ping(R"(1,"params":{"a":{"_meta":1},"_meta":{"progressToken":7}})"))
              .progressToken.token
          == "7");
    CHECK(only(with(R"("\u006dethod":"initialize","id":1,"\u0069d":2)")).id.token == "2");
}

TEST_CASE("a message keeps its bytes, but for line ends and the mark")
{
    const QByteArray params = R"("params":{"z":1.50,"a":123456789012345678901234,"s":"\ud83d é"})";
    CHECK(only("\xEF\xBB\xBF \n" + with("\r\n" + params + R"(,"method":"m")") + "\r\n").bytes
          == with("  " + params + R"(,"method":"m")"));
}

TEST_CASE("a batch is split into its members")
{
    const QByteArray tricky = with(R"("method":"],[","params":{"a":[{},[]]})");
    const ClientInput input = readClientInput("[ " + tricky + " ,\n" + ping("1") + "\t] ");
    REQUIRE(input.messages.size() == 2);
    CHECK(input.isBatch);
    CHECK(input.messages[0].bytes == tricky);
    CHECK(input.messages[1].bytes == ping("1"));

    const auto batchOf = [&](int count) {
        return '[' + QByteArrayList(count, tricky).join(',') + ']';
    };
    CHECK(readClientInput(batchOf(100)).flaw.isEmpty());
    CHECK_FALSE(readClientInput(batchOf(101)).flaw.isEmpty());
}

TEST_CASE("the server's lines are read leniently, and the rest skipped")
{
    const QByteArray large = '"' + QByteArray(1'000'000, 'x') + '"';
    CHECK(readServerLine(with(R"("result":)" + large + R"(,"new":1,"id":4)")).at(0).id.token
          == "4");
    CHECK(readServerLine('[' + ping("1") + ',' + ping("2") + ']').size() == 2);
    for (const QByteArray &line : QByteArrayList{
             "Starting up", R"({"level":30,"msg":"hi"})", "{", "[1]", ping("1") + "x",
             with(R"("id":1,"result":[1,,2])"), with(R"("id":1)"),
             with(R"("id":1,"result":)" + large) + "{}", with(R"("id":1,"result":[)" + large),
             with(R"("id":1,"result":)" + large).chopped(1)}) {
        CAPTURE(line.left(60), line.right(10));
        CHECK(readServerLine(line).isEmpty());
    }
}

TEST_CASE("a long line is skimmed to the same envelope, wherever its escapes and reads fall")
{
    // Strings whose quotes and brackets would mislead, at every place in a block.
    const QByteArray items =
        QByteArray(R"({"a":"]}\"[","b":["\\","\\\"]é😀"]},)").repeated(8000) + '"';
    for (qsizetype shift = 0; shift < 130; ++shift) {
        const QByteArray line = with(R"("result":{"x":[)" + items + QByteArray(2 * shift, '\\')
                                     + QByteArray(shift, 'x') + R"("],"isError":true},"id":"it")");
        JsonSkimmer skimmer;
        for (qsizetype read = 0; read < line.size(); read += 4001 + shift)
            skimmer.advance(QByteArrayView(line).first(read));
        REQUIRE(JsonSkimmer(skimmer).abridge(line).value_or(line).size() < 100);
        const Message reply = readServerLine(line, skimmer).value(0);
        REQUIRE(reply.isToolError);
        REQUIRE(reply.bytes.sliced(reply.id.at) == R"("it"})");
    }
}

TEST_CASE("a long line is still refused for bad text, and still put on one line")
{
    const auto holding = [](const QByteArray &middle) {
        const QByteArray half = QByteArray("1,").repeated(100'000);
        return readServerLine(
            with(R"("id":1,"result":{"x":[)" + half + middle + ',' + half + "1]}"));
    };
    for (const char *middle : {"\"\xff\"", "\"\t\"", "\"", "[", "]", "{"}) {
        CAPTURE(middle);
        CHECK(holding(middle).isEmpty());
    }
    CHECK(holding("\r2").value(0).bytes.contains(", 2,"));
}

TEST_CASE("replacing one id changes no other byte, and the other ids can still be replaced")
{
    bridge::Message call =
        bridge::readClientInput(R"({"id":7, "params":{"n":1.50,"_meta":{"progressToken":7}},)"
                                R"("jsonrpc":"2.0","method":"tools/call"})")
            .messages.first();
    call.replaceId(&bridge::Message::id, {"\"longer", R"("longer")"});
    call.replaceId(&bridge::Message::progressToken, {"8", "8"});
    CHECK(call.bytes
          == R"({"id":"longer", "params":{"n":1.50,"_meta":{"progressToken":8}},)"
             R"("jsonrpc":"2.0","method":"tools/call"})");
    CHECK(call.progressToken.value == "8");
}
