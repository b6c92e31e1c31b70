#pragma once

#include <QByteArrayView>

namespace bridge {

enum class JsonVerdict { Valid, Invalid, TooDeep };

/// Accepts the same UTF-8 texts as JavaScript's JSON.parse, lone surrogates and huge numbers
/// included. REA ignores any other text, which would leave the client waiting for ever. Neither
/// Qt's parser nor simdjson accepts exactly those texts.
JsonVerdict checkJson(QByteArrayView text, int maxDepth, qsizetype *stoppedAt = nullptr);

} // namespace bridge
