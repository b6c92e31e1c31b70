#pragma once

#include <QTcpSocket>

namespace bridge {

/// A client's socket, whose input QHttpServer can read only when the guard releases it.
///
/// QHttpServer reads whatever is available at each readyRead. This socket gets that signal first,
/// and reads the new bytes inside a QIODevice transaction. They then stay in its buffer, but are no
/// longer available to anyone. Rolling the transaction back makes them available again.
class GuardedSocket : public QTcpSocket
{
    Q_OBJECT

public:
    explicit GuardedSocket(QObject *parent);

    /// The input that the guard has not yet marked as part of the current request.
    QByteArrayView uncheckedInput() const { return m_unchecked; }
    /// Marks the first `size` unchecked bytes as part of the current request.
    void markChecked(qsizetype size) { m_unchecked.remove(0, size); }
    /// Whether the unchecked input fills the buffer, so that the socket has stopped reading.
    bool isInputFull() const;
    /// Lifts the limit on buffered input until the current request is released or discarded.
    void allowLongRequest() { setReadBufferSize(0); }

    /// Has QHttpServer read the current request, which must be whole, and call its route.
    void releaseRequest();
    /// Drops the current request, and keeps the input that follows it.
    void discardRequest();
    void discardAllInput();

    /// Sends the short writes that are waiting for the end of this turn of the event loop.
    void sendGathered();
    /// While the output is held, short writes keep waiting after this turn. `sendGathered` also
    /// ends the hold.
    void setOutputHeld(bool isHeld);
    /// The bytes that were written and that the OS has not taken yet.
    qint64 backlog() const { return bytesToWrite() + m_gathered.size(); }

signals:
    /// Emitted when uncheckedInput() has grown.
    void inputArrived();

protected:
    qint64 writeData(const char *data, qint64 size) override;

private:
    void onReadyRead();
    void hideAvailableInput();
    void scheduleSend();

    QByteArray m_unchecked;
    bool m_isReleasing = false;
    QByteArray m_gathered;
    bool m_isSendScheduled = false;
    bool m_isOutputHeld = false;
};

} // namespace bridge
