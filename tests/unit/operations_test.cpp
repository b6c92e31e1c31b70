#include "app/host/settings_operations.h"
#include "app/host/variable_operations.h"
#include "support/basics.h"

#include <QTemporaryDir>

using namespace app;
using bridge::ErrorCode;

namespace {

template <typename T>
T outcomeOf(const QFuture<T> &future)
{
    REQUIRE(eventually([&] { return future.isFinished(); }));
    return future.result();
}

/// The operations of a process that isn't the host, in a scratch home.
struct WithoutHost
{
    QTemporaryDir home;
    Paths paths = *Paths::resolve(home.path());
    int timesHostWasTold = 0;
    Backend backend{paths, SettingsStore(paths.settingsFile, {}), [this] { ++timesHostWasTold; }};
    SettingsOperations settings{backend};
    VariableOperations variables{backend};
    QObject context;
};

} // namespace

TEST_CASE_METHOD(WithoutHost, "changing a setting saves it, and tells the host once")
{
    REQUIRE(outcomeOf(settings.changeAndWait("max_sessions", "7", &context)));
    CHECK(settings.current()->slotLimits.maxSessions == 7);
    CHECK(timesHostWasTold == 1);
}

TEST_CASE_METHOD(WithoutHost, "a bad setting is a usage error, and is neither saved nor announced")
{
    const auto saved = outcomeOf(
        settings.changeAndWait(GENERATE("max_sessions", "no_such_setting"), "many", &context));
    REQUIRE_FALSE(saved);
    CHECK(saved.error().isUsageError());
    CHECK_FALSE(QFile::exists(paths.settingsFile));
    CHECK(timesHostWasTold == 0);
}

TEST_CASE_METHOD(WithoutHost, "a changed variable reaches new sessions")
{
    REQUIRE(outcomeOf(variables.change({{"MINE", "1"}}, &context)));
    CHECK(variables.ofNewSessions().value("MINE") == "1");
    CHECK(timesHostWasTold == 1);
}

TEST_CASE_METHOD(WithoutHost, "one bad variable keeps the others from being saved")
{
    const rea::VariableChanges changes{{"MINE", "1"}, {"NOT=A=NAME", "2"}};
    const auto saved = outcomeOf(variables.change(changes, &context));
    REQUIRE_FALSE(saved);
    CHECK(saved.error().code() == ErrorCode::InvalidArgument);
    CHECK(variables.stored()->isEmpty());
    // The window checks while the user types, and must get the same answer as the save.
    CHECK(variables.check(changes, {}).error() == saved.error());
}
