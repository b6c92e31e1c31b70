#pragma once

#include "app/rea/policy_reports.h"
#include "app/rea/rea_cli.h"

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
    /// `root` may be empty.
    Task<Explanation> explain(const QString &capability, const QString &root,
                              QObject *context) const;
    /// Live sessions keep the grant until they are reloaded.
    Task<Revocation> revoke(const QString &grantId, QObject *context) const;

private:
    /// A report without the member `expected` is a failure.
    Task<QJsonObject> run(const QStringList &arguments, const QString &expected,
                          QObject *context) const;

    Cli m_cli;
};

} // namespace app::rea
