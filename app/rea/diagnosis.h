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
        /// Our advice. `engine` is empty for a check that belongs to no engine.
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

    std::optional<bool> isHealthy; ///< Our verdict, which ignores what a bridge's user can't need.
    std::optional<bool> reaSaysHealthy;
    QString problem; ///< Why REA gave no report, if it gave none.
    QString version;
    QList<Engine> engines;
    QList<FailedCheck> failedChecks;
    QList<Registration> registrations;

    std::optional<Engine> engine(const QString &id) const;
    /// The failed checks that are about neither an engine, a client's own entry, nor REA's skill.
    QList<FailedCheck> generalFailures() const;
    /// The verdict, the engines, the checks that failed, and the clients' registrations.
    QList<Finding> findings() const;
    /// Hides the secrets in all that REA has said.
    void redact(const bridge::Redactor &redactor);
};

} // namespace app::rea
