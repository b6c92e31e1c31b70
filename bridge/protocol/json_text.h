#pragma once

#include <QByteArray>
#include <QHash>
#include <QList>

namespace bridge {

/// A JSON value as it was written, which can be taken apart without changing a byte of it. Its
/// parts share its memory. Only the structure is checked, and a value that is missing or of another
/// type gives an empty result. Each step reads the whole value, so keep large ones off the relay's
/// thread.
class JsonText
{
public:
    using Members = QHash<QByteArray, JsonText>;

    JsonText() = default;
    explicit JsonText(QByteArray text);

    QByteArrayView bytes() const { return m_value; }
    /// Returns where the value ends in the text that it was first read from.
    qsizetype end() const { return m_value.end() - m_whole.constBegin(); }
    bool isObject() const { return m_value.startsWith('{'); }
    bool isArray() const { return m_value.startsWith('['); }

    Members members() const;
    JsonText operator[](const char *key) const { return members().value(key); }
    QList<JsonText> elements() const;
    /// Returns a string's value in UTF-8.
    QByteArray unquoted() const;
    /// Returns the value without the white space between its tokens.
    QByteArray minified() const;

private:
    JsonText part(std::string_view value) const;

    QByteArray m_whole;
    QByteArrayView m_value;
};

} // namespace bridge
