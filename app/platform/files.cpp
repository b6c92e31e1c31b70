#include "app/platform/files.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QStringDecoder>

namespace app {

bridge::Result<std::optional<QByteArray>> readTextFile(const QString &path)
{
    constexpr qint64 largest = qint64{4} * 1024 * 1024;
    const auto fail = [&](const QString &why) {
        return bridge::failure(
            QCoreApplication::translate("app::files", "Can't read %1: %2").arg(path, why));
    };
    QFile file(path);
    if (!file.exists())
        return std::nullopt;
    if (!QFileInfo(path).isFile() || file.size() > largest)
        return fail(QCoreApplication::translate("app::files", "it isn't a small text file"));
    if (!file.open(QIODevice::ReadOnly))
        return fail(file.errorString());
    const QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return fail(file.errorString());
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        return bytes;
    // Bad UTF-8 stays as it is, for the reader to report with its line.
    return *encoding == QStringConverter::Utf8 ? bytes.sliced(3)
                                               : QString(QStringDecoder(*encoding)(bytes)).toUtf8();
}

bridge::Result<> writePrivateFile(const QString &path, const QByteArray &bytes)
{
    QDir().mkpath(QFileInfo(path).path());
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return bridge::failure(QCoreApplication::translate("app::files", "Can't write %1: %2")
                               .arg(path, file.errorString()));
}

QString expandHome(const QString &path)
{
    return path == u"~" || path.startsWith(u"~/") ? QDir::homePath() + path.sliced(1) : path;
}

} // namespace app
