#include "fuzz.h"

#include "bridge/http/access.h"
#include "bridge/http/body_scanner.h"
#include "bridge/http/media_types.h"

namespace fuzz {
namespace {

constexpr qint64 bodyLimit = 1024;
constexpr const char *rightToken = "0123456789abcdef0123456789abcdef";

struct ReadRequest
{
    bridge::HeadReader head;
    bridge::BodyScanner body;
    qsizetype headSize = 0;
    qsizetype bodySize = 0;

    explicit ReadRequest(const QByteArrayList &reads)
    {
        for (QByteArrayView bytes : reads) {
            if (!head.isComplete()) {
                const qsizetype size = head.feed(bytes);
                headSize += size;
                bytes = bytes.sliced(size);
                if (!head.isComplete())
                    continue;
                body = bridge::BodyScanner(head.head(), bodyLimit);
            }
            bodySize += body.feed(bytes);
        }
    }

    bool isRefused() const { return head.refusal() || body.refusal(); }
    bool isWhole() const { return head.isComplete() && body.isComplete() && !isRefused(); }
};

/// Reads chunks by the rules that QHttpServer follows, where only CRLF ends a line.
bool isExactlyOneChunkedBody(QByteArray rest)
{
    for (qsizetype lineEnd = 0; (lineEnd = rest.indexOf("\r\n")) > 0;) {
        bool isNumber = false;
        const qint64 size = rest.first(lineEnd).split(';').first().toLongLong(&isNumber, 16);
        if (!isNumber || size < 0)
            return false;
        if (size == 0)
            return rest.indexOf("\r\n\r\n", lineEnd) == rest.size() - 4;
        if (rest.mid(lineEnd + 2 + size, 2) != "\r\n")
            return false;
        rest.remove(0, lineEnd + 2 + size + 2);
    }
    return false;
}

void checkAccess(const bridge::RequestHead &head)
{
    bridge::Access access;
    access.setConfig({.path = "/mcp", .allowedHosts = {"localhost", "[::1]"}});
    access.setToken(rightToken);
    access.diagnose(head);
    expect(!access.isAuthorized(head) || head.fields["authorization"].endsWith(rightToken),
           "only the token is authorized");
    const QByteArray host = head.fields["host"].toLower();
    expect(access.checkTarget(head) || host.startsWith("localhost") || host.startsWith("[::1]"),
           "only an allowed host passes");
    bridge::replyFormFor(head.fields["accept"]);
    bridge::allowsEventStream(head.fields["accept"]);
    bridge::isJsonType(head.fields["content-type"]);
}

} // namespace

void request(const QByteArray &input)
{
    const ReadRequest whole({input});
    const ReadRequest split(pieces(input));
    expect(whole.isRefused() == split.isRefused() && whole.isWhole() == split.isWhole(),
           "the verdict doesn't depend on the reads");
    if (!whole.isWhole())
        return;

    const bridge::RequestHead &head = whole.head.head();
    const QByteArray body = input.sliced(whole.headSize, whole.bodySize);
    expect(whole.headSize == split.headSize && whole.bodySize == split.bodySize
               && head.fields == split.head.head().fields,
           "the request doesn't depend on the reads");
    expect(body.size() <= bodyLimit && (head.isChunked || body.size() == head.contentLength),
           "the body has its stated size, within the limit");
    expect(!head.isChunked || isExactlyOneChunkedBody(body),
           "a strict reader finds the same end of a chunked body");
    const QByteArray values = head.method + head.path + head.fields.values().join();
    expect(!values.contains('\r') && !values.contains('\n') && !values.contains('\0'),
           "no value holds what another parser could take for the end of a field");
    checkAccess(head);
}

} // namespace fuzz
