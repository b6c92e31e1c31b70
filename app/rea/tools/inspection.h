#pragma once

#include "bridge/model/session_info.h"

class QJsonValue;

namespace app::rea {

/// What a session's REA says of itself. An empty string or optional means that REA didn't tell.
struct Inspection
{
    struct Identity
    {
        QString package;
        QString packageVersion;
        QString server;
        QString serverVersion;
        QString sdk;
        QString protocol;
    };

    struct Target
    {
        QString path;
        QString sha256;
        QString format;
        QString kind;
        QString architecture;
    };

    /// The engine that REA has chosen for the open target.
    struct Binding
    {
        QString provider;
        QString version;
        QString selectionSource;
        QString profile;
    };

    struct Verdict
    {
        QString status;
        QString reason;
    };

    /// An engine that REA has considered for the open target.
    struct Candidate
    {
        QString provider;
        QString version;
        std::optional<bool> isSelected;
        Verdict availability;
        Verdict targetSupport;
    };

    /// An engine's processes as REA saw them at one moment in the past.
    struct LineageSnapshot
    {
        QString observedAt;
        QString status;
        QString reason;
        QString provider;
        std::optional<qint64> launcherPid;
        QList<qint64> descendantPids;
    };

    struct Tool
    {
        QString name;
        std::optional<bool> isAvailable;
        QString reason;
        QString remedy;
        QStringList missingClientFeatures;
    };

    QString sessionId;
    Identity identity;
    std::optional<bool> isOpen;
    std::optional<Target> target;
    QString runId;
    std::optional<Binding> binding;
    std::optional<QList<Candidate>> candidates;
    QString lineageStatus;
    std::optional<QList<LineageSnapshot>> lineageHistory;
    std::optional<QList<Tool>> tools;

    /// Reads the result of REA's tool `binary_session`.
    static Inspection read(const bridge::SessionInfo &session, const QJsonValue &status);

    qsizetype availableToolCount() const;
};

} // namespace app::rea
