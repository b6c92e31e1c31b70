#include "ui/pages/calls_panel.h"

#include "app/host/journal_operations.h"
#include "app/present/journal_text.h"
#include "app/present/session_text.h"
#include "app/present/wording.h"
#include "bridge/base/find_text.h"
#include "ui/actions/session_actions.h"
#include "ui/widgets/table_view.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QShortcut>

using app::Wording;
using bridge::CallInfo;
using bridge::CallOutcome;

namespace ui {

CallsPanel::CallsPanel(const app::JournalOperations &journal, SessionActions &actions)
    : m_journal(journal)
    , m_actions(actions)
    , m_search(makeSearchField(tr("Filter calls")))
    , m_kind(new QComboBox)
    , m_table(new TableView(tr("Calls")))
    , m_details(makeTextView(tr("The selected call")))
{
    m_kind->setAccessibleName(tr("Kind of call"));
    m_kind->addItems(
        {tr("All requests"), tr("Tool calls"), tr("Not successful"), tr("Not finished")});
    m_table->setModel(&m_model);
    m_table->fitColumns(m_model);
    m_details->hide();

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeRow({m_search, m_kind, makeActionButton(actions.cancelCall())}, 0));
    layout->addWidget(m_table, 1);
    layout->addWidget(m_details, 1);

    connect(m_search, &QLineEdit::textChanged, this, &CallsPanel::refresh);
    connect(m_kind, &QComboBox::currentIndexChanged, this, &CallsPanel::refresh);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CallsPanel::followSelection);
    new QShortcut(QKeySequence::Cancel, this, m_table, &QTableView::clearSelection);
}

void CallsPanel::setCalls(const bridge::SessionDetail &session)
{
    if (std::exchange(m_session, session).info.id != session.info.id)
        m_table->clearSelection();
    refresh();
}

void CallsPanel::refresh()
{
    // A view moves its selection to a neighbour when the selected row goes, and Cancel would then
    // act on a call that the user hasn't chosen.
    if (const std::optional<CallInfo> call = selectedCall(); !call || !passesFilter(*call))
        m_table->selectionModel()->clear();
    m_model.update(m_session, [this](const CallInfo &call) { return passesFilter(call); });
    m_table->setEmptyHint(m_session.calls.isEmpty() ? tr("There are no calls to show.")
                                                    : tr("No call fits these filters."));
    followSelection();
}

bool CallsPanel::passesFilter(const CallInfo &call) const
{
    const auto kind = Kind(m_kind->currentIndex());
    const bool isRunning = call.outcome == CallOutcome::Running;
    if ((kind == Kind::Tools && call.tool.isEmpty()) || (kind == Kind::Running && !isRunning)
        || (kind == Kind::Failed && (isRunning || call.outcome == CallOutcome::Done)))
        return false;
    return bridge::holdsText(
        QStringList{call.method, call.tool, call.errorCode, Wording::outcome(call)}.join(u'\n'),
        m_search->text().trimmed());
}

std::optional<CallInfo> CallsPanel::selectedCall() const
{
    const quint64 number = m_table->selectedKey().toULongLong();
    for (const CallInfo &call : m_session.calls) {
        if (call.number == number)
            return call;
    }
    return std::nullopt;
}

void CallsPanel::followSelection()
{
    const std::optional<CallInfo> call = selectedCall();
    m_actions.chooseCall(call);
    m_details->setVisible(call.has_value());
    const auto shown = call ? std::optional(std::pair(call->number, call->outcome)) : std::nullopt;
    if (std::exchange(m_shown, shown) == shown)
        return;
    m_lookup = std::make_unique<QObject>();
    if (!call)
        return;
    if (call->tool.isEmpty())
        return showCall(*call, {});
    if (m_session.info.caseName.isEmpty())
        return showCall(*call,
                        tr("Arguments are kept only in a case, and this session is in none."));
    showCall(*call, {});
    m_journal.rowsOf(m_session.info, *call, m_lookup.get())
        .then([this, call = *call](const bridge::Result<QList<app::JournalEntry>> &rows) {
            showCall(call, argumentsIn(rows.value_or(QList<app::JournalEntry>())));
        });
}

QString CallsPanel::argumentsIn(const QList<app::JournalEntry> &rows)
{
    if (rows.isEmpty())
        return tr("The journal has no record of this call's arguments.");
    QStringList parts;
    if (rows.size() > 1)
        parts << tr("These calls began at the same moment, and this call is one of them:");
    for (const app::JournalEntry &row : rows)
        parts << app::JournalText::arguments(row);
    return parts.join(u'\n');
}

void CallsPanel::showCall(const CallInfo &call, const QString &arguments)
{
    QStringList lines{
        app::SessionText::dotted({tr("Call %1").arg(call.number), Wording::escaped(call.method),
                                  Wording::escaped(call.tool)}),
        app::SessionText::dotted(
            {call.finished ? Wording::outcome(call) : tr("Not finished"),
             Wording::escaped(call.errorCode),
             call.finished ? Wording::shortDuration(call.duration()) : QString(),
             tr("Sent %1").arg(Wording::bytes(call.requestBytes)),
             call.finished ? tr("Received %1").arg(Wording::bytes(call.replyBytes)) : QString()})};
    m_details->setPlainText((lines << arguments).join(u'\n').trimmed());
}

} // namespace ui
