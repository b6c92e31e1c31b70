#include "ui/widgets/code_highlighter.h"

#include "ui/widgets/look.h"

#include <QRegularExpression>
#include <QWidget>

#include <array>

using namespace Qt::StringLiterals;

namespace ui {

namespace {

constexpr int inComment = 1;

/// Its groups are a comment, a string, a number, a keyword or an instruction, and a called name.
const QRegularExpression &codeToken()
{
    static const QRegularExpression token(
        uR"((//.*|/\*.*?(?:\*/|$))|("(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')|\b(0x[[:xdigit:]]+|\d+)\b|)"
        uR"((\b(?:if|else|for|while|do|switch|case|default|break|continue|return|goto|try|catch|throw|new|class|struct|union|enum|typedef|function|const|let|var|static|public|private|import|export|async|await|sizeof|true|false|null|NULL|void|bool|boolean|char|short|u?int|u?long|float|double|unsigned|byte|\w+_t|undefined\d*)\b|(?<=[[:xdigit:]]{4}: )[A-Za-z][\w.]*)|\b(\w++)(?=\())"_s);
    return token;
}

} // namespace

CodeHighlighter::CodeHighlighter(QTextDocument *document, const QWidget &view)
    : QSyntaxHighlighter(document)
    , m_view(view)
{
}

void CodeHighlighter::highlightBlock(const QString &text)
{
    // Only the start of a very long line is coloured, as each colour makes it slower to lay out.
    const QString line = text.left(2000);
    static constexpr std::array tones{Tone::Muted, Tone::Good, Tone::Warning, Tone::Active,
                                      Tone::Normal};
    const auto paint = [this](qsizetype start, qsizetype length, Tone tone) {
        QTextCharFormat look;
        look.setForeground(colourOf(tone, m_view.palette()));
        look.setFontWeight(tone == Tone::Normal ? QFont::Bold : QFont::Normal);
        setFormat(static_cast<int>(start), static_cast<int>(length), look);
    };
    qsizetype start = 0;
    bool isInComment = previousBlockState() == inComment;
    if (isInComment) {
        isInComment = !text.contains(u"*/");
        start = isInComment ? text.size() : text.indexOf(u"*/") + 2;
        paint(0, start, Tone::Muted);
    }
    for (const QRegularExpressionMatch &match :
         codeToken().globalMatch(line, std::min(start, line.size()))) {
        paint(match.capturedStart(), match.capturedLength(),
              tones.at(match.lastCapturedIndex() - 1));
        isInComment = match.capturedView().startsWith(u"/*")
                      && text.indexOf(u"*/", match.capturedStart()) < 0;
    }
    setCurrentBlockState(isInComment ? inComment : 0);
}

} // namespace ui
