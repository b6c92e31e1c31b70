#pragma once

#include <QStringDecoder>

namespace bridge {

/// Decodes a piece of UTF-8 text. Unlike QString::fromUtf8, it keeps a U+FEFF at the start, which
/// is a byte order mark only at the start of a whole file.
inline QString decodeUtf8(QByteArrayView utf8)
{
    using Flag = QStringDecoder::Flag;
    return QStringDecoder(QStringDecoder::Utf8, Flag::Stateless | Flag::ConvertInitialBom)(utf8);
}

} // namespace bridge
