#include "app/platform/files.h"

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
    QFile file(path);
    if (!file.exists())
        return std::nullopt;
    if (!QFileInfo(path).isFile() || file.size() > largest)
        return fail(bridge::Text::translatable("app::files", "it isn't a small text file"));
    if (!file.open(QIODevice::ReadOnly))
        return fail(file.errorString());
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
    QSaveFile file(target);
    if (file.open(QIODevice::WriteOnly) && file.setPermissions(QFile::ReadOwner | QFile::WriteOwner)
        && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    return cannotWrite(path, file.errorString());
}

bridge::Result<> createEmptyFile(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::WriteOnly) ? bridge::Result<>()
                                           : cannotWrite(path, file.errorString());
}

bridge::Result<> renameOver(const QString &path, const QString &target)
{
    // QFile can't rename over something that exists.
    std::error_code error;
    std::filesystem::rename(QFile(path).filesystemFileName(), QFile(target).filesystemFileName(),
                            error);
    if (error)
        return cannotWrite(target, QString::fromStdString(error.message()));
    return {};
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

QString realPath(const QString &path)
{
    namespace fs = std::filesystem;
    constexpr int maxLinks = 40;
    fs::path real(QFile::encodeName(path).toStdString());
    std::error_code error;
    for (int followed = 0; followed < maxLinks; ++followed) {
        real = fs::weakly_canonical(real, error);
        if (error)
            return path; // The caller gets the error when it opens the path.
        if (!fs::is_symlink(real, error))
            break;
        real = real.parent_path() / fs::read_symlink(real, error);
    }
    return QFile::decodeName(real.c_str());
}

QString expandHome(const QString &path)
{
    return path == u"~" || path.startsWith(u"~/") ? QDir::homePath() + path.sliced(1) : path;
}

QString stablePath(const QString &paths)
{
    static const QRegularExpression perShell(QStringLiteral(R"(\A/.*/fnm_multishells/[^/]+)"));
    QStringList items = paths.split(QDir::listSeparator());
    for (QString &item : items) {
        const QString link = perShell.match(item).captured();
        if (const QString target = QFileInfo(link).canonicalFilePath(); !target.isEmpty())
            item.replace(0, link.size(), target);
    }
    return items.join(QDir::listSeparator());
}

QString shellWord(QString word)
{
    const bool isPlain = std::all_of(word.cbegin(), word.cend(), [](QChar c) {
        return c.isLetterOrNumber() || QStringView(u"/._-").contains(c);
    });
    return isPlain ? word : u'\'' + word.replace(u'\'', QStringLiteral(R"('\'')")) + u'\'';
}

} // namespace app
