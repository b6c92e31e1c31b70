#include "fake.h"
#include "support/cases.h"

namespace {

/// A chat in a case of the fake REA 6, which has opened the case's sample.
struct OpenedCase
{
    OpenedCase() { chat.open(sample); }

    /// Waits until the list of sessions has this target.
    bool shows(const QJsonValue &path, const QJsonValue &hash) const
    {
        return eventually([&] {
            const QJsonValue row = rowOf(host);
            return row["target"] == path && row["target_sha256"] == hash;
        });
    }

    TestHost host{fakeRea("6.10.0")};
    QString folder = addCase(host);
    QString sample = folder + "/sample";
    TestChat chat{host, folder};
};

} // namespace

TEST_CASE("a chat keeps its sample through an open that would close REA's target as it fails")
{
    OpenedCase work;
    work.chat.call("open_binary", {{"path", "/broken"}});
    CHECK(work.chat.target() == work.sample);
}

TEST_CASE("a chat has no sample after a close that REA couldn't clean up after")
{
    OpenedCase work;
    work.chat.call("close_binary", {{"fail", "cleanup_incomplete"}, {"snapshot_path", "a.json"}});
    CHECK(work.chat.target().isEmpty());
    CHECK(report(work.host, {"case", "show", "one"})["target"].isNull());
}

TEST_CASE("a target that REA's status says is closed is opened again")
{
    OpenedCase work;
    work.chat.call("analyze_function", {{"closes", true}});
    work.chat.call("binary_session");
    CHECK(work.shows({}, {}));
    CHECK(work.chat.target() == work.sample);
}

TEST_CASE("a case keeps its target through a failed open, and reads a long reply's hash")
{
    OpenedCase work;
    work.chat.call("open_binary", {{"path", "/cases/large.bin"}, {"pad", 500'000}});
    CHECK(work.shows("/cases/large.bin", "abc123"));
    work.chat.call("open_bundle_resources", {{"path", "/cases/A.app"}});
    work.chat.call("open_binary", {{"path", "/missing"}});
    work.chat.call("binary_session");
    work.host.restart();
    CHECK(report(work.host, {"case", "show", "one"})["target"] == "/cases/A.app");
}
