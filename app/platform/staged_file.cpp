#include "app/platform/staged_file.h"

#include "app/platform/files.h"
#include "bridge/process/os.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace app {

StagedFile::StagedFile(const QString &target)
    : m_target(target)
    , m_folder(target + ".XXXXXX"_L1)
{
}

bridge::Result<std::shared_ptr<StagedFile>> StagedFile::beside(const QString &target)
{
    const QString real = realPath(target);
    QDir().mkpath(QFileInfo(real).path());
    auto staged = std::make_shared<StagedFile>(real);
    if (!staged->m_folder.isValid())
        return cannotWrite(target, staged->m_folder.errorString());
    return staged;
}

QString StagedFile::path() const
{
    return m_folder.filePath(QFileInfo(m_target).fileName());
}

bridge::Result<qint64> StagedFile::publish() const
{
    const qint64 size = QFileInfo(path()).size();
    if (!bridge::os::makeOwnerOnly(path()))
        return cannotWrite(m_target, qt_error_string());
    return renameOver(path(), m_target).map([&] {
        QDir().rmdir(m_folder.path());
        return size;
    });
}

} // namespace app
