#include "fake.h"
#include "support/cases.h"

namespace {

/// A chat in a case of the fake REA 6, which has opened /cases/a.bin.
struct OpenedCase
{
    OpenedCase() { chat.call("open_binary", {{"path", "/cases/a.bin"}}); }

    /// Waits until the list of sessions and the case's saved state both have this target.
    bool agreesOn(const QJsonValue &path, const QJsonValue &hash) const
    {
        const auto has = [&](const QJsonValue &row) {
            return row["target"] == path && row["target_sha256"] == hash;
        };
        return eventually([&] {
            return has(rowOf(host)) && has(report(host, {"case", "show", "one"}));
        });
    }

    TestHost host{fakeRea("6.10.0")};
    Chat chat{host, addCase(host)};
};

} // namespace

TEST_CASE("a case forgets a target that a call has closed, however that call ends")
{
    const auto [tool, arguments] =
        GENERATE(table<QString, QJsonObject>({{"open_binary", {{"path", "/broken"}}},
                                              {"close_binary", {{"fail", "cleanup_incomplete"}}}}));
    OpenedCase work;
    REQUIRE(work.agreesOn("/cases/a.bin", "abc123"));
    work.chat.call(tool, arguments);
    CHECK(work.agreesOn({}, {}));
}

TEST_CASE("a case forgets a target that REA's status says is closed")
{
    OpenedCase work;
    REQUIRE(work.agreesOn("/cases/a.bin", "abc123"));
    work.chat.call("analyze_function", {{"closes", true}});
    work.chat.call("binary_session");
    CHECK(work.agreesOn({}, {}));
}

TEST_CASE("a case keeps its target through a failed open, and reads a long reply's hash")
{
    OpenedCase work;
    work.chat.call("open_binary", {{"path", "/cases/large.bin"}, {"pad", 500'000}});
    CHECK(work.agreesOn("/cases/large.bin", "abc123"));
    work.chat.call("open_bundle_resources", {{"path", "/cases/A.app"}});
    work.chat.call("open_binary", {{"path", "/missing"}});
    work.chat.call("binary_session");
    work.host.restart();
    CHECK(report(work.host, {"case", "show", "one"})["target"] == "/cases/A.app");
}
