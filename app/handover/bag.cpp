#include "app/handover/bag.h"

#include "app/handover/line_file.h"
#include "app/platform/files.h"
#include "app/platform/os.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDate>
#include <QDirIterator>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {

struct BagText
{
    DECLARE_TR_TEXT(app::BagText)
};

} // namespace app

namespace app::bag {

namespace {

constexpr auto declarationFile = "bagit.txt"_L1;
constexpr auto infoFile = "bag-info.txt"_L1;
constexpr auto manifestFile = "manifest-sha256.txt"_L1;
constexpr auto tagManifestFile = "tagmanifest-sha256.txt"_L1;
constexpr qsizetype longestTagLine = 4096;

/// Lists the files below a folder of the bag, by their paths from the bag.
QStringList filesIn(const QDir &bag, const QString &folder, QDirIterator::IteratorFlags depth)
{
    QStringList names;
    for (QDirIterator each(bag.filePath(folder), QDir::Files | QDir::Hidden, depth);
         each.hasNext();)
        names.append(bag.relativeFilePath(each.next()));
    names.sort();
    return names;
}

QString sizeAndCount(const QDir &bag, const QStringList &names)
{
    qint64 bytes = 0;
    for (const QString &name : names)
        bytes += QFileInfo(bag.filePath(name)).size();
    return u"%1.%2"_s.arg(bytes).arg(names.size());
}

Result<> writeManifest(const QDir &bag, const QString &manifest, const QStringList &names,
                       const Progress &progress)
{
    QString text;
    for (const QString &name : names) {
        const Result<QString> hash = hashOf(bag.filePath(name), progress);
        if (!hash)
            return failure(hash.error());
        text += *hash + u"  "_s + name + u'\n';
    }
    return writePrivateFile(bag.filePath(manifest), text.toUtf8());
}

/// Only a file in `present` is read, so no path in the manifest can lead out of the bag.
Result<QMap<QString, QString>> checkManifest(const QDir &bag, const QString &manifest,
                                             const QStringList &present, const Progress &progress)
{
    static const QRegularExpression shape(uR"(\A([0-9a-fA-F]{64})\h+(.+)\z)"_s);
    QMap<QString, QString> hashes;
    LineFile lines(bag.filePath(manifest), longestTagLine);
    for (Result<QByteArray> line = lines.next(); line != QByteArray(); line = lines.next()) {
        if (!line)
            return failure(line.error());
        const QRegularExpressionMatch match = shape.match(QString::fromUtf8(*line));
        const QString name = match.captured(2);
        if (!match.hasMatch() || hashes.contains(name))
            return lines.fault(BagText::trText("The line is no SHA-256 of another file."));
        if (!std::binary_search(present.begin(), present.end(), name))
            return lines.fault(BagText::trText("The package lacks %1.").arg(name.left(300)));
        const Result<QString> hash = hashOf(bag.filePath(name), progress);
        if (!hash)
            return failure(hash.error());
        if (*hash != match.captured(1).toLower())
            return failure(ErrorCode::BadFormat,
                           BagText::trText("%1 hasn't the SHA-256 that the manifest says, so it is "
                                           "damaged or has been changed.")
                               .arg(name));
        hashes.insert(name, *hash);
    }
    return hashes;
}

Result<> checkStatedSize(const QDir &bag, const QStringList &payload)
{
    LineFile lines(bag.filePath(infoFile), longestTagLine);
    for (Result<QByteArray> line = lines.next(); line && !line->isEmpty(); line = lines.next()) {
        if (line->startsWith("Payload-Oxum:")
            && line->split(':').last().trimmed() != sizeAndCount(bag, payload).toLatin1())
            return lines.fault(BagText::trText(
                "The package hasn't this size, so it is damaged or has been changed."));
    }
    return {};
}

} // namespace

Result<QString> hashOf(const QString &file, const Progress &progress, const QString &copy)
{
    const auto cannotRead = [&file] {
        return failure(ErrorCode::FileAccess, BagText::trText("Can't read %1.").arg(file));
    };
    QFile in;
    QFile out(copy);
    if (!os::openPlainFile(file, in))
        return cannotRead();
    if (!copy.isEmpty()
        && !out.open(QIODevice::NewOnly | QIODevice::Unbuffered,
                     QFile::ReadOwner | QFile::WriteOwner))
        return cannotWrite(copy, out.errorString());

    QCryptographicHash hash(QCryptographicHash::Sha256);
    Result<> done = progress.advance();
    while (done && !in.atEnd()) {
        const QByteArray block = in.read(qint64{1} << 18);
        hash.addData(block);
        if (block.isEmpty())
            done = cannotRead();
        else if (out.isOpen() && out.write(block) != block.size())
            done = cannotWrite(copy, out.errorString());
        else
            done = progress.advance(in.pos(), in.size());
    }
    if (!done && out.isOpen())
        out.remove();
    return done.map([&hash] { return QString::fromLatin1(hash.result().toHex()); });
}

Result<> seal(const QString &folder, const Progress &progress)
{
    const QDir bag(folder);
    const QStringList payload = filesIn(bag, u"data"_s, QDirIterator::Subdirectories);
    const QString info =
        u"Bag-Software-Agent: REA Bridge %1\nBagging-Date: %2\nPayload-Oxum: %3\n"_s.arg(
            QCoreApplication::applicationVersion(), QDate::currentDate().toString(Qt::ISODate),
            sizeAndCount(bag, payload));
    return writePrivateFile(bag.filePath(declarationFile),
                            "BagIt-Version: 1.0\nTag-File-Character-Encoding: UTF-8\n")
        .and_then([&] { return writePrivateFile(bag.filePath(infoFile), info.toUtf8()); })
        .and_then([&] { return writeManifest(bag, manifestFile, payload, progress); })
        .and_then([&] {
            return writeManifest(bag, tagManifestFile, {infoFile, declarationFile, manifestFile},
                                 progress);
        });
}

Result<Checked> check(const QString &folder, const Progress &progress)
{
    QStringList places = QDir(folder).entryList(QDir::Dirs | QDir::NoDotDot | QDir::Hidden);
    places.removeIf([&folder](const QString &name) {
        return !QFileInfo(folder + u'/' + name + u'/' + declarationFile).isFile();
    });
    if (places.size() != 1)
        return failure(ErrorCode::BadFormat, BagText::trText("It isn't one BagIt bag."));
    const QDir bag(QDir::cleanPath(folder + u'/' + places.first()));
    const QStringList payload = filesIn(bag, u"data"_s, QDirIterator::Subdirectories);

    Result<> done = checkStatedSize(bag, payload);
    if (done && bag.exists(tagManifestFile))
        done = checkManifest(bag, tagManifestFile, filesIn(bag, u"."_s, {}), progress)
                   .map([](const auto &) {});
    return done.and_then([&] { return checkManifest(bag, manifestFile, payload, progress); })
        .and_then([&](const QMap<QString, QString> &hashes) -> Result<Checked> {
            Checked checked{bag.filePath(u"data"_s)};
            for (const QString &name : payload) {
                if (!hashes.contains(name))
                    return failure(ErrorCode::BadFormat,
                                   BagText::trText("The manifest doesn't list %1.").arg(name));
                checked.hashes.insert(bag.filePath(name), hashes.value(name));
            }
            return checked;
        });
}

} // namespace app::bag
