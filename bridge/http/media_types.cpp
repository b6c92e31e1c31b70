#include "bridge/http/media_types.h"

#include <QList>

namespace bridge {
namespace {

/// Returns whether the Accept header wants exactly this media range (its q is above 0), or nothing
/// if the header doesn't name the range.
std::optional<bool> acceptsRange(const QByteArray &accept, const char *range)
{
    for (const QByteArray &entry : accept.toLower().split(',')) {
        const QList<QByteArray> parts = entry.split(';');
        if (parts.first().trimmed() != range)
            continue;
        for (const QByteArray &part : parts) {
            if (const QByteArray parameter = part.trimmed(); parameter.startsWith("q="))
                return parameter.sliced(2).toDouble() > 0;
        }
        return true;
    }
    return std::nullopt;
}

bool allows(const QByteArray &accept, const char *type, const char *family)
{
    for (const char *range : {type, family, "*/*"}) {
        if (const std::optional<bool> wanted = acceptsRange(accept, range))
            return *wanted;
    }
    return accept.isEmpty();
}

} // namespace

std::optional<ReplyForm> replyFormFor(const QByteArray &accept)
{
    if (acceptsRange(accept, "text/event-stream").value_or(false))
        return ReplyForm::EventStream;
    if (allows(accept, "application/json", "application/*"))
        return ReplyForm::Json;
    return allowsEventStream(accept) ? std::optional(ReplyForm::EventStream) : std::nullopt;
}

bool allowsEventStream(const QByteArray &accept)
{
    return allows(accept, "text/event-stream", "text/*");
}

bool isJsonType(const QByteArray &contentType)
{
    return contentType.split(';').first().trimmed().toLower() == "application/json";
}

} // namespace bridge
