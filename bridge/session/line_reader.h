#pragma once

#include "bridge/protocol/json_skimmer.h"
#include "bridge/protocol/line_framer.h"

#include <QTimer>

namespace bridge {

/// Frames a server's output, whose lines may be huge. It skims each as it arrives, and keeps the
/// memory of a long one for a moment, as fresh pages cost more than all else in relaying it.
class LineReader
{
    Q_DISABLE_COPY_MOVE(LineReader)

public:
    /// For readServerLine.
    struct Line
    {
        QByteArray bytes;
        JsonSkimmer skimmer;
    };

    LineReader();

    QList<Line> feed(QByteArrayView bytes);
    Line takeRest() { return finish(m_framer.takeRest()); }
    qsizetype restSize() const { return m_framer.rest().size(); }

private:
    void makeRoom(qsizetype size);
    Line finish(QByteArray bytes);

    LineFramer m_framer;
    JsonSkimmer m_skimmer;
    QByteArray m_lastLong; ///< Free for the next one once nobody else holds it.
    QTimer m_release;
};

} // namespace bridge
