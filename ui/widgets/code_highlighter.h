#pragma once

#include <QSyntaxHighlighter>

namespace ui {

/// Colours decompiled C, assembly, Java and JavaScript alike, in the colours of a widget's palette.
class CodeHighlighter : public QSyntaxHighlighter
{
public:
    CodeHighlighter(QTextDocument *document, const QWidget &view);

protected:
    void highlightBlock(const QString &text) override;

private:
    const QWidget &m_view;
};

} // namespace ui
