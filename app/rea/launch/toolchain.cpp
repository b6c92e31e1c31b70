#include "app/rea/launch/toolchain.h"

#include "app/rea/versions.h"
#include "bridge/process/off_thread.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace app {

void Toolchain::probe(const ReaLocator &locator, QObject *context, const Done &done)
{
    locator.nodeChooser().forget();
    locator.locate(context, [=](const bridge::Result<FoundRea> &found) {
        const VersionRange range = !found                       ? rea::nodeOfLatest()
                                   : found->nodeRange.isEmpty() ? rea::nodeOfOldest()
                                                                : found->nodeRange;
        const auto finish = [=](const FoundNode &chosen) {
            locator.trySandboxes(context).then([=](const std::optional<bridge::Result<>> &trial) {
                done({found, chosen, range, trial});
            });
        };
        if (!found)
            locator.findNode(range, context, finish);
        else if (found->node.isEmpty())
            finish({});
        else
            bridge::offThread(
                context,
                [=] {
                    return locator.nodeChooser().choose({QFileInfo(found->node).path()}, range);
                },
                finish);
    });
}

bridge::Text Toolchain::nodeRemedy(const VersionRange &range)
{
    return trText("REA needs Node.js %1. To get one, run \"rea-bridge install node\".")
        .arg(range.text());
}

Finding Toolchain::reaFinding() const
{
    const QString title = u"REA"_s;
    if (!rea)
        return {Finding::Level::Error,
                title,
                trText("No session can start."),
                rea.error(),
                {Finding::Fix::SetUp, Finding::Fix::EditSetting, Finding::Fix::CheckAgain},
                u"rea_command"_s};
    const QString &path = rea->launch.program;
    return {Finding::Level::Ok, title,
            rea->version.isEmpty() ? path : trText("Version %1, at %2").arg(rea->version, path)};
}

std::optional<Finding> Toolchain::startFinding(const bridge::StartRecord &starts) const
{
    const bridge::Text title = trText("New sessions");
    if (!rea)
        return std::nullopt;
    if (const bridge::Text &obstacle = rea->launch.obstacle;
        !obstacle.isEmpty() && obstacle != starts.falseAlarm) {
        const bool isFolder = rea->badVariable.isEmpty();
        return Finding{
            Finding::Level::Error,
            title,
            obstacle,
            isFolder
                ? trText(
                    "No session can start. Put the folder back, or change the setting workdir.")
                : trText("No session can start. Put back what is missing, or change the variable."),
            {isFolder ? Finding::Fix::EditSetting : Finding::Fix::EditEnvironment,
             Finding::Fix::CheckAgain},
            isFolder ? u"workdir"_s : rea->badVariable};
    }
    if (starts.unexpectedFailure.isEmpty())
        return std::nullopt;
    return Finding{Finding::Level::Error,
                   title,
                   trText("The last one couldn't start: %1").arg(starts.unexpectedFailure),
                   trText("Mend the cause. This clears as soon as a session starts."),
                   {Finding::Fix::ShowSessions}};
}

Finding Toolchain::nodeFinding() const
{
    const QString title = u"Node.js"_s;
    const bridge::Text remedy = nodeRemedy(nodeRange);
    const QList fixes{Finding::Fix::SetUp, Finding::Fix::CheckAgain};
    if (node.path.isEmpty() && rea)
        return {Finding::Level::Ok, title, trText("Not needed to start this command.")};
    if (node.path.isEmpty())
        return {Finding::Level::Error, title, trText("Not found."), remedy, fixes};
    if (node.version.isNull())
        return {Finding::Level::Note, title, node.path};
    const bridge::Text detail = trText("Version %1, at %2").arg(node.version.toString(), node.path);
    if (!node.fits)
        return {Finding::Level::Warning, title, detail, remedy, fixes};
    return {Finding::Level::Ok, title, detail};
}

} // namespace app
