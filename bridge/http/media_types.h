#pragma once

#include <QByteArray>

#include <optional>

namespace bridge {

enum class ReplyForm { Json, EventStream };

/// An event stream for a client that names it, else JSON, as far as `accept` allows either.
std::optional<ReplyForm> replyFormFor(const QByteArray &accept);
bool allowsEventStream(const QByteArray &accept);
bool isJsonType(const QByteArray &contentType);

} // namespace bridge
