#include "app/text/json_tokens.h"

#include "bridge/base/utf8.h"

namespace app {
namespace {

/// Returns the length of the string at the start of the text, with its quotes.
qsizetype lengthOfString(QByteArrayView text)
{
    qsizetype at = 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

} // namespace

void JsonTokens::skip(QByteArrayView characters)
{
    while (!m_rest.isEmpty() && characters.contains(m_rest.front()))
        m_rest = m_rest.sliced(1);
}

bool JsonTokens::next()
{
    skip(",: \t\r\n");
    if (m_rest.isEmpty())
        return false;
    qsizetype length = 1;
    switch (m_rest.front()) {
    case '{':
        m_kind = Kind::ObjectStart;
        break;
    case '[':
        m_kind = Kind::ArrayStart;
        break;
    case '}':
    case ']':
        m_kind = Kind::End;
        break;
    case '"':
        m_kind = Kind::String;
        length = lengthOfString(m_rest);
        break;
    default:
        m_kind = Kind::Literal;
        while (length < m_rest.size() && !QByteArrayView(",]} \t\r\n").contains(m_rest[length]))
            ++length;
    }
    m_token = m_rest.first(length);
    m_rest = m_rest.sliced(length);
    skip(" \t\r\n");
    if (m_kind == Kind::String && m_rest.startsWith(':'))
        m_kind = Kind::Key;
    return true;
}

QByteArray JsonTokens::text() const
{
    if ((m_kind != Kind::Key && m_kind != Kind::String) || m_token.size() < 2)
        return m_token.toByteArray();
    if (!m_token.contains('\\'))
        return m_token.sliced(1).chopped(1).toByteArray();
    return bridge::decodeJson('[' + m_token.toByteArray() + ']')[0].toString().toUtf8();
}

} // namespace app
