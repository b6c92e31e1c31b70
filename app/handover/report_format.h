#pragma once

#include <QList>
#include <QString>

#include <memory>

namespace app {

/// Spells the parts of a report in one language, such as HTML. Each function takes plain text, and
/// returns markup in which that text is only ever text.
class ReportFormat
{
    Q_DISABLE_COPY_MOVE(ReportFormat)

public:
    struct Phrase
    {
        enum class Style { Words, Code };

        Phrase(QString words, Style look = Style::Words, QString target = {})
            : text(std::move(words))
            , style(look)
            , link(std::move(target))
        {
        }

        QString text;
        Style style;
        QString link; ///< The anchor of one of the report's own headings, if it leads there.
    };
    using Line = QList<Phrase>;

    ReportFormat() = default;
    virtual ~ReportFormat() = default;

    virtual QString start(const QString &title) const = 0;
    /// The levels start at 2. An anchor has only small letters, digits and hyphens.
    virtual QString heading(int level, const QString &text, const QString &anchor) const = 0;
    virtual QString paragraph(const Line &line) const = 0;
    /// Lists names with their values.
    virtual QString facts(const QList<std::pair<QString, Line>> &facts) const = 0;
    /// These two keep the lines of their text.
    virtual QString quotation(const QString &text) const = 0;
    virtual QString listing(const QString &text) const = 0;
    virtual QString startOfTable(const QStringList &titles) const = 0;
    virtual QString row(const QList<Line> &cells) const = 0;
    virtual QString endOfTable() const = 0;
    virtual QString end() const = 0;
};

std::unique_ptr<ReportFormat> makeHtmlFormat();
std::unique_ptr<ReportFormat> makeMarkdownFormat();

} // namespace app
