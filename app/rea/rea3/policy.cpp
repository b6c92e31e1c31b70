#include "app/rea/rea3/policy.h"

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app::rea {

QStringList Policy::capabilities()
{
    return u"investigation_input evidence_read evidence_write investigation_workspace_read "
           "investigation_workspace_write snapshot_read snapshot_write reference_read "
           "artifact_extract native_mount process_capture browser_observe browser_automate "
           "electron_observe electron_automate"_s.split(u' ');
}

bridge::Error Policy::noPolicyError()
{
    return {ErrorCode::NoPolicy,
            trText("This REA has no \"policy\" command. Version 4 removed ceilings and grants.")};
}

Task<Ceilings> Policy::ceilings(QObject *context) const
{
    return mapValue(run({u"status"_s}, u"administrator_ceilings"_s, context), &Ceilings::read);
}

Task<Grants> Policy::grants(QObject *context) const
{
    return mapValue(run({u"list"_s}, u"grants"_s, context), &Grants::read);
}

Task<Explanation> Policy::explain(const QString &capability, const QString &root,
                                  QObject *context) const
{
    QStringList arguments{u"explain"_s, capability};
    if (!root.isEmpty())
        arguments << u"--root"_s << root;
    // Without --write, REA refuses a file that is yet to be written, because it doesn't exist.
    if (capability.endsWith(u"_write"))
        arguments << u"--write"_s;
    return mapValue(run(arguments, u"allowed"_s, context), &Explanation::read);
}

Task<Revocation> Policy::revoke(const QString &grantId, QObject *context) const
{
    return mapValue(run({u"revoke"_s, grantId, u"--yes"_s}, u"revoked"_s, context),
                    [](const QJsonObject &report) { return Revocation{report[u"revoked"]}; });
}

Task<QJsonObject> Policy::run(const QStringList &arguments, const QString &expected,
                              QObject *context) const
{
    if (arguments.value(1).startsWith(u'-'))
        return failed<QJsonObject>(
            {ErrorCode::Unsupported,
             trText("REA would take \"%1\" for an option.").arg(arguments[1])});
    return m_cli.run(QStringList{u"policy"_s} + arguments, context)
        .then([expected](const Result<QJsonObject> &output) -> Result<QJsonObject> {
            if (output && Cli::isUnknownCommand(*output))
                return failure(noPolicyError());
            if (!output || output->contains(expected))
                return output;
            const QString said = Cli::errorIn(*output);
            return failure(ErrorCode::ReaRefused,
                           trText("REA says: %1").arg(said.isEmpty() ? trText("unknown") : said));
        });
}

} // namespace app::rea
