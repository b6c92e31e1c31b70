#include "app/rea/policy.h"

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;

namespace app::rea {

QStringList Policy::capabilities()
{
    return u"investigation_input evidence_read evidence_write investigation_workspace_read "
           "investigation_workspace_write snapshot_read snapshot_write reference_read "
           "artifact_extract native_mount process_capture browser_observe browser_automate "
           "electron_observe electron_automate"_s.split(u' ');
}

bridge::Text Policy::whyUnsupported()
{
    return trText("This REA has no \"policy\" command. Version 4 removed ceilings and grants.");
}

void Policy::status(QObject *context, const Done &done) const
{
    run({u"status"_s}, u"administrator_ceilings"_s, context, done);
}

void Policy::list(QObject *context, const Done &done) const
{
    run({u"list"_s}, u"grants"_s, context, done);
}

void Policy::explain(const QString &capability, const QString &root, QObject *context,
                     const Done &done) const
{
    QStringList arguments{u"explain"_s, capability};
    if (!root.isEmpty())
        arguments << u"--root"_s << root;
    // Or a file that is yet to be written would be refused for not existing.
    if (capability.endsWith(u"_write"))
        arguments << u"--write"_s;
    run(arguments, u"allowed"_s, context, done);
}

void Policy::revoke(const QString &grant, QObject *context, const Done &done) const
{
    run({u"revoke"_s, grant, u"--yes"_s}, u"revoked"_s, context, done);
}

void Policy::run(const QStringList &arguments, const QString &expected, QObject *context,
                 const Done &done) const
{
    if (arguments.value(1).startsWith(u'-'))
        return done(failure(ErrorCode::InvalidArgument,
                            trText("REA would take \"%1\" for an option.").arg(arguments[1])));
    m_cli.run(QStringList{u"policy"_s} + arguments, context,
              [expected, done](const bridge::Result<QJsonObject> &output) {
                  if (!output)
                      return done(output);
                  if (Cli::isUnknownCommand(*output))
                      return done(QJsonObject{{u"supported"_s, false}});
                  if (const QString error = Cli::errorIn(*output); !output->contains(expected))
                      return done(failure(
                          ErrorCode::ReaRefused,
                          trText("REA says: %1").arg(error.isEmpty() ? trText("unknown") : error)));
                  QJsonObject report = *output;
                  report.insert(u"supported"_s, true);
                  done(report);
              });
}

} // namespace app::rea
