#include "bridge/protocol/line_framer.h"

namespace bridge {

QList<QByteArray> LineFramer::feed(QByteArrayView bytes)
{
    QList<QByteArray> lines;
    for (qsizetype end = bytes.indexOf('\n'); end >= 0; end = bytes.indexOf('\n')) {
        keep(bytes.first(end));
        lines.append(takeRest());
        bytes = bytes.sliced(end + 1);
    }
    keep(bytes);
    return lines;
}

void LineFramer::keep(QByteArrayView bytes)
{
    m_open.append(bytes.first(std::min(bytes.size(), m_longestLine - m_open.size())));
}

} // namespace bridge
