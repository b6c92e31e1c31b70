#include "app/install/node_installer.h"

#include "app/platform/pointer.h"
#include "app/platform/search_path.h"
#include "app/rea/launch/node_folders.h"
#include "app/rea/launch/toolchain.h"
#include "app/rea/versions.h"
#include "bridge/base/this_os.h"
#include "bridge/process/off_thread.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace app {
namespace {

/// Returns this machine's platform as Node.js's archives name it, such as "linux-x64".
QString nodePlatform()
{
    const QString processor = QSysInfo::currentCpuArchitecture();
    const QString system = bridge::isWindows ? u"win"_s : QSysInfo::kernelType();
    return system + u'-' + (processor == u"x86_64" ? u"x64"_s : processor);
}

/// Returns the newest version in the range that has long-term support, or else the newest in the
/// range.
QString bestListed(const QJsonArray &index, const VersionRange &range)
{
    std::pair<bool, QVersionNumber> best;
    for (const QJsonValue release : index) {
        const auto version = QVersionNumber::fromString(release[u"version"].toString().mid(1));
        if (range.contains(version))
            best = std::max(best, std::pair(release[u"lts"].isString(), version));
    }
    return best.second.toString();
}

} // namespace

NodeInstaller::NodeInstaller(Source source, const Paths &paths, const SettingsStore &store,
                             QObject *parent)
    : ArchiveInstaller(u"node"_s, u"Node.js"_s, Links::Allow, std::move(source), paths, store,
                       parent)
{
}

void NodeInstaller::choose()
{
    Toolchain::probe(locator(), work(), [this](const Toolchain &tools) {
        m_hasRea = tools.rea && !tools.rea->nodeRange.isEmpty();
        m_range = m_hasRea ? tools.nodeRange : rea::nodeOfLatest();
        if (source().isEmpty() && tools.node.fits)
            return keep(tools.node.version.toString(), tools.node.path);
        if (!source().sha256.isEmpty())
            return obtain({}, {});
        if (source().file.isEmpty())
            return lookUp(QUrl(settings().nodeMirror + "/index.json"_L1),
                          [this](const QByteArray &index) { chooseVersion(index); });

        static const QRegularExpression official(uR"(\Anode-v(\d+\.\d+\.\d+)-)"_s);
        const QString name = QFileInfo(source().file).fileName();
        if (const QString version = official.match(name).captured(1); !version.isEmpty())
            lookUpArchive(version, name);
        else
            fail(trText("%1 isn't named as Node.js names its archives, so its SHA-256 can't be "
                        "looked up. Give it with --sha256.")
                     .arg(name));
    });
}

void NodeInstaller::chooseVersion(const QByteArray &index)
{
    const QJsonArray releases = QJsonDocument::fromJson(index).array();
    const VersionRange range =
        source().version.isEmpty() ? m_range : VersionRange(source().version);
    QString version = bestListed(releases, range);
    // A mirror may not have the newest versions yet, so settle for one that an older REA accepts.
    if (version.isEmpty() && source().version.isEmpty() && !m_hasRea)
        version = bestListed(releases, rea::nodeOfOldest());
    if (version.isEmpty())
        return fail(trText("%1 lists no Node.js %2.")
                        .arg(QUrl(settings().nodeMirror).host(), range.text()));
    lookUpArchive(version, u"node-v%1-%2.%3"_s.arg(version, nodePlatform(),
                                                   bridge::isWindows ? "zip"_L1 : "tar.gz"_L1));
}

void NodeInstaller::lookUpArchive(const QString &version, const QString &name)
{
    const QString folder = u"%1/v%2/"_s.arg(settings().nodeMirror, version);
    lookUp(QUrl(folder + "SHASUMS256.txt"_L1), [this, folder, name](const QByteArray &sums) {
        for (const QByteArray &line : sums.split('\n')) {
            const QStringList words = QString::fromUtf8(line).simplified().split(u' ');
            if (words.value(1) == name)
                return obtain(QUrl(folder + name), {words.first()});
        }
        fail(trText("Node.js publishes no archive %1.").arg(name));
    });
}

void NodeInstaller::tryOut(const QString &folder)
{
    announce(trText("Trying the new Node.js"));
    // This pointer gives every copy the same way to its programs.
    const QString pointer = copyFolder() + "/bin"_L1;
    if (const bridge::Result<> pointed =
            setPointer(pointer, QDir(copyFolder()).relativeFilePath(programsFolderIn(folder)));
        !pointed)
        return fail(pointed.error());
    bridge::offThread(
        work(),
        [finder = locator(), programs = throughPointer(pointer), range = m_range] {
            return finder.nodeChooser().choose({programs}, range);
        },
        [this](const FoundNode &node) {
            const QString version = node.version.toString();
            if (node.version.isNull())
                return fail(trText("The archive holds no Node.js that runs on this machine."));
            if (!node.fits && (m_hasRea || !rea::nodeOfOldest().contains(node.version)))
                return fail(
                    trText("REA needs Node.js %1, and this is %2.").arg(m_range.text(), version));
            if (!node.fits)
                warn(trText("Node.js %1 runs only an older REA. The latest needs %2.")
                         .arg(version, m_range.text()));
            activate(version, [tools = paths().toolsFolder] {
                return firstProgram(u"node"_s, {ownNodeFolder(tools)});
            });
        });
}

} // namespace app
