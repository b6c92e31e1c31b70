#include "bridge/http/request_head.h"

#include "bridge/base/fixed_limits.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

bool isToken(QByteArrayView text)
{
    return !text.isEmpty() && std::all_of(text.begin(), text.end(), [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9')
               || QByteArrayView("-!#$%&'*+.^_`|~").contains(c);
    });
}

bool hasControls(QByteArrayView text)
{
    return std::any_of(text.begin(), text.end(),
                       [](uchar c) { return (c < ' ' && c != '\t' && c != '\r') || c == 0x7F; });
}

/// Returns the path of a request's target. A target may be a whole URL, as it is when sent to a
/// proxy.
QByteArray pathOf(QByteArray target)
{
    if (const qsizetype query = target.indexOf('?'); query >= 0)
        target.truncate(query);
    const qsizetype scheme = target.startsWith('/') ? -1 : target.indexOf("://");
    if (scheme < 0)
        return target;
    const qsizetype path = target.indexOf('/', scheme + 3);
    return path < 0 ? "/"_ba : target.sliced(path);
}

} // namespace

bool RequestHead::lists(const QByteArray &field, const QByteArray &word) const
{
    if (!fields.contains(field))
        return false;
    const QList<QByteArray> words = fields.value(field).toLower().split(',');
    return std::any_of(words.begin(), words.end(),
                       [&](const QByteArray &each) { return each.trimmed() == word; });
}

qsizetype HeadReader::feed(QByteArrayView bytes)
{
    qsizetype taken = 0;
    while (taken < bytes.size() && !m_complete && !m_refusal) {
        const qsizetype end = bytes.indexOf('\n', taken);
        const QByteArrayView piece = bytes.sliced(taken, (end < 0 ? bytes.size() : end) - taken);
        const qsizetype size = piece.size() + (end < 0 ? 0 : 1);
        taken += size;
        m_size += size;
        if (m_size > limits::headBytes) {
            m_refusal = refuse::headTooLarge();
        } else if (hasControls(piece)) {
            // This is checked before the line ends, because a TLS handshake may never end one.
            m_refusal = refuse::malformed(u"not plain HTTP"_s);
        } else if (end >= 0 && m_line.isEmpty()) {
            readLine(piece);
        } else {
            m_line += piece;
            if (end >= 0)
                readLine(std::exchange(m_line, {}));
        }
    }
    return taken;
}

void HeadReader::readLine(QByteArrayView line)
{
    if (line.endsWith('\r'))
        line.chop(1);
    if (line.contains('\r'))
        m_refusal = refuse::malformed(u"stray carriage return in the head"_s);
    else if (m_head.method.isEmpty())
        readRequestLine(line);
    else if (line.isEmpty())
        readFraming();
    else
        readField(line);
}

void HeadReader::readRequestLine(QByteArrayView line)
{
    if (line.trimmed().isEmpty())
        return;
    // QHttpServer splits the line at spaces only, so it would read one with a tab differently.
    const QList<QByteArray> parts = line.toByteArray().simplified().split(' ');
    if (parts.size() != 3 || line.contains('\t') || !isToken(parts[0])
        || (parts[2] != "HTTP/1.1" && parts[2] != "HTTP/1.0")) {
        m_refusal = refuse::malformed(u"not an HTTP/1.1 request line"_s);
        return;
    }
    m_head.method = parts[0];
    m_head.path = pathOf(parts[1]);
    m_head.isHttp10 = parts[2].endsWith('0');
}

void HeadReader::readField(QByteArrayView line)
{
    const qsizetype colon = line.indexOf(':');
    if (++m_fieldCount > limits::headFields) {
        m_refusal = refuse::headTooLarge();
    } else if (colon < 0 || !isToken(line.first(colon))) {
        m_refusal = refuse::malformed(u"malformed header field"_s);
    } else {
        const qsizetype known = m_head.fields.size();
        QByteArray &value = m_head.fields[line.first(colon).toByteArray().toLower()];
        if (m_head.fields.size() == known)
            value += ", ";
        value += line.sliced(colon + 1).trimmed();
    }
}

void HeadReader::readFraming()
{
    const auto &fields = m_head.fields;
    const auto length = fields.constFind("content-length"_ba);
    const auto encoding = fields.constFind("transfer-encoding"_ba);
    if (encoding != fields.end()) {
        m_head.isChunked = true;
        if (encoding->toLower() != "chunked")
            m_refusal = refuse::malformed(u"Transfer-Encoding must be chunked"_s);
        else if (length != fields.end())
            m_refusal = refuse::malformed(u"both Content-Length and Transfer-Encoding"_s);
    } else if (length != fields.end()) {
        bool fits = false;
        const qint64 value = length->toLongLong(&fits);
        m_head.contentLength = fits ? value : std::numeric_limits<qint64>::max();
        if (length->isEmpty() || !std::all_of(length->begin(), length->end(), [](char c) {
                return c >= '0' && c <= '9';
            }))
            m_refusal = refuse::malformed(u"Content-Length must be one number"_s);
    }
    m_complete = !m_refusal;
}

} // namespace bridge
