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
    changeFile([this, secret] { return writePrivateFile(m_path, secret.toUtf8() + '\n'); }, done);
}

void FileStore::remove(Done done)
{
    changeFile(
        [this] {
            QFile file(m_path);
            return !file.exists() || file.remove()
                       ? bridge::Result<>()
                       : bridge::failure(bridge::ErrorCode::FileAccess, file.errorString());
        },
        done);
}

void FileStore::changeFile(const std::function<bridge::Result<>()> &change, const Done &done)
{
    m_writer.post([this, change, done] {
        const bridge::Result<> changed = change();
        if (done)
            QMetaObject::invokeMethod(
                this, [done, changed] { done(changed); }, Qt::QueuedConnection);
    });
}

} // namespace app
