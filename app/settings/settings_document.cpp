#include "app/settings/settings_document.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <toml++/toml.h>

#include <sstream>

using namespace Qt::StringLiterals;

namespace app {
namespace {

/// toml++ counts lines and columns from 1, and columns in code points.
qsizetype offsetOf(const QString &text, toml::source_position position)
{
    qsizetype offset = 0;
    for (toml::source_index line = 1; line < position.line; ++line) {
        const qsizetype end = text.indexOf(u'\n', offset);
        offset = end < 0 ? text.size() : end + 1;
    }
    for (toml::source_index column = 1; column < position.column && offset < text.size(); ++column)
        offset += text[offset].isHighSurrogate() ? 2 : 1;
    return offset;
}

qsizetype endOfLine(const QString &text, qsizetype from)
{
    const qsizetype end = text.indexOf(u'\n', from);
    return end < 0 ? text.size() : end + 1;
}

QString textOf(const toml::node &node, SettingSpec::Type type)
{
    if (const auto *string = node.as_string())
        return QString::fromStdString(string->get());
    if (const auto *number = node.as_integer())
        return QString::number(number->get());
    const toml::array *array = node.as_array();
    if (array && (array->empty() || array->is_homogeneous<std::string>())) {
        QStringList items;
        for (const toml::node &item : *array)
            items.append(textOf(item, type));
        if (type == SettingSpec::Type::CommaList)
            return items.join(u',');
        return QString::fromUtf8(
            QJsonDocument(QJsonArray::fromStringList(items)).toJson(QJsonDocument::Compact));
    }
    std::ostringstream spelled;
    spelled << toml::toml_formatter(node);
    return QString::fromStdString(spelled.str());
}

QString quoted(const QString &text)
{
    // JSON's escapes are TOML's too, which also forbids a raw DEL.
    const QByteArray array = QJsonDocument(QJsonArray{text}).toJson(QJsonDocument::Compact);
    return QString::fromUtf8(array.sliced(1).chopped(1)).replace(u'\x7F', R"(\u007F)"_L1);
}

QString literalOf(SettingSpec::Type type, const QString &text)
{
    QStringList items;
    if (type == SettingSpec::Type::Integer)
        return QString::number(text.toInt());
    if (type == SettingSpec::Type::Boolean)
        return text.trimmed().toLower();
    if (type == SettingSpec::Type::CommaList) {
        for (const QString &item : text.split(u',', Qt::SkipEmptyParts))
            items.append(quoted(item.trimmed()));
    } else if (type == SettingSpec::Type::JsonList) {
        for (const auto &item : QJsonDocument::fromJson(text.toUtf8()).array())
            items.append(quoted(item.toString()));
    } else {
        return quoted(text);
    }
    return u'[' + items.join(u", ") + u']';
}

auto failureAt(const toml::source_region &where, const QString &what)
{
    return bridge::failure(
        SettingsDocument::tr("line %1: %2").arg(QString::number(where.begin.line), what));
}

bridge::Result<QMap<QString, QString>> readEnvironment(const toml::node &node)
{
    QMap<QString, QString> variables;
    if (!node.is_table())
        return failureAt(node.source(), SettingsDocument::tr("env must be a table"));
    for (const auto &[key, value] : *node.as_table()) {
        const QString name = QString::fromUtf8(QByteArrayView(key.str()));
        const QString text = textOf(value, SettingSpec::Type::JsonList);
        if (name.isEmpty() || name.contains(u'=') || (name + text).contains(QChar::Null)
            || value.is_table())
            return failureAt(value.source(),
                             SettingsDocument::tr("not a valid environment variable"));
        variables.insert(name, text);
    }
    return variables;
}

} // namespace

bridge::Result<SettingsDocument> SettingsDocument::parse(const QByteArray &utf8)
{
    toml::table table;
    try {
        table = toml::parse(std::string_view(utf8.constData(), utf8.size()));
    } catch (const toml::parse_error &error) {
        return failureAt(error.source(), QString::fromUtf8(QByteArrayView(error.description())));
    }

    SettingsDocument document;
    const QString &text = document.m_text = QString::fromUtf8(utf8);
    for (const auto &[key, node] : table) {
        const QString name = QString::fromUtf8(QByteArrayView(key.str()));
        const auto spec = findSetting(name);
        const Entry entry{textOf(node, spec ? (*spec)->type : SettingSpec::Type::Text),
                          static_cast<int>(key.source().begin.line),
                          offsetOf(text, {key.source().begin.line, 1}),
                          offsetOf(text, node.source().begin), offsetOf(text, node.source().end)};
        if (!node.is_table() && !node.is_array_of_tables())
            document.m_topLevelEnd =
                std::max(document.m_topLevelEnd, endOfLine(text, entry.valueEnd));

        if (name == u"version") {
            document.m_hasVersion = true;
            if (entry.text != QString::number(formatVersion))
                return failureAt(node.source(),
                                 tr("this REA Bridge reads format version %1, not %2")
                                     .arg(QString::number(formatVersion), entry.text));
        } else if (name == u"env") {
            const auto variables = readEnvironment(node);
            if (!variables)
                return bridge::failure(variables.error());
            document.m_environment = *variables;
        } else {
            document.m_entries.insert(name, entry);
        }
    }
    return document;
}

QByteArray SettingsDocument::with(const SettingSpec &spec, const QString &text) const
{
    const QString literal = literalOf(spec.type, text);
    QString edited = m_text;
    if (const auto old = m_entries.constFind(spec.key); old != m_entries.end())
        return edited.replace(old->valueStart, old->valueEnd - old->valueStart, literal).toUtf8();

    const QString newline = m_text.contains(u"\r\n") ? u"\r\n"_s : u"\n"_s;
    QString lines = spec.key + " = "_L1 + literal + newline;
    if (!m_hasVersion)
        lines.prepend(u"version = %1"_s.arg(formatVersion) + newline);
    if (m_topLevelEnd > 0 && m_text[m_topLevelEnd - 1] != u'\n')
        lines.prepend(newline);
    return edited.insert(m_topLevelEnd, lines).toUtf8();
}

QByteArray SettingsDocument::without(const QString &key) const
{
    QString edited = m_text;
    if (const auto old = m_entries.constFind(key); old != m_entries.end())
        edited.remove(old->keyLineStart, endOfLine(m_text, old->valueEnd) - old->keyLineStart);
    return edited.toUtf8();
}

} // namespace app
