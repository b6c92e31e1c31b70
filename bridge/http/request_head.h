#pragma once

#include "bridge/http/refusal.h"

#include <QMap>

#include <optional>

namespace bridge {

/// What the guard knows of a request before it accepts the body.
struct RequestHead
{
    QByteArray method;
    QByteArray path; ///< The path as the client sent it, without the query.
    bool isHttp10 = false;
    /// The header fields, by lower-case name. The values of a repeated field are joined with
    /// commas.
    QMap<QByteArray, QByteArray> fields;
    qint64 contentLength = 0;
    bool isChunked = false;

    bool hasBody() const { return isChunked || contentLength > 0; }
    /// Whether a comma-separated field holds this lower-case word.
    bool lists(const QByteArray &field, const QByteArray &word) const;
    bool asksForWebSocket() const { return lists("upgrade", "websocket"); }
};

/// Reads one request head as it arrives, within the limits on its size. QHttpServer shows a head
/// only once it has stored the body, and closes without an answer when a head is malformed.
class HeadReader
{
public:
    /// Takes bytes up to the end of the head, and returns how many it took.
    qsizetype feed(QByteArrayView bytes);

    bool isComplete() const { return m_complete; }
    const std::optional<Refusal> &refusal() const { return m_refusal; }
    const RequestHead &head() const { return m_head; }

private:
    void readLine(QByteArrayView line);
    void readRequestLine(QByteArrayView line);
    void readField(QByteArrayView line);
    void readFraming();

    RequestHead m_head;
    QByteArray m_line;
    qsizetype m_size = 0;
    qsizetype m_fieldCount = 0;
    bool m_complete = false;
    std::optional<Refusal> m_refusal;
};

} // namespace bridge
