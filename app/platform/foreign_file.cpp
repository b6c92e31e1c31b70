#include "app/platform/foreign_file.h"

#include "app/platform/files.h"
#include "app/platform/os.h"
#include "bridge/process/os.h"

#include <QDir>
#include <QSaveFile>

using bridge::Result;

namespace app {

ForeignFile::~ForeignFile()
{
    QFile::remove(m_path);
}

Result<> ForeignFile::open(QFile &file) const
{
    if (os::openPlainFile(m_path, file))
        return {};
    return bridge::failure(bridge::ErrorCode::FileAccess,
                           trText("REA left no ordinary file at %1.").arg(m_path));
}

Result<qint64> ForeignFile::moveTo(const QString &target) const
{
    QFile file;
    return open(file).and_then([&]() -> Result<qint64> {
        if (!bridge::os::makeOwnerOnly(file))
            return cannotWrite(target, file.errorString());
        return renameOver(m_path, target).map([&file] { return file.size(); });
    });
}

Result<qint64> ForeignFile::copyTo(const QString &target) const
{
    constexpr qint64 pieceSize = 1 << 20;
    QFile file;
    return open(file).and_then([&]() -> Result<qint64> {
        QSaveFile copy(realPath(target));
        QDir().mkpath(QFileInfo(copy.fileName()).path());
        bool isWhole = copy.open(QIODevice::WriteOnly) && bridge::os::makeOwnerOnly(copy);
        const qint64 size = file.size();
        while (isWhole && file.pos() < size)
            isWhole = copy.write(file.read(pieceSize)) > 0;
        if (!isWhole || !commitFile(copy))
            return cannotWrite(target, copy.errorString());
        return size;
    });
}

} // namespace app
