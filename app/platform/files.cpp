#include "app/platform/files.h"

#include "app/platform/os.h"
#include "bridge/process/file_names.h"
#include "bridge/process/os.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>

#include <filesystem>

namespace app {

bridge::Result<std::optional<QByteArray>> readFileUpTo(const QString &path, qint64 largest)
{
    const auto fail = [&](const bridge::Text &why) {
        return bridge::failure(
            bridge::ErrorCode::FileAccess,
            bridge::Text::translatable("app::files", "Can't read %1: %2").arg(path, why));
    };
    const QFileInfo facts(path);
    if (!facts.exists())
        return std::nullopt;
    if (!facts.isFile() || facts.size() > largest)
        return fail(bridge::Text::translatable("app::files", "it isn't a small text file"));
    QFile file;
    if (const bridge::Result<> opened = os::openToRead(path, file); !opened)
        return fail(opened.error());
    QByteArray bytes = file.readAll();
    if (file.error() != QFile::NoError)
        return fail(file.errorString());
    return bytes;
}

bridge::Result<std::optional<QByteArray>> readTextFile(const QString &path)
{
    auto file = readFileUpTo(path, qint64{4} << 20);
    const QByteArray bytes = file.value_or(std::nullopt).value_or(QByteArray());
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        return file;
    // Bad UTF-8 stays as it is, for the reader to report with its line.
    return *encoding == QStringConverter::Utf8 ? bytes.sliced(3)
                                               : QString(QStringDecoder(*encoding)(bytes)).toUtf8();
}

bridge::Result<> writePrivateFile(const QString &path, const QByteArray &bytes)
{
    const QString target = realPath(path);
    QDir().mkpath(QFileInfo(target).path());
    return os::retryWhileInUse([&]() -> bridge::Result<> {
        QSaveFile file(target);
        if (file.open(QIODevice::WriteOnly) && bridge::os::makeOwnerOnly(file)
            && file.write(bytes) == bytes.size() && file.flush() && file.commit())
            return {};
        return cannotWrite(path, file.errorString());
    });
}

bool commitFile(QSaveFile &file)
{
    os::waitUntilUnused(file.fileName());
    return file.flush() && file.commit();
}

bridge::Result<> createEmptyFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) ? bridge::Result<>()
                                           : cannotWrite(path, file.errorString());
}

bridge::Result<> renameOver(const QString &path, const QString &target)
{
    return os::retryWhileInUse([&]() -> bridge::Result<> {
        // QFile can't rename over something that exists.
        std::error_code error;
        std::filesystem::rename(QFile(path).filesystemFileName(),
                                QFile(target).filesystemFileName(), error);
        if (error)
            return cannotWrite(target, QString::fromStdString(error.message()));
        return {};
    });
}

bridge::Failure cannotWrite(const QString &path, const QString &why)
{
    return bridge::failure(
        bridge::ErrorCode::FileAccess,
        bridge::Text::translatable("app::files", "Can't write %1: %2").arg(path, why));
}

bridge::Result<> removeFile(const QString &path)
{
    QFile file(path);
    if (!file.exists() || file.remove())
        return {};
    return bridge::failure(bridge::ErrorCode::FileAccess,
                           bridge::Text::translatable("app::files", "Can't remove %1: %2")
                               .arg(path, file.errorString()));
}

bool isFolder(const QString &path)
{
    std::error_code error;
    return std::filesystem::is_directory(bridge::toDiskPath(path), error);
}

bool pathExists(const QString &path)
{
    std::error_code error;
    return std::filesystem::exists(bridge::toDiskPath(path), error);
}

QString typedWorkingFolder()
{
    // A program that starts us in another folder may leave its own PWD in place.
    QString typed = QDir::cleanPath(bridge::decodeFileName(qgetenv("PWD")));
    if (isAbsolutePath(typed) && os::fileIdentity(typed) == os::fileIdentity(QStringLiteral(".")))
        return typed;
    std::error_code error;
    return bridge::fromDiskPath(std::filesystem::current_path(error));
}

bool isAbsolutePath(const QString &text)
{
    return QDir::isAbsolutePath(text) && !text.startsWith(u':');
}

QString expandHome(const QString &path)
{
    const QString slashed = QDir::fromNativeSeparators(path);
    return slashed == u"~" || slashed.startsWith(u"~/") ? QDir::homePath() + slashed.sliced(1)
                                                        : path;
}

QString stablePath(const QString &paths)
{
    static const QRegularExpression perShell(
        QStringLiteral(R"(\A(/|[A-Za-z]:).*[/\\]fnm_multishells[/\\][^/\\]+)"));
    QStringList items = paths.split(QDir::listSeparator());
    for (QString &item : items) {
        const QString link = perShell.match(item).captured();
        if (QFileInfo::exists(link))
            item.replace(0, link.size(), QDir::toNativeSeparators(realPath(link)));
    }
    return items.join(QDir::listSeparator());
}

} // namespace app
