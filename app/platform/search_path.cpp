#include "app/platform/search_path.h"

#include <QDir>

namespace app {

QStringList foldersOf(const QString &path)
{
    QStringList folders = path.split(QDir::listSeparator(), Qt::SkipEmptyParts);
    folders.removeIf([](const QString &folder) { return QDir::isRelativePath(folder); });
    return folders;
}

bool isProgram(const QString &path)
{
    const QFileInfo file(path);
    return file.isFile() && file.isExecutable();
}

QString firstProgram(const QString &name, const QStringList &folders)
{
    for (const QString &folder : folders) {
        if (QString path = QDir(folder).filePath(name); isProgram(path))
            return path;
    }
    return {};
}

} // namespace app
