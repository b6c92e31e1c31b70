#include "ui/pages/search_panel.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/note_view.h"
#include "ui/actions/result_view.h"
#include "ui/actions/services.h"
#include "ui/widgets/card_list.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QStackedWidget>

using namespace Qt::StringLiterals;
using bridge::Result;

namespace ui {

namespace {

/// The index can't find a shorter text, so every result would have to be read at each key.
constexpr qsizetype shortestSearch = 3;

} // namespace

SearchPanel::SearchPanel(Services &services, Commands &commands)
    : m_services(services)
    , m_text(makeSearchField(tr("Search results, Evidence and findings")))
    , m_scope(new QComboBox)
    , m_count(new Label({}, Tone::Muted))
    , m_advice((new Label)->wrapped())
    , m_list(new CardList(tr("Hits"), m_model))
    , m_states(new QStackedWidget)
    , m_views(new QStackedWidget)
    , m_result(new ResultView(services, commands))
    , m_note(new NoteView(services, commands))
{
    m_scope->setAccessibleName(tr("Where to search"));
    m_scope->addItems({tr("In this case"), tr("In all cases")});
    m_advice->setAlignment(Qt::AlignCenter);
    m_views->setContentsMargins(10, 0, 0, 0);
    m_views->addWidget(m_result);
    m_views->addWidget(m_note);
    m_states->addWidget(m_advice);
    m_states->addWidget(makeListAndPane(u"hitList"_s, m_list, 15, m_views));
    setFocusProxy(m_text);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeRow({m_text, m_count, m_scope}, 0));
    layout->addWidget(m_states, 1);

    m_refresher.follow(m_text, &QLineEdit::textChanged);
    m_refresher.follow(m_scope, &QComboBox::currentIndexChanged);
    connect(m_text, &QLineEdit::returnPressed, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_list, &CardList::selectedKeyChanged, this, &SearchPanel::showSelected);
}

void SearchPanel::setCase(const QString &name)
{
    if (std::exchange(m_caseName, name) != name)
        showHits({});
    m_refresher.request();
}

app::ResultSearch SearchPanel::wanted() const
{
    return {.text = m_text->text().toUtf8().size() < shortestSearch ? QString() : m_text->text(),
            .caseName = m_scope->currentIndex() == 0 ? m_caseName : QString()};
}

QFuture<void> SearchPanel::search()
{
    const app::ResultSearch asked = wanted();
    return (asked.text.isEmpty() ? app::finished(Result<QList<app::SearchHit>>())
                                 : m_services.operations.results.search(asked, this))
        .then([this, asked](const Result<QList<app::SearchHit>> &hits) {
            if (asked.text == wanted().text && asked.caseName == wanted().caseName)
                showHits(hits);
        });
}

void SearchPanel::showHits(const Result<QList<app::SearchHit>> &hits)
{
    const app::ResultSearch asked = wanted();
    m_hits = hits.value_or(QList<app::SearchHit>());
    {
        // The selection would pass over each hit that goes, and open its result.
        const QSignalBlocker quiet(m_list);
        m_model.update(m_hits, asked.text, m_caseName);
        m_list->selectFirstIfNone();
    }
    m_states->setCurrentIndex(m_hits.isEmpty() ? 0 : 1);
    m_count->setText(m_hits.isEmpty() ? QString()
                                      : (m_hits.size() == asked.limit ? tr("The newest %1 hits")
                                                                      : tr("Hits: %1"))
                                            .arg(m_hits.size()));
    if (!hits)
        m_advice->setMessage(app::Wording::escaped(app::translated(hits.error())), Tone::Bad);
    else
        m_advice->setMessage(
            asked.text.isEmpty()
                ? tr("Type three characters or more: a string, a function's name, an address.")
                : tr("Nothing was found."),
            Tone::Muted);
    showSelected();
}

void SearchPanel::showSelected()
{
    const qint64 id = m_list->selectedKey().toLongLong();
    const auto hit = std::find_if(m_hits.cbegin(), m_hits.cend(),
                                  [id](const app::SearchHit &each) { return each.id == id; });
    if (hit == m_hits.cend())
        return;
    m_views->setCurrentWidget(hit->isNote ? static_cast<QWidget *>(m_note) : m_result);
    if (!hit->isNote
        && std::exchange(m_shown, {id, m_text->text()}) != std::pair(id, m_text->text()))
        m_result->open(id, m_text->text());
    if (!hit->isNote)
        return;
    app::mapValue(m_services.operations.results.notes(hit->caseName, this),
                  [this](const QList<app::Note> &notes) {
                      for (const app::Note &note : notes) {
                          if (note.id == m_list->selectedKey().toLongLong())
                              m_note->setNote(note);
                      }
                  });
}

} // namespace ui
