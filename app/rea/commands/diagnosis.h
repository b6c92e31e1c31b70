#pragma once

#include "app/core/finding.h"

namespace bridge {
class Redactor;
} // namespace bridge

namespace app::rea {

/// What `rea doctor` says. An empty string or optional means that REA didn't tell.
struct Diagnosis
{
    DECLARE_TR_TEXT(app::rea::Diagnosis)

public:
    struct FailedCheck
    {
        QString name;
        QString classification;
        QString detail;
        QString reaRemedy; ///< What REA advises.
        QString remedy;    ///< The English of `remedyFor`, which is what we advise.

        /// The part of the name that says what is checked, such as "ghidra" in "ghidra-java".
        QString subject() const;
        /// Returns our advice. `engine` is empty for a check that belongs to no engine.
        bridge::Text remedyFor(const QString &engine) const;
    };

    struct Engine
    {
        QString id;
        std::optional<bool> isConfigured;
        std::optional<bool> isAvailable;
        QString version;
        QList<FailedCheck> failedChecks;

        /// An engine that the user never set up isn't broken.
        bool isBroken() const { return isConfigured != false && isAvailable != true; }
    };

    /// A client's own entry named "rea", as REA grades it.
    struct Registration
    {
        QString client;
        QString file;
        QString state;
        QString remedy;
        bool isBridged = false; ///< The same file has the bridge's entry.
    };

    /// Our verdict, which ignores faults in what a user of the bridge doesn't need.
    std::optional<bool> isHealthy;
    std::optional<bool> reaSaysHealthy;
    QString problem; ///< Why REA gave no report, if it gave none.
    QString version;
    QList<Engine> engines;
    QList<FailedCheck> failedChecks;
    QList<Registration> registrations;

    std::optional<Engine> engine(const QString &id) const;
    /// Returns the failed checks that aren't about an engine, a client's own entry, or REA's skill.
    QList<FailedCheck> generalFailures() const;
    /// Returns findings for the verdict, the engines, the failed checks and the clients'
    /// registrations.
    QList<Finding> findings() const;
    bool hasEngine() const;
    /// Says what can't be done yet, if REA has reported that none of its engines is ready.
    std::optional<Finding> noEngineFinding() const;

    /// Hides the secrets in all that REA has said.
    void redact(const bridge::Redactor &redactor);
};

} // namespace app::rea
