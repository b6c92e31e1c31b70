#include "app/handover/concealer.h"

#include "app/text/config_text.h"
#include "app/text/json_tokens.h"
#include "bridge/base/utf8.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace app {

namespace {

constexpr auto concealed = "[REDACTED]"_L1;

/// Returns the pattern for a folder's path. One as short as /root may be the end of another path.
QString patternOfFolder(const QString &path)
{
    return (path.count(u'/') > 1 ? QString() : uR"((?<![[:alpha:]]\w))"_s)
           + uR"(%1(?![\w-]|\.\w))"_s;
}

QString escapedAsJson(const QString &text)
{
    return bridge::decodeUtf8(ConfigText::compactJson(text)).sliced(1).chopped(1);
}

} // namespace

void Concealer::addSecret(const QString &secret)
{
    add(secret, u"%1"_s, concealed);
}

void Concealer::addPrivateFolder(const QString &path)
{
    for (const QString &spelling : {path, QDir::toNativeSeparators(path)})
        add(spelling, patternOfFolder(path), concealed);
}

void Concealer::addHome(const QString &path)
{
    // The home may be that of a package's sender, on another system.
    for (const QString &spelling : {path, QString(path).replace(u'/', u'\\')})
        add(spelling, patternOfFolder(path), u"~"_s);
}

void Concealer::add(const QString &value, const QString &pattern, const QString &replacement)
{
    // A reply's text is often JSON itself.
    for (const QString &spelling : {value, escapedAsJson(value)}) {
        const QByteArray sign = escapedAsJson(spelling).toUtf8();
        if (spelling.size() < 2 || m_signs.contains(sign))
            continue;
        m_signs.append(sign);
        m_rules.insert(std::find_if(m_rules.cbegin(), m_rules.cend(),
                                    [&spelling](const Rule &each) {
                                        return each.spelling.size() < spelling.size();
                                    }),
                       {spelling,
                        QRegularExpression(pattern.arg(QRegularExpression::escape(spelling))),
                        replacement});
    }
}

QString Concealer::text(QString text) const
{
    // A pattern finds nothing in text with a lone surrogate.
    if (!text.isValidUtf16())
        text = bridge::decodeUtf8(text.toUtf8());
    for (const Rule &rule : m_rules) {
        if (text.contains(rule.spelling))
            text.replace(rule.pattern, rule.replacement);
    }
    return text;
}

bool Concealer::mayHoldAny(QByteArrayView json) const
{
    return std::any_of(m_signs.begin(), m_signs.end(),
                       [json](const QByteArray &sign) { return json.contains(sign); });
}

QByteArray Concealer::json(const QByteArray &json) const
{
    if (!mayHoldAny(json))
        return json;
    QByteArray changed;
    const char *copied = json.constData();
    for (JsonTokens tokens(json); tokens.next();) {
        if (tokens.kind() < JsonTokens::Kind::Key || !mayHoldAny(tokens.bytes()))
            continue;
        const QString before = bridge::decodeUtf8(tokens.text());
        if (const QString after = text(before); after != before) {
            changed.append(QByteArrayView(copied, tokens.bytes().begin()))
                .append(ConfigText::compactJson(after));
            copied = tokens.bytes().end();
        }
    }
    return changed.isEmpty() ? json : changed.append(QByteArrayView(copied, json.constEnd()));
}

JournalEntry Concealer::row(JournalEntry row) const
{
    row.arguments = row.areArgumentsCut ? text(row.arguments)
                                        : bridge::decodeUtf8(json(row.arguments.toUtf8()));
    for (QString *field : {&row.client, &row.tool, &row.target, &row.errorCode, &row.detail})
        *field = text(*field);
    return row;
}

} // namespace app
