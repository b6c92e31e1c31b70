#pragma once

#include <QByteArray>

namespace app {

/// Writes JSON as an indented outline in UTF-8, with no quotes or escapes. A string of several
/// lines stands by itself at the left margin, so that code reads as code and can be copied.
QByteArray jsonForReading(QByteArrayView json);

} // namespace app
