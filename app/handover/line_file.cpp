#include "app/handover/line_file.h"

#include "bridge/protocol/json_grammar.h"

#include <QFileInfo>

#include <array>

namespace app {

using bridge::Result;

LineFile::LineFile(const QString &path, qsizetype longestLine)
    : m_file(path)
    , m_longestLine(longestLine)
{
}

Result<QByteArray> LineFile::next()
{
    if (!m_file.isOpen() && !m_file.open(QIODevice::ReadOnly))
        return bridge::failure(bridge::ErrorCode::BadFormat,
                               trText("It lacks the file %1.").arg(QFileInfo(m_file).fileName()));
    QByteArray line;
    while (line.isEmpty() && !m_file.atEnd()) {
        ++m_lineNumber;
        while (!line.endsWith('\n') && !m_file.atEnd()) {
            std::array<char, 16'384> piece;
            const qint64 size = m_file.readLine(piece.data(), piece.size());
            if (size < 0)
                return fault(m_file.errorString());
            if (line.append(piece.data(), size).size() > m_longestLine)
                return fault(trText("The line is too long."));
        }
        if (m_lineNumber == 1 && line.startsWith("\xEF\xBB\xBF"))
            line.remove(0, 3);
        line = std::move(line).trimmed();
    }
    return line;
}

Result<QByteArray> LineFile::nextObject()
{
    return next().and_then([this](const QByteArray &line) -> Result<QByteArray> {
        constexpr int deepest = 100'000;
        if (line.isEmpty()
            || (line.startsWith('{')
                && bridge::checkJson(line, deepest) == bridge::JsonVerdict::Valid))
            return line;
        return fault(trText("The line is no JSON object."));
    });
}

bridge::Failure LineFile::fault(const bridge::Text &cause) const
{
    return bridge::failure(
        bridge::ErrorCode::BadFormat,
        trText("%1, line %2: %3")
            .arg(QFileInfo(m_file).fileName(), QString::number(m_lineNumber), cause));
}

} // namespace app
