#pragma once

#include "app/rea/commands/rea_cli.h"

namespace app::rea {

/// REA's skill, which teaches an agent how to use REA's tools. REA installs it itself. Early
/// versions do that only together with a direct entry, which would give the client two REAs.
class Skill
{
    DECLARE_TR_TEXT(app::rea::Skill)

public:
    /// `clients` holds REA's names for the clients that are to get the skill.
    Skill(Cli cli, QStringList clients);

    const QStringList &clients() const { return m_clients; }

    /// Finds out whether there is anything to install, and changes nothing. It fails with the
    /// reason if this REA can't install the skill.
    Task<bool> isMissing(QObject *context) const;
    Task<> install(QObject *context) const;

private:
    /// Runs `rea setup` with this option. It fails if the report lacks the member `expected`.
    Task<QJsonObject> run(const QString &option, const QString &expected, QObject *context) const;

    Cli m_cli;
    QStringList m_clients;
};

} // namespace app::rea
