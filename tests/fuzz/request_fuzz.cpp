#include "fuzz.h"

#include "bridge/http/access.h"
#include "bridge/http/body_reader.h"
#include "bridge/http/media_types.h"

namespace fuzz {
namespace {

constexpr qint64 bodyLimit = 1024;
constexpr const char *rightToken = "0123456789abcdef0123456789abcdef";

struct ReadRequest
{
    bridge::HeadReader head;
    bridge::BodyReader body;
    qsizetype taken = 0;

    explicit ReadRequest(const QByteArrayList &reads)
    {
        for (QByteArrayView bytes : reads) {
            if (!head.isComplete()) {
                const qsizetype size = head.feed(bytes);
                taken += size;
                bytes = bytes.sliced(size);
                if (!head.isComplete())
                    continue;
                body = bridge::BodyReader(head.head(), bodyLimit);
            }
            taken += body.feed(bytes);
        }
    }

    bool isRefused() const { return head.refusal() || body.refusal(); }
    bool isWhole() const { return head.isComplete() && body.isComplete() && !isRefused(); }
};

void checkAccess(const bridge::RequestHead &head)
{
    bridge::Access access;
    access.setPolicy({.path = "/mcp", .allowedHosts = {"localhost", "[::1]"}});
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
    ReadRequest whole({input});
    ReadRequest split(pieces(input));
    expect(whole.isRefused() == split.isRefused() && whole.isWhole() == split.isWhole(),
           "the verdict doesn't depend on the reads");
    if (!whole.isWhole())
        return;

    const bridge::RequestHead &head = whole.head.head();
    const QByteArray body = whole.body.takeBody();
    expect(whole.taken == split.taken && head.fields == split.head.head().fields
               && body == split.body.takeBody(),
           "the request doesn't depend on the reads");
    expect(body.size() <= bodyLimit && (head.isChunked || body.size() == head.contentLength),
           "the body has its stated size, within the limit");
    const QByteArray spelled = head.method + head.path + head.fields.values().join();
    expect(!spelled.contains('\r') && !spelled.contains('\n') && !spelled.contains('\0'),
           "no value can start another field when the head is spelled again");
    checkAccess(head);
}

} // namespace fuzz
