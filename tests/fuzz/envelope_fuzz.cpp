#include "fuzz.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/protocol/envelope.h"
#include "bridge/protocol/line_framer.h"
#include "bridge/protocol/rpc_error.h"

#include <simdjson.h>

namespace fuzz {
namespace {

using bridge::Message;

bool areAlike(const Message &a, const Message &b)
{
    return a.kind == b.kind && a.id == b.id && a.method == b.method && a.name == b.name
           && a.progressToken == b.progressToken && a.cancels == b.cancels
           && a.isToolError == b.isToolError && a.protocolVersion == b.protocolVersion;
}

void checkMessage(const Message &message)
{
    expect(isOneLineOfJson(message.bytes), "a message is one line of JSON");
    for (const bridge::RpcId &id : {message.id, message.progressToken, message.cancels})
        expect(message.bytes.mid(id.at).startsWith(id.token), "an id is where it is said to be");
    const QList<Message> error =
        bridge::readServerLine(rpcError(bridge::RpcCode::InternalError, "why", message.id));
    expect(error.size() == 1 && error.first().id == message.id, "an error names its request");
}

/// simdjson's DOM parser is stricter than JSON.parse about numbers and surrogates, and no laxer.
void checkAgainstSimdjson(const QByteArray &line)
{
    static simdjson::dom::parser parser;
    const simdjson::error_code error = parser.parse(line.constData(), line.size()).error();
    const bridge::JsonVerdict verdict = bridge::checkJson(line, bridge::limits::jsonDepth);
    if (verdict == bridge::JsonVerdict::Invalid)
        expect(error != simdjson::SUCCESS || line.contains('\0'), "valid JSON is accepted");
    else if (verdict == bridge::JsonVerdict::Valid)
        expect(error == simdjson::SUCCESS || error == simdjson::NUMBER_ERROR
                   || error == simdjson::STRING_ERROR,
               "invalid JSON is refused");
}

/// A long line of REA's takes another path, which mustn't change what it means.
void checkWhenLong(const QByteArray &line, const QList<Message> &whenShort)
{
    if (!line.startsWith("{\""))
        return;
    const QByteArray filler(256 * bridge::limits::KiB + qChecksum(line) % 1024, 'x');
    const QByteArray padded = QByteArray(line).insert(1, R"("filler":[")" + filler + "\"],");
    const QList<Message> whenLong = bridge::readServerLine(padded);
    for (const Message &message : whenLong)
        expect(!message.bytes.contains('\r') && QByteArrayView(message.bytes).isValidUtf8(),
               "a long line can't break its event");
    if (!whenShort.isEmpty())
        expect(whenLong.size() == 1 && areAlike(whenLong.first(), whenShort.first())
                   && whenLong.first()
                          .bytes.mid(whenLong.first().id.at)
                          .startsWith(whenShort.first().id.token),
               "length changes no envelope");
}

void checkSkimming(const QByteArray &line)
{
    bridge::JsonSkimmer skimmer;
    qsizetype read = 0;
    for (const QByteArray &piece : pieces(line))
        skimmer.advance(QByteArrayView(line).first(read += piece.size()));
    const std::optional<QByteArray> abridged = skimmer.abridge(line);
    expect(abridged == bridge::JsonSkimmer().abridge(line), "skimming doesn't depend on the reads");
    const bool isPlain = std::ranges::none_of(line, [](uchar c) { return c < ' '; });
    if (isPlain && line.startsWith('{') && line.endsWith('}') && isOneLineOfJson(line))
        expect(abridged && isOneLineOfJson(*abridged), "valid JSON is abridged to valid JSON");
}

void checkLine(const QByteArray &line)
{
    checkAgainstSimdjson(line);
    checkSkimming(line);
    const bridge::ClientInput input = bridge::readClientInput(line);
    const QList<Message> fromServer = bridge::readServerLine(line);
    for (const Message &message : input.messages + fromServer)
        checkMessage(message);
    // The strict reader gives no meaning to a message that REA would ignore.
    const bool hasIgnored = std::ranges::any_of(input.messages, [](const Message &message) {
        return message.method.isEmpty() && !message.id.isValid();
    });
    if (input.json == bridge::JsonVerdict::Valid && input.flaw.isEmpty() && !hasIgnored)
        expect(std::equal(input.messages.begin(), input.messages.end(), fromServer.begin(),
                          fromServer.end(), areAlike),
               "what the strict reader takes, the lenient one reads the same");
    if (oneIn(128, line))
        checkWhenLong(line, fromServer);
}

} // namespace

void envelope(const QByteArray &input)
{
    bridge::LineFramer framer;
    QByteArrayList lines;
    for (const QByteArray &piece : pieces(input))
        lines += framer.feed(piece);
    lines += framer.takeRest();
    expect(lines == input.split('\n'), "the lines don't depend on the reads");

    for (const QByteArray &line : lines)
        checkLine(line);
    if (lines.size() > 1) // As a POST's body, which may span lines.
        checkLine(input);
}

} // namespace fuzz
