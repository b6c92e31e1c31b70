#pragma once

#include "bridge/protocol/json_skimmer.h"
#include "bridge/protocol/line_framer.h"

#include <QTimer>

namespace bridge {

/// Splits a server's output into lines, which may be huge, and skims each one as it arrives. The
/// buffer of a long line is kept for a second and used again, because getting fresh pages from the
/// OS is the largest cost of relaying such a line.
class LineReader
{
    Q_DISABLE_COPY_MOVE(LineReader)

public:
    /// The two arguments for `readServerLine`.
    struct Line
    {
        QByteArray bytes;
        JsonSkimmer skimmer;
    };

    /// Says whether the unfinished line is skimmed as it arrives. `Later` saves that work for a
    /// line that is unlikely to be parsed. If the line is parsed after all, it is skimmed then.
    enum class Skimming { Now, Later };

    LineReader();

    QList<Line> feed(QByteArrayView bytes, Skimming skimming = Skimming::Now);
    Line takeRest() { return finish(m_framer.takeRest()); }
    qsizetype restSize() const { return m_framer.rest().size(); }

private:
    void makeRoom(qsizetype size);
    Line finish(QByteArray bytes);

    LineFramer m_framer;
    JsonSkimmer m_skimmer;
    QByteArray m_lastLong; ///< The next long line reuses this buffer if nobody else holds it.
    QTimer m_release;
};

} // namespace bridge
