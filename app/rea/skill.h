#pragma once

#include "app/rea/rea_cli.h"

namespace app::rea {

/// REA's skill, which teaches an agent how to use REA's tools. REA installs it itself. Early
/// versions do that only together with a direct entry, which would give the client two REAs.
class Skill
{
    DECLARE_TR_TEXT(app::rea::Skill)

public:
    /// `clients` holds REA's names for those that are to get it.
    Skill(Cli cli, QStringList clients);

    const QStringList &clients() const { return m_clients; }

    /// Says whether there is anything to install, or why this REA can't. It changes nothing.
    Task<bool> isMissing(QObject *context) const;
    Task<> install(QObject *context) const;

private:
    /// A report without the member `expected` is a failure.
    Task<QJsonObject> run(const QString &option, const QString &expected, QObject *context) const;

    Cli m_cli;
    QStringList m_clients;
};

} // namespace app::rea
