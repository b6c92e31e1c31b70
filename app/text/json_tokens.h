#pragma once

#include <QByteArray>

namespace app {

/// Goes through valid JSON token by token, in the order in which it was written. Unlike a parser,
/// it builds no tree, and so has no limit on the depth or on the size of a number.
class JsonTokens
{
public:
    enum class Kind { ObjectStart, ArrayStart, End, Key, String, Literal };

    /// The text must outlive this object.
    explicit JsonTokens(QByteArrayView json)
        : m_rest(json)
    {
    }

    /// Moves to the next token, and returns false if there is none.
    bool next();
    Kind kind() const { return m_kind; }
    /// Returns a key's or a string's value in UTF-8, or any other token as it was written.
    QByteArray text() const;
    /// Returns the part of the JSON that is the token.
    QByteArrayView bytes() const { return m_token; }

private:
    void skip(QByteArrayView characters);

    QByteArrayView m_rest;
    QByteArrayView m_token;
    Kind m_kind = Kind::End;
};

} // namespace app
