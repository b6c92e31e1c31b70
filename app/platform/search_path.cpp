#include "app/platform/search_path.h"

#include "app/platform/files.h"
#include "bridge/base/this_os.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace app {
namespace {

QString windowsProgramAt(const QString &path)
{
    for (const QString &name : {path, QString(path + ".exe"_L1), QString(path + ".cmd"_L1)}) {
        const QFileInfo file(name);
        const QString suffix = file.suffix().toLower();
        if (!file.isFile())
            continue;
        if (suffix == u"exe" || needsInterpreter(name))
            return name;
        // A batch file needs a shell, which would read the arguments as commands.
        const auto text =
            suffix == u"cmd" ? readTextFile(name).value_or(std::nullopt) : std::nullopt;
        const QFileInfo script(file.dir(),
                               scriptInBatchFile(QString::fromUtf8(text.value_or(QByteArray()))));
        if (script.isFile())
            return QDir::cleanPath(script.filePath());
    }
    return {};
}

} // namespace

QStringList foldersOf(const QString &path)
{
    QString list = QDir::fromNativeSeparators(path);
    if (bridge::isWindows)
        list.remove(u'"');
    QStringList folders = list.split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders.removeIf([](const QString &folder) { return QDir::isRelativePath(folder); });
    return folders;
}

bool isPath(const QString &command)
{
    return QDir::fromNativeSeparators(command).contains(u'/');
}

QString programAt(const QString &path)
{
    if (bridge::isWindows)
        return windowsProgramAt(QDir::fromNativeSeparators(path));
    const QFileInfo file(path);
    return file.isFile() && file.isExecutable() ? path : QString();
}

QString firstProgram(const QString &name, const QStringList &folders)
{
    for (const QString &folder : folders) {
        if (QString path = programAt(QDir(folder).filePath(name)); !path.isEmpty())
            return path;
    }
    return {};
}

bool needsInterpreter(const QString &program)
{
    static const QRegularExpression script(uR"(\.[cm]?js\z)"_s);
    return bridge::isWindows && program.contains(script);
}

QString scriptInBatchFile(const QString &text)
{
    // Both %~dp0 and %dp0% stand for the file's own folder. npm's own batch files name a helper's
    // script first, so the last one counts.
    static const QRegularExpression script(uR"re((?:%~dp0|%dp0%)\\([^"%\r\n]+\.[cm]?js)")re"_s);
    QString last;
    for (const QRegularExpressionMatch &match : script.globalMatch(text))
        last = match.captured(1);
    return last.replace(u'\\', u'/');
}

QString programsFolderIn(const QString &prefix)
{
    return bridge::isWindows ? prefix : QString(prefix + "/bin"_L1);
}

} // namespace app
