#include "bridge/base/text.h"

#include <QStringList>

namespace bridge {
namespace {

/// Replaces %1, %2 and so on with `arguments`. QString::arg does the same, but needs the number of
/// arguments at compile time.
QString fillPlaceholders(QStringView pattern, const QStringList &arguments)
{
    QString filled;
    for (qsizetype at = 0; at < pattern.size(); ++at) {
        const bool isPercent = pattern[at] == u'%' && at + 1 < pattern.size();
        const int number = isPercent ? pattern[at + 1].digitValue() : 0;
        if (number >= 1 && number <= arguments.size()) {
            filled += arguments[number - 1];
            ++at;
        } else {
            filled += pattern[at];
        }
    }
    return filled;
}

QString inEnglish(const char * /*context*/, const char *pattern)
{
    return QString::fromUtf8(pattern);
}

} // namespace

Text Text::translatable(const char *context, const char *pattern)
{
    Text text(QString::fromUtf8(pattern));
    text.m_kind = Kind::Pattern;
    text.m_context = context;
    text.m_pattern = pattern;
    return text;
}

Text Text::join(const QList<Text> &parts, QStringView separator)
{
    Text text;
    text.m_kind = Kind::Joined;
    text.m_parts.emplace_back(separator.toString());
    std::copy_if(parts.begin(), parts.end(), std::back_inserter(text.m_parts),
                 [](const Text &part) { return !part.isEmpty(); });
    text.m_english = text.render(inEnglish);
    return text;
}

Text Text::filledWith(const QList<Text> &arguments) const
{
    Text text;
    text.m_kind = Kind::Filled;
    text.m_parts.push_back(*this);
    text.m_parts.insert(text.m_parts.end(), arguments.begin(), arguments.end());
    text.m_english = text.render(inEnglish);
    return text;
}

Text Text::asSentence() const
{
    return m_english.endsWith(u'.') ? *this : Text(QStringLiteral("%1.")).arg(*this);
}

QList<Text> Text::arguments() const
{
    return m_kind == Kind::Filled ? QList<Text>(m_parts.begin() + 1, m_parts.end()) : QList<Text>();
}

QString Text::render(const Dictionary &dictionary) const
{
    if (m_kind == Kind::Verbatim)
        return m_english;
    if (m_kind == Kind::Pattern)
        return dictionary(m_context, m_pattern);

    QStringList words;
    for (const Text &part : m_parts)
        words.append(part.render(dictionary));
    const QString first = words.takeFirst();
    return m_kind == Kind::Joined ? words.join(first) : fillPlaceholders(first, words);
}

} // namespace bridge
