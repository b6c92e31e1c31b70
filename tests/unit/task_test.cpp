#include "app/core/task.h"
#include "support/basics.h"

#include <QSemaphore>
#include <QThread>

using bridge::ErrorCode;
using bridge::Result;

TEST_CASE("a chain of tasks passes each value to the next step")
{
    const auto doubled = [](const int &value) { return app::finished(Result<int>(value * 2)); };
    const app::Task<int> task = app::mapValue(app::andThen(app::finished(Result<int>(20)), doubled),
                                              [](int value) { return value + 2; });
    REQUIRE(task.isFinished());
    CHECK(task.result() == Result<int>(42));
}

TEST_CASE("an error skips the later steps of a chain")
{
    bool hasRun = false;
    const bridge::Error error(ErrorCode::Busy, QString("busy"));
    const app::Task<int> task = app::andThen(app::failed<int>(error), [&](const int &value) {
        hasRun = true;
        return app::finished(Result<int>(value));
    });
    REQUIRE(task.isFinished());
    CHECK(task.result().error() == error);
    CHECK_FALSE(hasRun);
}

TEST_CASE("background work runs on another thread, and continues on the context's")
{
    QObject context;
    const QThread *worker = nullptr;
    const QThread *continuer = nullptr;
    app::inBackground(&context, [] { return QThread::currentThread(); }).then([&](QThread *thread) {
        worker = thread;
        continuer = QThread::currentThread();
    });
    REQUIRE(eventually([&] { return continuer != nullptr; }));
    CHECK(worker != context.thread());
    CHECK(continuer == context.thread());
}

TEST_CASE("no continuation runs once the context has died")
{
    auto context = std::make_unique<QObject>();
    const auto mayFinish = std::make_shared<QSemaphore>();
    bool hasRun = false;
    const QFuture<void> continued = app::inBackground(context.get(), [mayFinish] {
                                        mayFinish->acquire();
                                        return 1;
                                    }).then([&hasRun](int) { hasRun = true; });
    context.reset();
    mayFinish->release();
    CHECK(eventually([&] { return continued.isCanceled(); }));
    CHECK_FALSE(hasRun);
}

TEST_CASE("background work lets go of what it captured before its continuation runs")
{
    QObject context;
    auto captured = std::make_shared<int>(1);
    const std::weak_ptr<int> watched = captured;
    std::optional<bool> wasReleased;
    QFuture<int> work = app::inBackground(&context, [held = std::move(captured)] { return *held; });
    work.then([&](int) { wasReleased = watched.expired(); });
    REQUIRE(eventually([&] { return wasReleased.has_value(); }));
    CHECK(wasReleased == true);
}
