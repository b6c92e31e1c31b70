#include "app/rea/launch/node_chooser.h"

#include "app/platform/search_path.h"

#include <QDateTime>
#include <QDir>
#include <QProcess>

using namespace Qt::StringLiterals;

namespace app {

FoundNode NodeChooser::choose(const QStringList &folders, const VersionRange &range)
{
    FoundNode newest;
    for (const QString &folder : folders) {
        const QString node = firstProgram(u"node"_s, {folder});
        if (node.isEmpty())
            continue;
        const QVersionNumber version = versionOf(node);
        if (range.contains(version))
            return {node, version, true};
        if (newest.path.isEmpty() || version > newest.version)
            newest = {node, version};
    }
    return newest;
}

void NodeChooser::forget()
{
    const QMutexLocker lock(&m_mutex);
    m_versions.clear();
}

QVersionNumber NodeChooser::versionOf(const QString &node)
{
    constexpr int timeoutMs = 10'000;
    const QFileInfo file(node);
    const QString key =
        file.canonicalFilePath() + u'\n' + QString::number(file.lastModified().toMSecsSinceEpoch());
    if (const QMutexLocker lock(&m_mutex); m_versions.contains(key))
        return m_versions.value(key);

    QProcess ask;
    ask.setProcessEnvironment(bridge::toProcessEnvironment(m_environment));
    ask.setWorkingDirectory(QDir::rootPath());
    ask.setStandardInputFile(QProcess::nullDevice());
    ask.setStandardErrorFile(QProcess::nullDevice());
    ask.start(node, {u"--version"_s});
    if (!ask.waitForFinished(timeoutMs)) {
        ask.kill();
        ask.waitForFinished();
    }
    const QMutexLocker lock(&m_mutex);
    return m_versions[key] =
               QVersionNumber::fromString(QString::fromLatin1(ask.readLine(64).mid(1)));
}

} // namespace app
