#include "bridge/process/file_names.h"

#include "bridge/base/this_os.h"
#include "bridge/base/utf8.h"
#include "bridge/process/keeper/escaped_bytes.h"

#include <QFile>

#include <bit>

namespace bridge {

QString decodeFileName(QByteArrayView bytes)
{
    if (isWindows || (bytes.isValidUtf8() && !bytes.contains('\xEE')))
        return QFile::decodeName(bytes.toByteArray());
    QString name;
    while (!bytes.isEmpty()) {
        const auto lead = static_cast<quint8>(bytes.front());
        const QByteArrayView character =
            bytes.first(std::clamp<qsizetype>(std::countl_one(lead), 1, bytes.size()));
        // A name may really hold one of the escape characters, which is then escaped like bad
        // bytes.
        const bool isText = character.isValidUtf8() && !character.startsWith("\xEE\xBE")
                            && !character.startsWith("\xEE\xBF");
        name += isText ? decodeUtf8(character) : QChar(keeper::firstEscape + (lead & 0x7F));
        bytes = bytes.sliced(isText ? character.size() : 1);
    }
    return name;
}

QByteArray encodeFileName(const QString &path)
{
    QByteArray bytes = QFile::encodeName(path);
    if (!bytes.isEmpty())
        bytes.truncate(static_cast<qsizetype>(keeper::restoreBytes(bytes.data())));
    return bytes;
}

std::filesystem::path toDiskPath(const QString &path)
{
    if constexpr (isWindows)
        return path.toStdU16String();
    return encodeFileName(path).toStdString();
}

QString fromDiskPath(const std::filesystem::path &path)
{
    if constexpr (isWindows)
        return QString::fromStdU16String(path.generic_u16string());
    return decodeFileName(QByteArray::fromStdString(path.string()));
}

} // namespace bridge
