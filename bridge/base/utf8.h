#pragma once

#include <QJsonDocument>
#include <QStringDecoder>

namespace bridge {

/// Decodes a piece of UTF-8 text. Unlike QString::fromUtf8, it keeps a U+FEFF at the start, which
/// is a byte order mark only at the start of a whole file.
inline QString decodeUtf8(QByteArrayView utf8)
{
    using Flag = QStringDecoder::Flag;
    return QStringDecoder(QStringDecoder::Utf8, Flag::Stateless | Flag::ConvertInitialBom)(utf8);
}

/// Parses JSON as JavaScript would. Unlike QJsonDocument::fromJson, it keeps a U+FEFF at the start
/// of a string, so two keys that differ only by that character aren't taken for one.
inline QJsonDocument decodeJson(QByteArray json)
{
    return QJsonDocument::fromJson(json.replace("\xEF\xBB\xBF", R"(\ufeff)"));
}

} // namespace bridge
