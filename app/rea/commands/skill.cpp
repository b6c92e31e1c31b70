#include "app/rea/commands/skill.h"

#include "app/rea/replies.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app::rea {

Skill::Skill(Cli cli, QStringList clients)
    : m_cli(std::move(cli))
    , m_clients(std::move(clients))
{
}

Task<bool> Skill::isMissing(QObject *context) const
{
    return mapValue(run(u"--dry-run"_s, u"plannedActions"_s, context), [](const QJsonObject &plan) {
        return !plan[u"plannedActions"].toArray().isEmpty();
    });
}

Task<> Skill::install(QObject *context) const
{
    return run(u"--yes"_s, u"status"_s, context).then([](const Result<QJsonObject> &report) {
        return report.and_then([](const QJsonObject &said) -> Result<> {
            if (said[u"status"] == u"ready"_s
                || textsOf(said[u"appliedActions"]).contains(u"installed_skill"))
                return {};
            return failure(
                ErrorCode::ProgramFailed,
                trText("REA didn't install its skill. %1").arg(textOf(said[u"remediation"])));
        });
    });
}

Task<QJsonObject> Skill::run(const QString &option, const QString &expected, QObject *context) const
{
    // Without a client's name, `rea setup` would register REA directly in every client.
    if (m_clients.isEmpty())
        return failed<QJsonObject>(
            {ErrorCode::NotFound, trText("No client was found that takes REA's skill.")});
    QStringList arguments{u"setup"_s};
    for (const QString &client : m_clients)
        arguments << u"--skill-client"_s << client;
    return m_cli.run(arguments << option, context)
        .then([expected](const Result<QJsonObject> &report) -> Result<QJsonObject> {
            if (!report || report->contains(expected))
                return report;
            return failure(ErrorCode::Unsupported,
                           trText("This REA can't install its skill alone. It says: %1")
                               .arg(Cli::errorIn(*report)));
        });
}

} // namespace app::rea
