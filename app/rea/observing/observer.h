#pragma once

#include "bridge/session/session_info.h"
#include "bridge/session/session_observer.h"

#include <QDir>
#include <QMap>

#include <memory>

namespace app::rea {

/// A call that REA's permission policy refused.
struct Denial
{
    quint64 number = 0; ///< Numbers the denials of one session, from 1.
    QString tool;
    QString capability;
    /// What the call lacked permission for, by REA's name for the kind of scope, such as "roots",
    /// "executables" or "network".
    QMap<QString, QStringList> missing;
    /// The programs that the call wanted to run, whether or not they are in `missing`.
    QStringList executables;
    std::optional<bool> needsRestart;
    QString remedy;

    bool isSameAs(const Denial &other) const
    {
        return std::tie(tool, capability, missing, executables)
               == std::tie(other.tool, other.capability, other.missing, other.executables);
    }
};

/// The few facts that the observer learns from a session's messages. They include no message's
/// body.
struct Observed
{
    QString target; ///< The path of the target that REA has open.
    QString targetHash;
    /// The resources that a `cleanup_incomplete` error said REA couldn't release. They are cleared
    /// when a later cleanup succeeds.
    std::optional<QStringList> unreleasedResources;
    /// The distinct denials, the latest last. Each is removed when the denied call later succeeds.
    QList<Denial> denials;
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
