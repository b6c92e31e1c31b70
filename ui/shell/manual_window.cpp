#include "ui/shell/manual_window.h"

#include "ui/widgets/look.h"
#include "ui/widgets/markdown_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace ui {

ManualWindow::ManualWindow()
    : QDialog(nullptr, Qt::Window)
    , m_browser(new MarkdownView)
{
    setWindowTitle(tr("Manual (in English)"));
    resizeInLines(*this, {52, 44});
    m_browser->setAccessibleName(tr("Manual"));

    QPushButton *back = makeButton(tr("Back"), this, [this] { m_browser->backward(); });
    QPushButton *contents = makeButton(tr("Contents"), this, [this] { showPage({}); });
    for (QPushButton *button : {back, contents})
        button->setAutoDefault(false);
    back->setEnabled(false);
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QLineEdit *search = makeSearchField(tr("Find on this page"));
    connect(search, &QLineEdit::returnPressed, this, [this, search] { findNext(search->text()); });

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeRow({back, contents, search}, 2));
    layout->addWidget(m_browser, 1);
    m_browser->setFocus();
}

void ManualWindow::showPage(const QString &page)
{
    // The page is laid out for the window's width, so the window must have its size first.
    show();
    raise();
    activateWindow();
    m_browser->setSource(
        QUrl(u"qrc:/manual/"_s + (page.isEmpty() ? u"README.md#manual"_s : u"docs/"_s + page)));
}

void ManualWindow::findNext(const QString &text)
{
    if (m_browser->find(text))
        return;
    m_browser->moveCursor(QTextCursor::Start);
    m_browser->find(text);
}

} // namespace ui
