#include "bridge/registry/session_registry.h"
#include "bridge/session/session.h"
#include "support/mcp_client.h"
#include "unit/lazy_chat.h"
#include "unit/session_fixture.h"

#include <QDir>
#include <QTemporaryDir>

using namespace bridge;

namespace {

/// A registry with one slot and a real cache folder. The test plays each REA.
struct LazyWorld : SessionWorld
{
    LazyWorld()
    {
        config.cacheFolder = home.filePath("cache");
        registry.setConfig(config);
    }

    FakeProcess &rea(qsizetype number)
    {
        REQUIRE(eventually([&] { return processes.size() >= number; }));
        return *processes[number - 1];
    }

    /// Answers what REA has been asked so far, and returns the methods. Each list holds `item`.
    static QStringList answerAll(FakeProcess &process, const QByteArray &item = "old")
    {
        QStringList methods;
        while (!process.input.isEmpty()) {
            const Message request = sample::fromClient(process.input.takeFirst());
            methods.append(request.method);
            const QByteArray id = R"("id":)" + request.id.token;
            if (request.isInitialize())
                process.say(sample::initializeResult());
            else if (request.isSubscription)
                process.say(sample::line(
                    R"("method":"notifications/subscriptions/acknowledged","params":{"_meta":)"
                    R"({"io.modelcontextprotocol/subscriptionId":)"
                    + request.id.token + "}}"));
            else if (request.method == "prompts/list")
                process.say(sample::line(id + R"(,"error":{"code":-32601,"message":"no"})"));
            else if (request.isRequest())
                process.say(sample::line(id + R"(,"result":{"item":")"
                                         + (request.method == "tools/list" ? item : "") + "\"}"));
        }
        return methods;
    }

    /// Has a chat with these messages fill the cache with `files` listings, and leave.
    void warm(const QList<Message> &messages, qsizetype files)
    {
        {
            LazyChat chat(registry, messages.first());
            for (const Message &message : messages.sliced(1))
                chat.send(message);
            answerAll(rea(1));
        }
        rea(1).vanish();
        REQUIRE(eventually([&] {
            return CacheFiles(config.cacheFolder).requests().size() == files
                   && QDir(config.cacheFolder).entryList({"*.*"}, QDir::Files).isEmpty();
        }));
    }

    void warmForHandshake() { warm({sample::initialize(), sample::initialized()}, 4); }

    /// Opens a chat that has got its handshake and its tools from a warm cache.
    std::unique_ptr<LazyChat> listedChat()
    {
        auto chat = std::make_unique<LazyChat>(registry, sample::initialize());
        chat->send(sample::initialized());
        chat->send(sample::request(1));
        REQUIRE(chat->next() == sample::initializeResult());
        REQUIRE(chat->next() == sample::lineWithId(1, R"("result":{"item":"old"})"));
        return chat;
    }

    QTemporaryDir home;
    QList<FakeProcess *> processes;
    SessionRegistry registry{Logger(log), time, [this](const QString & /*keeperPath*/) {
                                 processes.append(new FakeProcess(time));
                                 return processes.last();
                             }};
};

Message listenForTools(int id)
{
    const QJsonObject filter{{"toolsListChanged", true}};
    return sample::fromClient(
        statelessRpc("subscriptions/listen", {{"notifications", filter}}, id));
}

} // namespace

TEST_CASE_METHOD(LazyWorld, "lazy chats on a warm cache take no slot, and never idle out")
{
    warmForHandshake();
    const auto one = listedChat();
    const auto other = listedChat();
    time.advance(config.idleTimeout * 2);
    one->send(sample::request(2, "ping"));
    CHECK(parseJson(one->next())["result"].isObject());
    CHECK(processes.size() == 1);
    CHECK(other->session->info().state == SessionState::Waiting);
}

TEST_CASE_METHOD(LazyWorld, "a first tool call follows the client's handshake and REA's lists")
{
    warmForHandshake();
    const auto chat = listedChat();
    chat->send(sample::toolCall(2));
    CHECK(rea(2).input == QByteArrayList{sample::initialize().bytes});
    CHECK(answerAll(rea(2))
          == QStringList{"initialize", "notifications/initialized", "tools/list", "prompts/list",
                         "resources/list", "resources/templates/list", "tools/call"});
    CHECK(parseJson(chat->next())["id"] == 2);
    CHECK(chat->heard.messages.isEmpty());
}

TEST_CASE_METHOD(LazyWorld, "a list that differs is announced, and replaces the cached one")
{
    warmForHandshake();
    const auto chat = listedChat();
    chat->send(sample::toolCall(2));
    answerAll(rea(2), "new");
    CHECK(chat->next() == sample::notification());

    LazyChat later(registry, sample::initialize());
    later.send(sample::request(1));
    later.next();
    CHECK(later.next().contains("new"));
}

TEST_CASE_METHOD(LazyWorld, "a stateless client hears of a changed list on its subscription")
{
    const Message list = sample::fromClient(statelessRpc("tools/list", {}, 1));
    warm({listenForTools(9), list}, 4);
    LazyChat chat(registry, listenForTools(5));
    chat.send(list);
    CHECK(chat.next().contains(R"(subscriptionId":5})"));
    CHECK(chat.next().contains("old"));
    CHECK(processes.size() == 1);

    chat.send(sample::stateless(2, "tools/call"));
    CHECK(answerAll(rea(2), "new").first() == "subscriptions/listen");
    CHECK(chat.heard.messages.contains(
        sample::line(R"("method":"notifications/tools/list_changed","params":{"_meta":)"
                     R"({"io.modelcontextprotocol/subscriptionId":5}})")));
}

TEST_CASE_METHOD(LazyWorld, "a list from a REA that has had a tool call is relayed, and not cached")
{
    warmForHandshake();
    const auto chat = listedChat();
    chat->send(sample::toolCall(2));
    answerAll(rea(2));
    chat->send(sample::request(3));
    answerAll(rea(2), "after a call");
    CHECK(chat->heard.messages.last().contains("after a call"));
    listedChat();
}

TEST_CASE_METHOD(LazyWorld, "an error is never cached")
{
    warmForHandshake();
    const auto chat = listedChat();
    chat->send(sample::request(2, "prompts/list"));
    answerAll(rea(2));
    CHECK(parseJson(chat->next())["error"]["code"] == -32601);
}

TEST_CASE_METHOD(LazyWorld, "a REA that only filled the cache is stopped, and the chat goes on")
{
    LazyChat chat(registry, sample::initialize());
    chat.send(sample::initialized());
    answerAll(rea(1));
    time.advance(limits::unusedReaTime);
    CHECK(rea(1).isStopped);
    rea(1).vanish();
    CHECK(chat.session->info().state == SessionState::Waiting);

    chat.send(sample::toolCall(2));
    CHECK(answerAll(rea(2)).last() == "tools/call");
    time.advance(limits::unusedReaTime);
    CHECK_FALSE(rea(2).isStopped);
}

TEST_CASE_METHOD(LazyWorld, "a REA that has asked its client something is kept")
{
    LazyChat chat(registry, sample::initialize());
    chat.send(sample::initialized());
    answerAll(rea(1));
    rea(1).say(sample::request(0, "roots/list").bytes);
    time.advance(limits::unusedReaTime);
    CHECK_FALSE(rea(1).isStopped);
}

TEST_CASE_METHOD(LazyWorld, "a REA that never lists its prompts only delays the first tool call")
{
    warmForHandshake();
    const auto chat = listedChat();
    chat->send(sample::toolCall(2));
    rea(2).say(sample::initializeResult());
    time.advance(config.startTimeout + 2s);
    CHECK(rea(2).input.last() == sample::toolCall(2).bytes);
}

TEST_CASE_METHOD(LazyWorld, "a chat that waits on another's REA starts its own if that chat leaves")
{
    auto first = std::make_unique<LazyChat>(registry, sample::initialize());
    rea(1);
    LazyChat second(registry, sample::initialize());
    first.reset();
    rea(1).vanish();
    answerAll(rea(2));
    CHECK(second.next() == sample::initializeResult());
}
