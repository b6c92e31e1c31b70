#pragma once

#include "bridge/base/this_os.h"

#include <QStringView>

namespace bridge {

/// Whether `path` is `folder` or something below it. Both must be clean, absolute paths. It
/// compares only their text, so it follows no link.
inline bool isWithin(QStringView path, QStringView folder)
{
    return !folder.isEmpty()
           && path.startsWith(folder, isWindows ? Qt::CaseInsensitive : Qt::CaseSensitive)
           && (path.size() == folder.size() || folder.endsWith(u'/')
               || path[folder.size()] == u'/');
}

inline bool isSamePath(QStringView a, QStringView b)
{
    return a.size() == b.size() && isWithin(a, b);
}

} // namespace bridge
