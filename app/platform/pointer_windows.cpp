#include "app/platform/pointer.h"

#include "app/platform/files.h"

#include <QDir>

namespace app {

bridge::Result<> setPointer(const QString &pointer, const QString &target)
{
    return writePrivateFile(pointer, target.toUtf8() + '\n');
}

QString pointerTarget(const QString &pointer)
{
    const QString target =
        QString::fromUtf8(readTextFile(pointer).value_or(std::nullopt).value_or(QByteArray()))
            .trimmed();
    return target.isEmpty() ? target
                            : QDir::cleanPath(QFileInfo(pointer).dir().absoluteFilePath(target));
}

QString throughPointer(const QString &pointer)
{
    const QString target = pointerTarget(pointer);
    return target.isEmpty() ? pointer : target;
}

} // namespace app
