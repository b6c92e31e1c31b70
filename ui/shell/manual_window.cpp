#include "ui/shell/manual_window.h"

#include "ui/widgets/card_list.h"
#include "ui/widgets/look.h"
#include "ui/widgets/markdown_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace ui {

ManualWindow::ManualWindow()
    : QDialog(nullptr, Qt::Window)
    , m_search(makeSearchField(tr("Search the manual")))
    , m_nothing(new Label)
    , m_hits(new CardList(tr("Sections that were found"), m_model))
    , m_browser(new MarkdownView)
{
    setWindowTitle(tr("Manual (in English)"));
    resizeInLines(*this, {62, 44});
    m_browser->setAccessibleName(tr("Manual"));

    QPushButton *back = makeButton(tr("Back"), this, [this] { m_browser->backward(); });
    QPushButton *contents = makeButton(tr("Contents"), this, [this] { showPage({}); });
    for (QPushButton *button : {back, contents})
        button->setAutoDefault(false);
    back->setEnabled(false);
    connect(m_browser, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    m_hits->setFixedWidth(lineUnit(*this) * 16);
    connect(m_hits, &CardList::selectedKeyChanged, this, &ManualWindow::showHit);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_model.rowCount() > 0)
            m_hits->setCurrentIndex(
                m_model.index((m_hits->currentIndex().row() + 1) % m_model.rowCount(), 0));
    });

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeRow({back, contents, m_search, m_nothing}, 2));
    layout->addLayout(makeRow({m_hits, m_browser}, 1), 1);
    search();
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

void ManualWindow::search()
{
    const QString words = m_search->text().trimmed();
    QList<CardModel::Card> cards;
    for (const auto &[link, page, heading, excerpt] :
         words.isEmpty() ? QList<ManualIndex::Hit>() : m_index.search(words))
        cards.append({link + u' ' + QString::number(cards.size()),
                      {},
                      {{{{heading}, {}},
                        {{page == heading ? QString() : page, Tone::Active}, {}},
                        {},
                        {{excerpt, Tone::Muted}, {}}}}});
    m_hits->selectionModel()->clear();
    m_model.setCards(cards);
    m_hits->setVisible(!words.isEmpty());
    m_nothing->setMessage(cards.isEmpty() && !words.isEmpty() ? tr("Not found") : QString(),
                          Tone::Warning);
    m_browser->markWords({});
}

void ManualWindow::showHit()
{
    if (m_hits->selectedKey().isEmpty())
        return;
    m_browser->setSource(QUrl(u"qrc:/manual/"_s + m_hits->selectedKey().section(u' ', 0, 0)));
    m_browser->markWords(m_search->text().split(u' ', Qt::SkipEmptyParts));
}

} // namespace ui
