#include "app/platform/pointer.h"

#include "app/platform/files.h"

#include <QFile>

namespace app {

bridge::Result<> setPointer(const QString &pointer, const QString &target)
{
    const QString next = pointer + QStringLiteral(".next");
    QFile::remove(next);
    QFile pointed(target);
    return pointed.link(next) ? renameOver(next, pointer)
                              : cannotWrite(pointer, pointed.errorString());
}

QString pointerTarget(const QString &pointer)
{
    return QFile::symLinkTarget(pointer);
}

QString throughPointer(const QString &pointer)
{
    return pointer;
}

} // namespace app
