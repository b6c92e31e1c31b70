#include "ui/wizard/clients_step.h"

#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/widgets/diff_view.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QVBoxLayout>
#include <QWizard>

using app::translated;
using app::Wording;

namespace ui {

ClientsStep::ClientsStep(const app::Setup &setup, app::ToolCounter &toolCounter)
    : Step(tr("Your MCP clients"),
           tr("Each one that you tick gets an entry that starts the bridge. Nothing else in its "
              "file changes, and a backup is kept."))
    , m_setup(setup)
    , m_toolCounter(toolCounter)
    , m_twoReas((new Label)->wrapped())
    , m_replace(new QCheckBox(tr("Switch off their own REA entries, and carry the variables over")))
    , m_tooManyTools((new Label)->wrapped())
    , m_fewerTools(new QCheckBox(tr("Give those clients only REA's main families of tools")))
    , m_list(new QListWidget)
    , m_note((new Label)->wrapped())
    , m_preview(makeTextView(tr("The change")))
{
    m_list->setAccessibleName(tr("Detected clients"));
    m_list->setSpacing(2);
    m_list->setFixedWidth(lineUnit(*this) * 13);
    m_preview->setLineWrapMode(QPlainTextEdit::NoWrap);
    column()->addLayout(makeRow({m_list, m_preview}, 1), 1);
    column()->addWidget(m_note);
    column()->addWidget(m_twoReas);
    column()->addWidget(m_replace);
    column()->addWidget(m_tooManyTools);
    column()->addWidget(m_fewerTools);
    m_replace->hide();
    m_fewerTools->setChecked(true);
    m_fewerTools->hide();

    connect(this, &Step::entered, this, [this] { load(); });
    connect(m_replace, &QCheckBox::clicked, this, [this] { load(); });
    connect(m_fewerTools, &QCheckBox::clicked, this, [this] { load(); });
    connect(&toolCounter, &app::ToolCounter::counted, this, [this] {
        if (isVisible())
            load();
    });
    connect(m_list, &QListWidget::currentRowChanged, this, &ClientsStep::preview);
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) {
        const QString id = m_offers.at(m_list->row(item)).client.client().id;
        m_declined.removeAll(id);
        if (item->checkState() != Qt::Checked)
            m_declined.append(id);
    });
}

void ClientsStep::setBusy(bool isBusy)
{
    m_isBusy = isBusy;
    emit completeChanged();
}

bool ClientsStep::validatePage()
{
    if (m_isApplied || m_isBusy)
        return std::exchange(m_isApplied, false);
    setBusy(true);
    bridge::offThread(
        this,
        [offers = m_offers, declined = m_declined] {
            QList<bridge::Text> problems;
            for (const auto &[client, status, plan] : offers) {
                const bool isWanted = plan && !declined.contains(client.client().id);
                if (const bridge::Result<> applied =
                        isWanted ? client.apply(*plan) : bridge::Result<>();
                    !applied)
                    problems.append(applied.error());
            }
            return bridge::Text::join(problems);
        },
        [this](const bridge::Text &problem) {
            m_isApplied = problem.isEmpty() && wizard()->currentPage() == this;
            if (m_isApplied)
                wizard()->next();
            load(translated(problem));
        });
    return false;
}

void ClientsStep::load(const QString &problem)
{
    using Direct = app::Setup::DirectEntries;
    setBusy(true);
    const std::optional<app::ToolCounts> counts =
        m_needsToolCount ? m_toolCounter.counts() : app::ToolCounts();
    m_loading.run(
        [setup = m_setup, direct = m_replace->isChecked() ? Direct::Replace : Direct::Keep,
         applied = m_fewerTools->isChecked() ? counts : std::nullopt] {
            return setup.offers(direct, applied.value_or(app::ToolCounts()));
        },
        [this, problem, counts](const QList<app::Setup::Offer> &offers) {
            const bool isNeeded = std::any_of(offers.begin(), offers.end(),
                                              std::mem_fn(&app::Setup::Offer::needsToolCount));
            if (!std::exchange(m_needsToolCount, isNeeded) && isNeeded)
                return load(problem);
            list(offers);
            if (!problem.isEmpty())
                m_note->setMessage(Wording::escaped(problem), Tone::Bad);
            if (counts)
                warnOfTools(*counts);
            else
                m_tooManyTools->setMessage(tr("Counting REA's tools…"), Tone::Active);
            setBusy(!counts);
        });
}

void ClientsStep::warnOfTools(const app::ToolCounts &counts)
{
    QList<bridge::Text> warnings;
    bool canOfferFewer = false;
    for (const app::Setup::Offer &offer : std::as_const(m_offers)) {
        if (offer.needsToolCount() && counts.exceedsLimitOf(offer.client.client())) {
            warnings.append(counts.warningFor(offer.client.client()));
            canOfferFewer |= counts.selectionFor(offer.client.client()).has_value();
        }
    }
    m_tooManyTools->setMessage(translated(bridge::Text::join(warnings)),
                               canOfferFewer && m_fewerTools->isChecked() ? Tone::Muted
                                                                          : Tone::Warning);
    m_fewerTools->setVisible(canOfferFewer);
}

void ClientsStep::list(const QList<app::Setup::Offer> &offers)
{
    const int row =
        std::clamp(m_list->currentRow(), 0, std::max(0, static_cast<int>(offers.size()) - 1));
    m_list->clear();
    m_offers = offers;
    QStringList withOwnRea;
    bool canReplace = false;
    for (const auto &[client, status, plan] : offers) {
        const bool isChoice = plan && !plan->isEmpty();
        auto *item = new QListWidgetItem(client.client().name);
        item->setFlags(item->flags().setFlag(Qt::ItemIsUserCheckable, isChoice));
        item->setCheckState(plan && !(isChoice && m_declined.contains(client.client().id))
                                ? Qt::Checked
                                : Qt::Unchecked);
        m_list->addItem(item);
        if (status.direct == app::ClientStatus::Direct::On) {
            withOwnRea.append(client.client().name);
            canReplace |= status.canSwitchDirect;
        }
    }
    m_twoReas->setMessage(
        withOwnRea.isEmpty()
            ? QString()
            : tr("Already starting a REA of their own: %1. With the bridge as well, "
                 "each chat runs two REAs, and offers every tool twice.")
                  .arg(locale().createSeparatedList(withOwnRea)),
        m_replace->isChecked() ? Tone::Muted : Tone::Warning);
    m_replace->setVisible(canReplace);
    m_list->setVisible(!offers.isEmpty());
    m_list->setCurrentRow(row);
    preview();
}

void ClientsStep::preview()
{
    if (m_list->currentRow() < 0) {
        m_note->setMessage(
            tr("No client was found. Install one and come back, or add this entry to its "
               "MCP settings."),
            Tone::Warning);
        return showDiff(m_preview, m_setup.snippet().split(u'\n'));
    }
    const bridge::Result<app::ClientSetup::Plan> &plan = m_offers.at(m_list->currentRow()).plan;
    showDiff(m_preview, plan ? plan->diff : QStringList());
    if (!plan)
        m_note->setMessage(Wording::escaped(translated(plan.error())), Tone::Bad);
    else if (plan->isEmpty())
        m_note->setMessage(tr("It is set up already."), Tone::Good);
    else if (!plan->warnings.isEmpty())
        m_note->setMessage(Wording::escaped(translated(bridge::Text::join(plan->warnings))),
                           Tone::Warning);
    else
        m_note->setMessage(Wording::escaped(plan->files().join(u", ")), Tone::Muted);
}

} // namespace ui
