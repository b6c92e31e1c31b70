#include "app/install/missing_tools.h"

#include "app/install/ghidra_installer.h"
#include "app/install/jdk_installer.h"
#include "app/install/node_installer.h"
#include "app/install/rea_installer.h"

using namespace Qt::StringLiterals;
using bridge::Text;

namespace app {

void MissingTools::survey(const Settings &settings, const Paths &paths,
                          const bridge::Environment &environment, QObject *context,
                          const Done &done)
{
    Toolchain::probe(ReaLocator(settings, paths, environment), context,
                     [=](const Toolchain &found) {
                         if (!found.rea || found.lacksNode())
                             return done({found, std::nullopt});
                         GhidraStatus::survey(settings, paths, environment, context,
                                              [found, done](const GhidraStatus &status) {
                                                  done({found, status});
                                              });
                     });
}

QList<MissingTools::Tool> MissingTools::tools(bool withGhidra) const
{
    QList<Tool> missing;
    if (toolchain.lacksNode())
        missing << Tool::Node;
    if (!toolchain.rea)
        missing << Tool::Rea;
    if (!withGhidra || (ghidra && !ghidra->ghidraWorks && !ghidra->release()))
        return missing;
    if (!ghidra || !ghidra->ghidraWorks)
        missing << Tool::Ghidra;
    if (!ghidra || !ghidra->jdkWorks)
        missing << Tool::Jdk;
    return missing;
}

QList<Text> MissingTools::describe(const QList<Tool> &wanted) const
{
    // These sizes are estimates. The exact ones would need the network, which we use only when the
    // user asks.
    static constexpr std::array names{"Node.js"_L1, "REA"_L1, "Ghidra"_L1, "JDK"_L1};
    static constexpr std::array megabytes{60, 50, 570, 200};
    QList<Text> lines;
    int sum = 0;
    for (const Tool tool : wanted) {
        const auto index = static_cast<size_t>(tool);
        const bool isCertain = ghidra || tool == Tool::Node || tool == Tool::Rea;
        lines << (isCertain ? trText("%1: about %2 MB")
                            : trText("%1: about %2 MB, unless REA finds one that works"))
                     .arg(QString(names.at(index)), QString::number(megabytes.at(index)));
        sum += megabytes.at(index);
    }
    return lines << trText("In all: about %1 MB").arg(QString::number(sum));
}

QList<Installer *> MissingTools::installersFor(const QList<Tool> &wanted, const QString &reaSource,
                                               const Paths &paths, const SettingsStore &store)
{
    QList<Installer *> installers;
    if (wanted.contains(Tool::Node))
        installers << new NodeInstaller({}, paths, store);
    if (wanted.contains(Tool::Rea))
        installers << new ReaInstaller(reaSource, paths, store);
    if (wanted.contains(Tool::Ghidra)) {
        auto *installer = new GhidraInstaller({}, paths, store);
        installer->skipJdkWarning();
        installers << installer;
    }
    if (wanted.contains(Tool::Jdk))
        installers << new JdkInstaller({}, paths, store);
    return installers;
}

Finding MissingTools::ghidraFinding() const
{
    const QString title = u"Ghidra"_s;
    const Text purpose =
        trText("Optional. REA needs it, or another engine, to analyse native code.");
    if (!ghidra)
        return {Finding::Level::Note, title, purpose};
    if (ghidra->ghidraWorks)
        return {Finding::Level::Ok, title,
                trText("Version %1, which this REA takes.").arg(ghidra->ghidraVersion)};
    const auto release = ghidra->release();
    const Text next =
        release ? trText("Version %1 fits this REA.").arg(release->version) : release.error();
    if (ghidra->ghidraVersion.isEmpty())
        return {Finding::Level::Note, title, purpose, next};
    return {Finding::Level::Warning, title,
            trText("This REA refuses your version %1.").arg(ghidra->ghidraVersion), next};
}

Finding MissingTools::jdkFinding() const
{
    const QString title = u"JDK"_s;
    if (!ghidra || ghidra->jdkRange.isEmpty())
        return {Finding::Level::Note, title, trText("Only Ghidra needs it.")};
    if (ghidra->jdkWorks)
        return {Finding::Level::Ok, title,
                trText("Version %1, which Ghidra takes.").arg(ghidra->jdkVersion.toString())};
    const Text found = ghidra->jdkVersion.isNull()
                           ? trText("None was found.")
                           : trText("The one found is %1.").arg(ghidra->jdkVersion.toString());
    return {ghidra->ghidraWorks ? Finding::Level::Warning : Finding::Level::Note, title,
            Text::join({trText("Ghidra needs JDK %1.").arg(ghidra->jdkRange.text()), found})};
}

} // namespace app
