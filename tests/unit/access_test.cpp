#include "bridge/http/access.h"
#include "bridge/http/media_types.h"
#include "support/basics.h"

using namespace bridge;

namespace {

QString verdict(const QMap<QByteArray, QByteArray> &fields,
                const QByteArrayList &hosts = {"localhost", "[::1]"})
{
    Access access;
    access.setConfig({"/mcp", hosts, {"app://own"}});
    const std::optional<Refusal> refusal = access.checkTarget({"POST", "/mcp", false, fields});
    return refusal ? refusal->cause.toString() : "ok";
}

} // namespace

TEST_CASE("Host is checked without its port or case")
{
    for (const char *host : {"localhost", "LocalHost:80", "[::1]", "[::1]:7320"})
        CHECK(verdict({{"host", host}}) == "ok");
    for (const char *host : {"", "localhost.evil", "evil:localhost", "localhost:1, evil",
                             "localhost:1@evil", "evil@localhost", "::1"})
        CHECK(verdict({{"host", host}}) == "host_not_allowed");
    CHECK(verdict({}) == "host_not_allowed");
    CHECK(verdict({{"origin", "null"}}, {"*"}) == "ok");
}

TEST_CASE("Origin must be on an allowed host, or allowed whole")
{
    for (const char *origin : {"http://localhost:6274", "HTTPS://[::1]", "app://own"})
        CHECK(verdict({{"host", "localhost"}, {"origin", origin}}) == "ok");
    for (const char *origin : {"", "null", "localhost", "http://localhost.evil", "app://own:1",
                               "http://evil/://localhost", "http://localhost:1@evil"})
        CHECK(verdict({{"host", "localhost"}, {"origin", origin}}) == "origin_not_allowed");
}

TEST_CASE("only the token itself is authorized")
{
    Access access;
    const auto admits = [&](const QByteArray &value) {
        return access.isAuthorized({.fields = {{"authorization", value}}});
    };
    CHECK_FALSE(admits("Bearer "));
    access.setToken("Secret");
    CHECK(admits("Bearer Secret"));
    CHECK(admits("bEARER   Secret"));
    for (const char *value :
         {"", "Bearer", "Bearer secret", "Bearer Secre", "Basic Secret", "Secret"})
        CHECK_FALSE(admits(value));
}

TEST_CASE("Accept chooses the form of the reply")
{
    for (const char *accept :
         {"text/event-stream", "application/json, TEXT/Event-Stream;q=0.1", "text/*"})
        CHECK(replyFormFor(accept) == ReplyForm::EventStream);
    for (const char *accept :
         {"", "*/*", "application/*", "application/json, text/event-stream; q=0"})
        CHECK(replyFormFor(accept) == ReplyForm::Json);
    for (const char *accept : {"text/html", "*/*;q=0", "application/json-seq"})
        CHECK_FALSE(replyFormFor(accept).has_value());
    CHECK(allowsEventStream("*/*"));
    CHECK_FALSE(allowsEventStream("application/json"));
    CHECK(isJsonType("Application/JSON ; charset=utf-8"));
    CHECK_FALSE(isJsonType("text/plain; a=application/json"));
}
