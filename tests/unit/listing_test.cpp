#include "app/setup/cache_filler.h"
#include "bridge/stages/cache_files.h"
#include "support/basics.h"
#include "support/mcp_client.h"
#include "unit/messages.h"

#include <QDir>
#include <QTemporaryDir>

using namespace bridge;

namespace {

Handshake shakenHands()
{
    return {.initialize = sample::initialize()};
}

ListingRequest toolsRequest(const QString &revision = "2025-06-18")
{
    return {{false, revision, {}}, "tools/list"};
}

Listing listingOf(const QByteArray &line)
{
    return Listing::of(readServerLine(line).first());
}

struct CacheFolder
{
    QString pathOf(const QString &name) const { return home.filePath("cache/" + name); }

    QTemporaryDir home;
    CacheFiles files{home.filePath("cache")};
    Listing listing = listingOf(sample::lineWithId(1, R"("result":{"tools":["a"]})"));
};

} // namespace

TEST_CASE("a list's key has the revision and capabilities of the handshake, but no name")
{
    CHECK(ListingRequest::of(sample::request(1), shakenHands()) == toolsRequest());
    const auto keyOfClient = [](const char *name) {
        return ListingRequest::of(sample::fromClient(initialize("2025-11-25", name)), {});
    };
    REQUIRE(keyOfClient("one"));
    CHECK(keyOfClient("one") == keyOfClient("other"));
}

TEST_CASE("a request that REA might refuse or answer otherwise is no listing request")
{
    CHECK_FALSE(ListingRequest::of(sample::request(1), {}));
    CHECK_FALSE(ListingRequest::of(sample::request(1, "initialize"), {}));
    const Message request =
        GENERATE(sample::request(1, "tools/list", R"({"cursor":"2"})"), sample::toolCall(1),
                 sample::initialize(), sample::fromClient(statelessRpc("tools/list")));
    CHECK_FALSE(ListingRequest::of(request, shakenHands()));
}

TEST_CASE("a listing request reads back from its own line and from its JSON")
{
    const QJsonObject roots{{"roots", QJsonObject()}};
    const ListingRequest request = GENERATE_COPY(
        ListingRequest{{false, "2025-11-25", roots}, "initialize"},
        ListingRequest{{true, "2026-07-28", roots}, "tools/list"},
        ListingRequest{{true, "2026-07-28", {}}, "subscriptions/listen", {{"a", true}}});
    const QByteArray line = request.client.request(1, request.method, request.params(), {"a", "1"});
    CHECK(ListingRequest::of(sample::fromClient(line), {}) == request);
    CHECK(ListingRequest::fromJson(request.toJson()) == request);
}

TEST_CASE("a listing keeps all of REA's bytes but the id")
{
    const Listing listing =
        listingOf(R"({"result":{"id":7, "n":1.50},"jsonrpc":"2.0", "id" : 7 })");
    const RpcId id = sample::fromClient(rpc("ping", "x")).id;
    const Message addressed = listing.addressedTo(id);
    CHECK(addressed.bytes == R"({"result":{"id":7, "n":1.50},"jsonrpc":"2.0", "id" : "x" })");
    CHECK(listingOf(addressed.bytes).digest == listing.digest);
}

TEST_CASE_METHOD(CacheFolder, "a saved listing is owner-only, and reads back")
{
    CHECK(files.write("a", toolsRequest(), listing).isEmpty());
    CHECK(isOwnerOnly(pathOf("a")));
    CHECK(isOwnerOnly(pathOf("")));
    CHECK(files.read("a").value_or(Listing()).answer.bytes == listing.answer.bytes);
    CHECK(files.requests() == QList{toolsRequest()});
    CHECK(files.write("a", toolsRequest(), listingOf(sample::result(1))) == listing.digest);
}

TEST_CASE_METHOD(CacheFolder, "a listing that is cut short or has any byte changed is a miss")
{
    files.write("a", toolsRequest(), listing);
    const QByteArray whole = readFile(pathOf("a"));
    for (qsizetype size = 0; size < whole.size(); ++size) {
        writeFile(pathOf("a"), whole.first(size));
        CHECK_FALSE(files.read("a"));
    }
    writeFile(pathOf("a"), QByteArray(whole).replace(R"(["a"])", R"(["b"])"));
    CHECK_FALSE(files.read("a"));
    writeFile(pathOf("renamed"), whole);
    CHECK_FALSE(files.read("renamed"));
}

TEST_CASE_METHOD(CacheFolder, "a full cache drops the listings that were used longest ago")
{
    files.write("used", toolsRequest(), listing);
    for (int number = 1; number < limits::cachedListings; ++number)
        writeFile(pathOf(QString::number(number)), "x");
    const auto age = [this](const QString &name, int days) {
        QFile file(pathOf(name));
        REQUIRE(file.open(QIODevice::ReadOnly));
        file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime);
    };
    age("used", 2);
    age("1", 1);
    REQUIRE(files.read("used"));

    files.write("new", toolsRequest(), listing);
    CHECK(QDir(pathOf("")).entryList(QDir::Files).size() == limits::cachedListings);
    CHECK(files.read("used"));
    CHECK_FALSE(QFile::exists(pathOf("1")));
}

TEST_CASE("the cache is filled for the recent kinds of client first, and for four at most")
{
    const auto revisionsFor = [](const QList<ListingRequest> &recent) {
        QStringList revisions;
        for (const auto &opening : app::cache_filler::openingsFor(recent))
            revisions.append(opening.kind.revision);
        return revisions;
    };
    CHECK(revisionsFor({}) == QStringList{"2025-11-25", "2026-07-28"});
    CHECK(revisionsFor({toolsRequest("a"), toolsRequest("b"), toolsRequest("a"), toolsRequest("c")})
          == QStringList{"a", "b", "c", "2025-11-25"});
}
