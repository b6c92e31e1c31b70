#include "app/install/ghidra_installer.h"

#include "app/platform/files.h"
#include "bridge/base/this_os.h"

#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::Result;
using bridge::Text;

namespace app {
namespace {

QString ghidraVersionIn(const QString &folder)
{
    static const QRegularExpression version(
        uR"((?:^application\.version=|^ghidra_)(\d+(\.\d+)+))"_s,
        QRegularExpression::MultilineOption);
    const auto properties =
        readTextFile(folder + "/Ghidra/application.properties"_L1).value_or(std::nullopt);
    return version
        .match(QString::fromUtf8(properties.value_or(QByteArray())) + u'\n'
               + QFileInfo(folder).fileName())
        .captured(1);
}

} // namespace

GhidraInstaller::GhidraInstaller(Source source, const Paths &paths, const SettingsStore &store,
                                 QObject *parent)
    : ArchiveInstaller(u"ghidra"_s, u"Ghidra"_s, Links::Refuse, std::move(source), paths, store,
                       parent)
{
}

void GhidraInstaller::choose()
{
    GhidraStatus::survey(
        settings(), paths(), store().environment(), work(), [this](const GhidraStatus &status) {
            m_status = status;
            if (source().isEmpty() && status.ghidraWorks)
                return keep(status.ghidraVersion, locator().environment().value(ghidraVariable));
            if (!source().namesArchive())
                return chooseRelease();
            QStringList published;
            for (const GhidraRelease &release : GhidraRelease::all())
                published.append(release.sha256);
            obtain({}, published);
        });
}

void GhidraInstaller::chooseRelease()
{
    const Result<GhidraRelease> release =
        source().version.isEmpty() ? m_status.release()
                                   : GhidraRelease::best(VersionRange(source().version), {});
    if (!release)
        return fail(release.error());
    if (const Text objection = objectionTo(release->version); !objection.isEmpty())
        return fail(objection);
    obtain(QUrl(settings().ghidraMirror + u'/' + release->archive), {release->sha256});
}

Text GhidraInstaller::objectionTo(const QString &version) const
{
    if (m_status.wanted.isEmpty() || m_status.wanted.contains(QVersionNumber::fromString(version)))
        return {};
    return trText("The installed REA wants Ghidra %1, and will refuse %2.")
        .arg(m_status.wanted.text(), version);
}

void GhidraInstaller::tryOut(const QString &folder)
{
    QStringList needed{bridge::isWindows ? u"support/analyzeHeadless.bat"_s
                                         : u"support/analyzeHeadless"_s};
    const GhidraRelease::Machine machine;
    const QString decompiler = machine.decompiler();
    // Every release has a decompiler for x86-64, unless that is a Mac. For other machines an
    // archive may have none.
    if ((machine.processor == u"x86_64" && machine.kernel != u"darwin")
        || QFileInfo::exists(folder + u'/' + decompiler))
        needed.append(decompiler);
    else
        warn(trText(
            "This archive has no decompiler for this machine; Ghidra's own guide says how to "
            "build one."));
    for (const QString &program : std::as_const(needed)) {
        QFile file(folder + u'/' + program);
        if (!QFileInfo(file).isFile())
            return fail(trText("The archive isn't a Ghidra release: it has no %1.").arg(program));
        file.setPermissions(file.permissions() | QFile::ExeOwner);
    }

    // Ask REA's doctor whether REA accepts the new copy.
    Settings trial = settings();
    trial.reaEnvironment.insert(ghidraVariable, folder);
    announce(trText("Trying the new Ghidra"));
    GhidraStatus::survey(
        trial, paths(), store().environment(), work(), [this, folder](const GhidraStatus &tried) {
            const QString version = ghidraVersionIn(folder);
            const bool isKnown = tried.problem.isEmpty();
            if (tried.ghidraWorks && !tried.jdkWorks && m_warnsOfJdk)
                warn(trText("Ghidra also needs JDK %1. To get one, run \"rea-bridge install jdk\".")
                         .arg(tried.jdkRange.text()));
            adopt({ghidraVariable, isKnown ? std::optional(m_status.ghidraWorks) : std::nullopt},
                  version, folder,
                  isKnown && !tried.ghidraWorks ? trText("The installed REA refuses Ghidra %1. %2")
                                                      .arg(version, tried.ghidraFault)
                                                : Text());
        });
}

} // namespace app
