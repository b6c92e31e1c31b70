#include "app/text/json_for_reading.h"

#include "app/text/json_tokens.h"

#include <utility>
#include <vector>

namespace app {
namespace {

class OutlineWriter
{
public:
    QByteArray write(QByteArrayView json)
    {
        using Kind = JsonTokens::Kind;
        for (JsonTokens tokens(json); tokens.next();) {
            const Kind kind = tokens.kind();
            const bool isFirst = std::exchange(m_hasJustOpened, false);
            if (kind == Kind::End) {
                close(isFirst);
                continue;
            }
            if (kind == Kind::Key || (!m_isArray.empty() && m_isArray.back()))
                beginEntry(kind == Kind::Key ? tokens.text() + ':' : "-", isFirst);
            if (kind == Kind::ObjectStart || kind == Kind::ArrayStart) {
                m_isArray.push_back(kind == Kind::ArrayStart);
                m_hasJustOpened = true;
            } else if (kind != Kind::Key) {
                addValue(tokens.text());
            }
        }
        return m_text;
    }

private:
    void beginEntry(const QByteArray &label, bool isFirst)
    {
        // Without a limit, the indentation of deep JSON would grow with the square of its size.
        constexpr qsizetype deepestIndented = 24;
        const qsizetype depth =
            std::clamp<qsizetype>(std::ssize(m_isArray) - 1, 0, deepestIndented);
        if (isFirst && m_text.endsWith('-'))
            m_text += ' ';
        else if (!m_text.isEmpty())
            m_text += '\n' + QByteArray(2 * depth, ' ');
        m_text += label;
    }

    void addValue(const QByteArray &value)
    {
        if (!value.contains('\n')) {
            m_text += (m_text.isEmpty() ? "" : " ") + (value.isEmpty() ? R"("")" : value);
            return;
        }
        if (!m_text.isEmpty())
            m_text += value.startsWith('\n') ? "\n" : "\n\n";
        m_text += value;
        if (!value.endsWith('\n'))
            m_text += '\n';
    }

    void close(bool isEmpty)
    {
        if (m_isArray.empty())
            return;
        if (isEmpty)
            addValue(m_isArray.back() ? "[]" : "{}");
        m_isArray.pop_back();
    }

    QByteArray m_text;
    std::vector<bool> m_isArray; ///< It has an item for each container that is open.
    bool m_hasJustOpened = false;
};

} // namespace

QByteArray jsonForReading(QByteArrayView json)
{
    return OutlineWriter().write(json);
}

} // namespace app
