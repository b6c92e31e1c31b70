#pragma once

#include "app/rea/commands/rea_cli.h"
#include "app/rea/rea3/policy_reports.h"

namespace app::rea {

/// Asks REA's own evaluator about its permission policy. With a REA that has no policy, every
/// question fails with `ErrorCode::NoPolicy`.
class Policy
{
    DECLARE_TR_TEXT(app::rea::Policy)

public:
    explicit Policy(Cli cli)
        : m_cli(std::move(cli))
    {
    }

    static QStringList capabilities();
    static bridge::Error noPolicyError();

    Task<Ceilings> ceilings(QObject *context) const;
    Task<Grants> grants(QObject *context) const;
    /// Asks whether REA would allow the capability on `root`, which may be empty.
    Task<Explanation> explain(const QString &capability, const QString &root,
                              QObject *context) const;
    /// Revokes a grant. Live sessions keep it until they are reloaded.
    Task<Revocation> revoke(const QString &grantId, QObject *context) const;

private:
    /// Runs `rea policy` with these arguments. It fails if the report lacks the member `expected`.
    Task<QJsonObject> run(const QStringList &arguments, const QString &expected,
                          QObject *context) const;

    Cli m_cli;
};

} // namespace app::rea
