#pragma once

#include <QSocketNotifier>

#include <deque>

namespace bridge {

/// The writing end of a child's stdin. Unlike QProcess's, it writes at once and not a turn of the
/// event loop later, and never blocks either.
class InputPipe : public QObject
{
    Q_OBJECT

public:
    explicit InputPipe(QObject *parent = nullptr);
    ~InputPipe() override;

    /// Takes a descriptor that doesn't block.
    void open(qintptr descriptor);
    void writeLine(const QByteArray &line);
    qint64 unwritten() const { return m_unwritten; }
    /// Once all is written.
    void close();

signals:
    /// The child has closed its end. Never from within the calls above.
    void broke();

private:
    void writeSome();
    void shut();

    QSocketNotifier m_room{QSocketNotifier::Write};
    std::deque<QByteArray> m_pieces;
    qsizetype m_offset = 0; ///< Into the first piece.
    qint64 m_unwritten = 0;
    bool m_closing = false;
};

} // namespace bridge
