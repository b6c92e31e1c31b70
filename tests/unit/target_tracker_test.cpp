#include "support/basics.h"

#include "app/rea/observing/target_tracker.h"

TEST_CASE("a status from before an open, or from the middle of one, doesn't close the target")
{
    app::rea::TargetTracker tracker;
    const bridge::Message status{.id = {"1"}, .name = "binary_session"};
    const QJsonObject closed{{"open", false}};
    tracker.noteCall(status);
    tracker.noteSuccess("open_binary", {"2"}, QJsonObject{{"path", "/a"}}, {});
    tracker.noteSuccess(status.name, status.id, closed, {});
    CHECK(tracker.path() == "/a");

    const bridge::Message open{.id = {"3"}, .name = "open_binary"};
    tracker.noteCall(open);
    tracker.noteCall(status);
    tracker.noteSuccess(status.name, status.id, closed, {});
    tracker.noteFailure(open.name, open.id, {});
    CHECK(tracker.path() == "/a");

    tracker.noteCall(status);
    tracker.noteSuccess(status.name, status.id, closed, {});
    CHECK(tracker.path().isEmpty());
}
