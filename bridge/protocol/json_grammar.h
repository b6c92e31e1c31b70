#pragma once

#include <QByteArrayView>

namespace bridge {

enum class JsonVerdict { Valid, Invalid, TooDeep };

/// Accepts the UTF-8 texts that JavaScript's JSON.parse does, lone surrogates and huge numbers
/// included. Neither Qt's parser nor simdjson draws that line, and REA ignores what falls outside
/// it, which would leave the client waiting for ever.
JsonVerdict checkJson(QByteArrayView text, int maxDepth, qsizetype *stoppedAt = nullptr);

} // namespace bridge
