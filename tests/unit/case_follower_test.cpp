#include "bridge/local/case_follower.h"
#include "unit/case_fixture.h"

using namespace bridge;

TEST_CASE_METHOD(CaseWorld, "a script's case is made although the settings change as it connects")
{
    QList<std::function<void(const Placement &)>> searches;
    QStringList made;
    config.place = [&](const LaunchRequest &, const QStringList &, QObject *, const auto &done) {
        searches.append(done);
    };
    config.provideCase = [&](const QString &path, QObject *, const auto &done) {
        made.append(path);
        done(QString("one"));
    };
    registry.setConfig(config);
    CaseFollower follower({}, registry);
    follower.place();
    registry.setConfig(config);
    REQUIRE(searches.size() == 2);
    for (const auto &done : std::exchange(searches, {}))
        done({.futureCaseFolder = "/one"});
    CHECK(made == QStringList{"/one"});
    CHECK(follower.isPlacing());
}
