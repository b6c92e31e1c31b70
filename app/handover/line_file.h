#pragma once

#include "bridge/base/result.h"

#include <QFile>

namespace app {

/// Reads a file of a package line by line, and holds only one line in memory.
class LineFile
{
    DECLARE_TR_TEXT(app::LineFile)

public:
    LineFile(const QString &path, qsizetype longestLine);

    /// Gives the next line that isn't empty, without its end. It gives an empty one at the end of
    /// the file.
    bridge::Result<QByteArray> next();
    /// Like `next`, but it fails unless the line is a JSON object.
    bridge::Result<QByteArray> nextObject();
    /// Returns an error that names the file and the last line.
    bridge::Failure fault(const bridge::Text &cause) const;

    qint64 position() const { return m_file.pos(); }
    qint64 size() const { return m_file.size(); }

private:
    QFile m_file;
    const qsizetype m_longestLine;
    qint64 m_lineNumber = 0;
};

} // namespace app
