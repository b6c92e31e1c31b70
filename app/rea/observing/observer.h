#pragma once

#include "app/rea/rea3/denials.h"
#include "bridge/model/session_info.h"
#include "bridge/model/session_observer.h"

#include <QDir>

#include <memory>

namespace app::rea {

/// The few facts that the observer learns from a session's messages. They include no message's
/// body.
struct Observed
{
    QString target; ///< The path of the target that REA has open.
    QString targetHash;
    quint64 targetChanges = 0; ///< It rises with each reply that opens a target or closes one.
    /// The resources that a `cleanup_incomplete` error said REA couldn't release. They are cleared
    /// when a later cleanup succeeds.
    std::optional<QStringList> unreleasedResources;
    QList<Denial> denials; ///< The distinct denials, the latest last.
    qsizetype openQuestions = 0;
    bool usesSnapshots = false; ///< The client has had REA retain an Evidence bundle.
    /// The time after which the client counts as having ignored `tools/list_changed`, because it
    /// hasn't listed the tools again.
    std::optional<bridge::Clock::time_point> relistDeadline;

    /// Reads the value of an observer's `facts`.
    static Observed from(const std::any &facts);
    static Observed in(const bridge::SessionInfo &session) { return from(session.observed); }

    std::optional<Denial> lastDenial() const
    {
        return denials.isEmpty() ? std::nullopt : std::optional(denials.last());
    }
    QString targetName() const
    {
        return QDir::fromNativeSeparators(target).section(u'/', -1, -1, QString::SectionSkipEmpty);
    }
    bool ignoresToolChanges() const
    {
        return relistDeadline && *relistDeadline <= bridge::Clock::now();
    }
};

/// Gives what one REA's observer knows at the moment.
using CurrentFacts = std::function<Observed()>;

std::unique_ptr<bridge::SessionObserver> makeObserver();

} // namespace app::rea
