#pragma once

#include <QString>

namespace app {

/// Returns English words such as "1 note" or "2 notes", for a noun whose plural ends in "s".
inline QString counted(qint64 count, QStringView noun)
{
    return QStringLiteral("%1 %2%3").arg(QString::number(count), noun,
                                         QStringView(count == 1 ? u"" : u"s"));
}

} // namespace app
