#pragma once

#include "bridge/http/refusal.h"

#include <QHttpServerResponder>

#include <optional>

namespace bridge {

class GuardedSocket;

/// Writes one reply through QHttpServer's responder, and hides how that differs between Qt
/// versions.
///
/// It writes straight to the socket only where the responder can't be used: for a request that
/// QHttpServer never got, for a stream before Qt 6.8 or to an HTTP/1.0 client, for a reply that has
/// only a head, and for a long body that the responder would copy.
class ReplyWriter
{
public:
    ReplyWriter(GuardedSocket *socket, bool isHttp10);

    void setResponder(QHttpServerResponder &&responder);
    /// Destroys the responder, which lets QHttpServer go on. Later writes are ignored.
    void close();

    /// Writes a complete reply. The body is given in pieces, so that a long one need not be copied.
    void writeWhole(int status, HeaderFields headers, const QByteArrayList &body);

    /// Writes a reply that has no body by the rules of HTTP: a 204, or the reply to HEAD. The
    /// latter states the length of the body that it leaves out.
    void writeHeadOnly(int status, HeaderFields headers, const QByteArrayList &omittedBody);

    void beginStream(HeaderFields headers);
    void writeChunk(const QByteArrayList &pieces);
    void endStream();
    /// While a stream is held, its short writes wait. The stream's end releases them too.
    void setHeld(bool isHeld);

    qint64 backlog() const;

private:
    /// Returns false, having written nothing, if the responder can't take this body.
    bool writeWholeToResponder(int status, const HeaderFields &headers, const QByteArrayList &body);
    void writeHeadToSocket(int status, const HeaderFields &headers);
    void writeToSocket(const QByteArrayList &pieces);

    GuardedSocket *m_socket;
    bool m_isHttp10;
    std::optional<QHttpServerResponder> m_responder;
};

} // namespace bridge
