#include "app/install/node_installer.h"

#include "app/platform/pointer.h"
#include "app/platform/search_path.h"
#include "app/rea/launch/node_folders.h"
#include "app/rea/launch/toolchain.h"
#include "app/rea/versions.h"
#include "bridge/base/this_os.h"
#include "bridge/process/run_command.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace app {
namespace {

/// Returns this machine's platform as Node.js's archives name it, such as "linux-x64".
QString nodePlatform()
{
    const QString processor = QSysInfo::currentCpuArchitecture();
    const QString system = bridge::isWindows ? u"win"_s : QSysInfo::kernelType();
    return system + u'-' + (processor == u"x86_64" ? u"x64"_s : processor);
}

QVersionNumber versionOfRelease(const QJsonValue &release)
{
    return QVersionNumber::fromString(release[u"version"].toString().mid(1));
}

/// Returns the newest version in the range that has long-term support, or else the newest in the
/// range.
QString bestListed(const QJsonArray &index, const VersionRange &range)
{
    std::pair<bool, QVersionNumber> best;
    for (const QJsonValue release : index) {
        const QVersionNumber version = versionOfRelease(release);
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
                          [this](const QByteArray &index) {
                              m_releases = QJsonDocument::fromJson(index).array();
                              obtainVersion(bestVersion());
                          });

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

QString NodeInstaller::bestVersion() const
{
    if (!source().version.isEmpty())
        return bestListed(m_releases, VersionRange(source().version));
    const QString version = bestListed(m_releases, m_range);
    // A mirror may not have the newest versions yet, so settle for one that an older REA accepts.
    return version.isEmpty() && !m_hasRea ? bestListed(m_releases, rea::nodeOfOldest()) : version;
}

void NodeInstaller::obtainVersion(const QString &version)
{
    if (version.isEmpty())
        return fail(trText("%1 lists no Node.js %2.")
                        .arg(QUrl(settings().nodeMirror).host(),
                             source().version.isEmpty() ? m_range.text() : source().version));
    m_version = version;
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
    const QString node = firstProgram(u"node"_s, {throughPointer(pointer)});
    if (node.isEmpty())
        return fail(trText("The archive holds no Node.js that runs on this machine."));
    bridge::runCommand(
        paths().keeper, {node, {u"--version"_s}, locator().environment(), QDir::rootPath()}, 30s,
        work(), [this](const bridge::Result<bridge::CommandOutput> &ran) {
            if (!ran)
                return onCannotRun(ran.error().english());
            const auto version = QVersionNumber::fromString(QString::fromLatin1(ran->out.mid(1)));
            if (!version.isNull())
                return checkVersion(version);
            const QString message = QString::fromLocal8Bit(ran->errors).simplified().left(500);
            onCannotRun(message.isEmpty() ? u"exit code %1"_s.arg(ran->code) : message);
        });
}

/// Tries an older line of releases, because a newer one may need a library that this system lacks.
void NodeInstaller::onCannotRun(const QString &why)
{
    const int failedLine = QVersionNumber::fromString(m_version).majorVersion();
    QJsonArray older;
    for (const QJsonValue release : std::as_const(m_releases)) {
        if (versionOfRelease(release).majorVersion() < failedLine)
            older.append(release);
    }
    m_releases = older;
    const QString next = bestVersion();
    if (next.isEmpty())
        return fail(trText("That Node.js doesn't run on this machine: %1").arg(why));
    warn(trText("Node.js %1 doesn't run on this machine, so an older one is taken: %2")
             .arg(m_version, why));
    discardUnpacked([this, next] { obtainVersion(next); });
}

void NodeInstaller::checkVersion(const QVersionNumber &found)
{
    const QString version = found.toString();
    const bool fits = m_range.contains(found);
    if (!fits && (m_hasRea || !rea::nodeOfOldest().contains(found)))
        return fail(trText("REA needs Node.js %1, and this is %2.").arg(m_range.text(), version));
    if (!fits)
        warn(trText("Node.js %1 runs only an older REA. The latest needs %2.")
                 .arg(version, m_range.text()));
    activate(version, [tools = paths().toolsFolder] {
        return firstProgram(u"node"_s, {ownNodeFolder(tools)});
    });
}

} // namespace app
