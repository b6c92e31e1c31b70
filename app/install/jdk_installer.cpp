#include "app/install/jdk_installer.h"

#include "bridge/base/this_os.h"

#include <QFileInfo>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace app {

JdkInstaller::JdkInstaller(Source source, const Paths &paths, const SettingsStore &store,
                           QObject *parent)
    : ArchiveInstaller(u"jdk"_s, u"JDK"_s, Links::Allow, std::move(source), paths, store, parent)
{
}

void JdkInstaller::choose()
{
    GhidraStatus::survey(
        settings(), paths(), store().environment(), work(), [this](const GhidraStatus &status) {
            m_status = status;
            if (source().isEmpty() && status.jdkWorks)
                return keep(status.jdkVersion.toString(),
                            locator().environment().value(jdkVariable));
            if (!source().sha256.isEmpty())
                return obtain({}, {});
            const QString major = source().version.isEmpty()
                                      ? QString(status.jdkRange.text()).remove(u">="_s)
                                      : source().version.section(u'.', 0, 0);
            if (major.isEmpty())
                return fail(bridge::Text::join(
                    {status.problem, trText("It isn't known which JDK is needed. Name one, as in "
                                            "\"rea-bridge install jdk 25\".")}));
            lookUpArchive(major);
        });
}

void JdkInstaller::lookUpArchive(const QString &major)
{
    const QString processor = QSysInfo::currentCpuArchitecture();
    const QString architecture = processor == u"x86_64"  ? u"x64"_s
                                 : processor == u"arm64" ? u"aarch64"_s
                                                         : QString();
    if (architecture.isEmpty())
        return fail(trText("We know of no JDK archive for %1.").arg(processor));
    const QString system = bridge::isWindows ? u"windows"_s
                           : bridge::isMacOs ? u"mac"_s
                                             : u"linux"_s;
    const QUrl listing(
        u"%1/v3/assets/latest/%2/hotspot?architecture=%3&image_type=jdk&os=%4&vendor=eclipse"_s.arg(
            settings().jdkMirror, major, architecture, system));
    lookUp(listing, [this, listing, major](const QByteArray &text) {
        const QJsonValue package = QJsonDocument::fromJson(text)[0][u"binary"][u"package"];
        const QUrl link = listing.resolved(QUrl(package[u"link"].toString()));
        if (!package[u"checksum"].isString() || !link.scheme().startsWith(listing.scheme()))
            return fail(trText("%1 lists no JDK %2 for this machine.").arg(listing.host(), major));
        obtain(link, {package[u"checksum"].toString()});
    });
}

void JdkInstaller::tryOut(const QString &folder)
{
    const QString inBundle = folder + "/Contents/Home"_L1;
    const QString home = QFileInfo::exists(inBundle) ? inBundle : folder;
    bridge::Environment environment = locator().environment();
    environment.insert(jdkVariable, home);
    announce(trText("Trying the new JDK"));
    GhidraStatus::askJavac(
        paths().keeper, environment, work(), [this, home](const QVersionNumber &version) {
            if (version.isNull())
                return fail(trText("The archive holds no JDK that runs on this machine."));
            const VersionRange &range = m_status.jdkRange;
            adopt({jdkVariable, range.isEmpty() ? std::nullopt : std::optional(m_status.jdkWorks)},
                  version.toString(), home,
                  range.contains(version) ? bridge::Text()
                                          : trText("REA's Ghidra needs JDK %1, and this is %2.")
                                                .arg(range.text(), version.toString()));
        });
}

} // namespace app
