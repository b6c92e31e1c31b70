#include "app/token/file_store.h"

#include "app/platform/files.h"
#include "bridge/process/os.h"

#include <QFile>

namespace app {

void FileStore::read(std::function<void(const Reading &)> done)
{
    done(readTextFile(m_path).map([this](const std::optional<QByteArray> &text) {
        if (!text)
            return std::optional<QString>();
        bridge::os::makeOwnerOnly(m_path);
        return std::optional(QString::fromUtf8(*text).trimmed());
    }));
}

void FileStore::write(const QString &secret, Done done)
{
    done(writePrivateFile(m_path, secret.toUtf8() + '\n'));
}

void FileStore::remove(Done done)
{
    QFile file(m_path);
    const bool isGone = !file.exists() || file.remove();
    if (done)
        done(isGone ? bridge::Result<>()
                    : bridge::failure(bridge::ErrorCode::FileAccess, file.errorString()));
}

} // namespace app
