#pragma once

#include "bridge/base/result.h"
#include "bridge/base/text.h"

#include <QObject>
#include <QTimer>

#include <memory>

namespace app {

/// A worker's end of a `Job`. It may be copied, and any thread may use it.
class Progress
{
    DECLARE_TR_TEXT(app::Progress)

public:
    /// Makes one that nobody watches or cancels.
    Progress();

    void begin(const bridge::Text &step) const;
    /// Says how far the step has come. It fails once the job is cancelled, and the worker then
    /// gives up. `total` is 0 if it is unknown.
    bridge::Result<> advance(qint64 done = 0, qint64 total = 0) const;

private:
    friend class Job;
    struct State;
    std::shared_ptr<State> m_state;
};

/// Long work that the user watches and may cancel. The job is that work's context, so destroying it
/// cancels the work too.
class Job : public QObject
{
    Q_OBJECT
    Q_DISABLE_COPY_MOVE(Job)

public:
    explicit Job(QObject *parent = nullptr);
    ~Job() override { cancel(); }

    const Progress &progress() const { return m_progress; }
    /// The work then cleans up, and fails with `ErrorCode::Cancelled`.
    void cancel();

signals:
    /// Emitted a few times a second at most. `percent` is that of the step, or -1 if it is unknown.
    void progressed(const bridge::Text &step, int percent);

private:
    Progress m_progress;
    QTimer m_nextLook;
};

} // namespace app
