#pragma once

#include <QByteArray>

#include <optional>

namespace bridge {

enum class ReplyForm { Json, EventStream };

/// Chooses the form of a reply from the Accept header: an event stream if the header names that
/// type, or else JSON, or else an event stream that a wildcard allows. Returns nothing if the
/// header allows neither.
std::optional<ReplyForm> replyFormFor(const QByteArray &accept);
bool allowsEventStream(const QByteArray &accept);
bool isJsonType(const QByteArray &contentType);

} // namespace bridge
