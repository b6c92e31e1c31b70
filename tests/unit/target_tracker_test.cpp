#include "support/basics.h"

#include "app/rea/observing/target_tracker.h"

TEST_CASE("a status that was asked for before an open doesn't close the target")
{
    app::rea::TargetTracker tracker;
    const bridge::Message status{.id = {"1"}, .name = "binary_session"};
    const QJsonObject closed{{"open", false}};
    tracker.noteCall(status);
    tracker.noteSuccess("open_binary", {"2"}, QJsonObject{{"path", "/a"}}, {});
    tracker.noteSuccess(status.name, status.id, closed, {});
    CHECK(tracker.path() == "/a");

    tracker.noteCall(status);
    tracker.noteSuccess(status.name, status.id, closed, {});
    CHECK(tracker.path().isEmpty());
}
