#include "bridge/protocol/json_text.h"

#include <simdjson.h>

namespace bridge {
namespace {

/// One reading of a value. simdjson looks a little way past the value's end, and `JsonText` has
/// left room for that.
struct JsonPass
{
    explicit JsonPass(QByteArrayView value)
        : isOpen(
            !value.isEmpty()
            && !parser
                    .iterate(value.data(), value.size(), value.size() + simdjson::SIMDJSON_PADDING)
                    .get(document))
    {
    }

    bool isAtEnd() { return document.current_location().error() == simdjson::OUT_OF_BOUNDS; }

    simdjson::ondemand::parser parser;
    simdjson::ondemand::document document;
    const bool isOpen;
};

} // namespace

JsonText::JsonText(QByteArray text)
    : m_whole(std::move(text))
{
    m_whole.reserve(m_whole.size() + static_cast<qsizetype>(simdjson::SIMDJSON_PADDING));
    m_value = QByteArrayView(m_whole).trimmed();
}

JsonText JsonText::part(std::string_view value) const
{
    JsonText result = *this;
    result.m_value = QByteArrayView(value).trimmed();
    return result;
}

JsonText::Members JsonText::members() const
{
    JsonPass pass(isObject() ? m_value : QByteArrayView());
    simdjson::ondemand::object object;
    if (!pass.isOpen || pass.document.get_object().get(object))
        return {};
    Members found;
    for (auto entry : object) {
        simdjson::ondemand::field field;
        std::string_view key;
        std::string_view value;
        if (std::move(entry).get(field) || field.unescaped_key().get(key)
            || simdjson::to_json_string(field.value()).get(value))
            return {};
        found.insert(QByteArrayView(key).toByteArray(), part(value));
    }
    return pass.isAtEnd() ? found : Members();
}

QList<JsonText> JsonText::elements() const
{
    JsonPass pass(isArray() ? m_value : QByteArrayView());
    simdjson::ondemand::array array;
    if (!pass.isOpen || pass.document.get_array().get(array))
        return {};
    QList<JsonText> found;
    for (auto entry : array) {
        simdjson::ondemand::value element;
        std::string_view value;
        if (entry.get(element) || simdjson::to_json_string(element).get(value))
            return {};
        found.append(part(value));
    }
    return pass.isAtEnd() ? found : QList<JsonText>();
}

QByteArray JsonText::unquoted() const
{
    JsonPass pass(m_value.startsWith('"') ? m_value : QByteArrayView());
    std::string_view text;
    if (!pass.isOpen || pass.document.get_string().get(text))
        return {};
    return QByteArrayView(text).toByteArray();
}

QByteArray JsonText::minified() const
{
    QByteArray text(m_value.size() + static_cast<qsizetype>(simdjson::SIMDJSON_PADDING),
                    Qt::Uninitialized);
    size_t size = 0;
    if (m_value.isEmpty() || simdjson::minify(m_value.data(), m_value.size(), text.data(), size))
        return {};
    text.truncate(static_cast<qsizetype>(size));
    return text;
}

} // namespace bridge
