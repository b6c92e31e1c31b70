#include "app/text/config_text.h"

#include "bridge/base/fixed_limits.h"
#include "bridge/base/utf8.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

#include <toml++/toml.h>

#include <sstream>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {
namespace {

QJsonValue jsonOf(const toml::node &node)
{
    if (const toml::table *table = node.as_table()) {
        QJsonObject object;
        for (const auto &[key, value] : *table)
            object.insert(bridge::decodeUtf8(key.str()), jsonOf(value));
        return object;
    }
    if (const toml::array *items = node.as_array()) {
        QJsonArray array;
        for (const toml::node &item : *items)
            array.append(jsonOf(item));
        return array;
    }
    if (const auto *string = node.as_string())
        return bridge::decodeUtf8(string->get());
    if (const auto *number = node.as_integer())
        return static_cast<qint64>(number->get());
    if (const auto *flag = node.as_boolean())
        return flag->get();
    std::ostringstream formatted;
    formatted << toml::toml_formatter(node);
    return QString::fromStdString(formatted.str());
}

bool startsWith(const QStringList &path, const QStringList &prefix)
{
    return path.mid(0, prefix.size()) == prefix;
}

/// Counts the dots of all the keys in one statement, and not those of a list of numbers.
struct KeyDots
{
    qsizetype most = 0;
    qsizetype assigned = 0;
    qsizetype open = 0;

    void count(char c)
    {
        assigned += c == '=' ? open : 0;
        open = c == '=' || c == ',' ? 0 : open + (c == '.' ? 1 : 0);
        most = std::max(most, assigned + open);
    }
};

/// Edits TOML. toml++ validates the text and reads its values, but drops comments. So this class
/// finds the statements in the text itself, and edits those.
class TomlText : public ConfigText
{
public:
    QJsonValue get(const Path &path) const override
    {
        QJsonValue value = m_root;
        for (const QString &key : path)
            value = value.toObject().value(key);
        return value;
    }

    int lineOf(const Path &path) const override
    {
        for (const Statement &statement : m_statements) {
            if (startsWith(statement.path, path)
                || (!statement.isHeader && startsWith(path, statement.path)))
                return lineAt(statement.begin);
        }
        return 0;
    }

protected:
    Result<> load() override
    {
        // toml++ limits the nesting of values but not of dotted keys, and would run out of stack.
        for (Statement next{.end = start()}; next.end < m_bytes.size();) {
            next = statementAt(next.end);
            if (next.dots.most >= bridge::limits::jsonDepth)
                return failureAt(next.begin, u"keys are nested too deep"_s);
        }
        try {
            m_root = jsonOf(toml::parse(std::string_view(m_bytes.constData(), m_bytes.size())));
            scan();
        } catch (const toml::parse_error &error) {
            return failureOnLine(error.source().begin.line,
                                 QString::fromUtf8(QByteArrayView(error.description())));
        }
        return {};
    }

    Result<QByteArray> with(const Path &path, const QJsonValue &value) const override
    {
        const Path parent = path.first(path.size() - 1);
        QByteArray edited = m_bytes;
        std::optional<qsizetype> endOfParent;
        if (parent.isEmpty())
            endOfParent = start();
        for (const Statement &statement : m_statements) {
            if (!statement.isHeader && statement.path == path)
                return edited.replace(statement.value, statement.valueEnd - statement.value,
                                      serialize(value));
            if (!statement.isHeader && startsWith(path, statement.path))
                return failureAt(
                    statement.begin,
                    ConfigText::trText("an inline table can't be changed here; edit it by hand"));
            if (statement.table == parent)
                endOfParent = statement.end;
        }
        // A new entry, such as a server, is written as a table of its own. A new value within an
        // entry is written as a line in that entry's table.
        const bool isEntry = value.isObject() && (path.size() <= 2 || !endOfParent);
        if (isEntry)
            return insertLines(m_bytes.size(), linesOf(path, value.toObject()), true);
        if (endOfParent)
            return insertLines(*endOfParent, {assignment(path.last(), value)}, false);
        return insertLines(m_bytes.size(), linesOf(parent, {{path.last(), value}}), true);
    }

    QByteArray without(const Path &path) const override
    {
        QByteArray edited = m_bytes;
        for (qsizetype index = m_statements.size() - 1; index >= 0; --index) {
            const Statement *statement = &m_statements[index];
            if (!startsWith(statement->path, path))
                continue;
            // The line break before the statement is removed too, if it is the blank line above a
            // table's header, or if the statement is the last line and has no break of its own.
            const qsizetype end = std::min(statement->end, edited.size());
            const QByteArray above = edited.first(statement->begin);
            const bool isUnbroken = edited.at(end - 1) != '\n';
            const bool hasGap = statement->isHeader && above.endsWith('\n' + newline());
            const qsizetype begin =
                statement->begin
                - ((isUnbroken || hasGap) && above.endsWith(newline()) ? newline().size() : 0);
            edited.remove(begin, end - begin);
        }
        return edited;
    }

    std::pair<qsizetype, qsizetype> spanOf(const Path & /*path*/) const override { return {0, 0}; }

private:
    /// A table's header or an assignment, as whole lines.
    struct Statement
    {
        Path table;
        Path path;
        bool isHeader = false;
        qsizetype begin = 0;
        qsizetype value = 0;
        qsizetype valueEnd = 0;
        qsizetype end = 0;
        KeyDots dots;
    };

    qsizetype start() const { return m_bytes.startsWith("\xEF\xBB\xBF") ? 3 : 0; }

    qsizetype endOfString(qsizetype at) const
    {
        const char quote = m_bytes[at];
        const QByteArray fence(m_bytes.mid(at, 3) == QByteArray(3, quote) ? 3 : 1, quote);
        for (at += fence.size();
             at < m_bytes.size() && !QByteArrayView(m_bytes).sliced(at).startsWith(fence);)
            at += quote == '"' && m_bytes[at] == '\\' ? 2 : 1;
        at += fence.size();
        while (fence.size() == 3 && at < m_bytes.size() && m_bytes[at] == quote)
            ++at;
        return at;
    }

    /// Finds the statement that starts at `begin`. If the text isn't valid TOML, only the result's
    /// `end` and `dots` are meaningful.
    Statement statementAt(qsizetype begin) const
    {
        Statement statement{.begin = begin};
        int depth = 0;
        qsizetype at = begin;
        while (at < m_bytes.size() && (m_bytes[at] != '\n' || depth > 0)) {
            const char c = m_bytes[at];
            if (c == '#') {
                at = m_bytes.indexOf('\n', at) < 0 ? m_bytes.size() : m_bytes.indexOf('\n', at);
                continue;
            }
            const qsizetype next = c == '"' || c == '\'' ? endOfString(at) : at + 1;
            if (!QByteArrayView(" \t\r\n").contains(c)) {
                statement.isHeader |= statement.valueEnd == 0 && c == '[';
                if (statement.value == 0 && statement.valueEnd > 0
                    && m_bytes[statement.valueEnd - 1] == '=')
                    statement.value = at;
                statement.valueEnd = next;
            }
            statement.dots.count(c);
            depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
            at = next;
        }
        statement.end = std::min(at + 1, m_bytes.size());
        return statement;
    }

    void scan()
    {
        m_statements.clear();
        Path table;
        for (qsizetype at = start(); at < m_bytes.size();) {
            Statement statement = statementAt(at);
            at = statement.end;
            if (statement.valueEnd == 0)
                continue;
            // To split the statement's key into its parts, we parse the key alone. That gives
            // nested tables with one member each, whose names are the parts.
            const QByteArray key =
                statement.isHeader
                    ? m_bytes.sliced(statement.begin, statement.valueEnd - statement.begin)
                    : m_bytes.sliced(statement.begin, statement.value - statement.begin) + '0';
            statement.path = statement.isHeader ? Path() : table;
            for (QJsonObject chain = jsonOf(toml::parse(key.toStdString())).toObject();
                 !chain.isEmpty();) {
                statement.path.append(chain.constBegin().key());
                chain = chain.constBegin().value().toObject();
            }
            if (statement.isHeader)
                table = statement.path;
            statement.table = table;
            m_statements.append(statement);
        }
    }

    QByteArray insertLines(qsizetype at, const QByteArrayList &lines, bool apart) const
    {
        QByteArray text = lines.join(newline());
        if (at > start() && m_bytes[at - 1] != '\n')
            text.prepend(newline());
        else
            text = (apart && at > start() ? newline() : ""_ba) + text + newline();
        return QByteArray(m_bytes).insert(at, text);
    }

    static QByteArrayList linesOf(const Path &path, const QJsonObject &table)
    {
        QByteArrayList keys;
        for (const QString &key : path)
            keys.append(serializeKey(key));
        QByteArrayList lines{'[' + keys.join('.') + ']'};
        for (auto member = table.begin(); member != table.end(); ++member)
            lines.append(assignment(member.key(), member.value()));
        return lines;
    }

    static QByteArray assignment(const QString &key, const QJsonValue &value)
    {
        return serializeKey(key) + " = " + serialize(value);
    }

    static QByteArray serializeKey(const QString &key)
    {
        static const QRegularExpression bare(uR"(\A[A-Za-z0-9_-]+\z)"_s);
        return key.contains(bare) ? key.toUtf8() : serialize(key);
    }

    static QByteArray serialize(const QJsonValue &value)
    {
        QByteArrayList parts;
        if (value.isArray()) {
            for (const QJsonValue item : value.toArray())
                parts.append(serialize(item));
            return '[' + parts.join(", ") + ']';
        }
        if (value.isObject())
            return "{ " + linesOf({}, value.toObject()).sliced(1).join(", ") + " }";
        // TOML accepts JSON's escapes. Unlike JSON, it also requires DEL to be escaped.
        return compactJson(value).replace('\x7F', R"(\u007F)");
    }

    QJsonValue m_root;
    QList<Statement> m_statements;
};

} // namespace

std::unique_ptr<ConfigText> makeTomlText()
{
    return std::make_unique<TomlText>();
}

} // namespace app
