#include "ui/actions/tool_call_dialog.h"

#include "app/connector/tool_call.h"
#include "app/journal/stored_result.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/argument_form.h"
#include "ui/actions/services.h"
#include "ui/widgets/json_view.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QJsonArray>
#include <QLineEdit>
#include <QScrollArea>

using namespace Qt::StringLiterals;
using app::ToolCall;
using app::Wording;
using bridge::Result;

namespace ui {

ToolCallDialog::ToolCallDialog(Services &services, app::CaseSettings inCase, const QString &sample,
                               QWidget *parent)
    : QDialog(parent)
    , m_services(services)
    , m_case(std::move(inCase))
    , m_sample(new QComboBox)
    , m_tool(new QComboBox)
    , m_formArea(new QScrollArea)
    , m_call(makeButton(
          tr("Call"), this, [this] { call(); }, Emphasis::Primary))
    , m_outcome((new Label)->wrapped())
    , m_result(new JsonView)
{
    setWindowTitle(tr("Call a tool in %1").arg(m_case.name));
    setAttribute(Qt::WA_DeleteOnClose);
    resizeInLines(*this, {64, 34});
    QPushButton *closeButton = makeButton(tr("Close"), this, [this] { close(); });
    closeButton->setAutoDefault(false);

    auto *layout = new QVBoxLayout(this);
    layout->addLayout(makeRow({makeChoices(), m_result}, 1), 1);
    layout->addLayout(makeRow({m_outcome, m_call, closeButton}, 0));
    m_call->setDefault(true);
    m_tool->setFocus();

    showForm();
    listSamples(sample);
    m_outcome->setMessage(tr("Asking REA for its tools…"), Tone::Muted);
    listTools({});
}

QWidget *ToolCallDialog::makeChoices()
{
    m_sample->setAccessibleName(tr("Sample"));
    m_sample->addItem(tr("The one that a new chat starts on"));
    m_tool->setAccessibleName(tr("Tool"));
    m_tool->setEditable(true);
    m_tool->setInsertPolicy(QComboBox::NoInsert);
    m_tool->lineEdit()->setPlaceholderText(tr("Type a part of its name"));
    m_tool->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_tool->completer()->setFilterMode(Qt::MatchContains);
    connect(m_tool, &QComboBox::currentTextChanged, this, &ToolCallDialog::showForm);
    m_formArea->setWidgetResizable(true);
    m_formArea->setFrameShape(QFrame::NoFrame);
    m_formArea->setFocusPolicy(Qt::NoFocus);

    auto *choices = new QWidget;
    choices->setFixedWidth(lineUnit(*this) * 24);
    auto *form = new QFormLayout;
    for (QComboBox *choice : {m_sample, m_tool}) {
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        form->addRow(choice->accessibleName(), choice);
    }
    auto *column = new QVBoxLayout(choices);
    column->setContentsMargins(0, 0, 8, 0);
    column->addLayout(form);
    column->addWidget(m_formArea, 1);
    return choices;
}

void ToolCallDialog::listSamples(const QString &chosen)
{
    app::mapValue(
        m_services.operations.cases.show(m_case.name, this),
        [this, chosen](const app::CaseReport &report) {
            for (const app::CaseReport::Sample &sample : report.samples) {
                if (!sample.isMissing && m_sample->findData(sample.path) < 0)
                    m_sample->addItem(Wording::sample(sample.path, sample.hash), sample.path);
            }
            m_sample->setCurrentIndex(
                std::max(m_sample->findData(chosen.isEmpty() ? report.target.path : chosen), 0));
        });
}

void ToolCallDialog::listTools(const QString &cursor)
{
    const auto add = [this](const Result<QJsonValue> &page) {
        const qsizetype before = m_tools.size();
        for (const QJsonValue tool : page.value_or(QJsonValue())[u"tools"].toArray())
            m_tools.insert(Wording::escaped(tool[u"name"].toString()), tool.toObject());
        if (const QString next = page.value_or(QJsonValue())[u"nextCursor"].toString();
            !next.isEmpty() && m_tools.size() > before)
            return listTools(next);
        const QString typed = m_tool->currentText();
        const QSignalBlocker quiet(m_tool);
        m_tool->addItems(m_tools.keys());
        m_tool->setCurrentIndex(-1);
        m_tool->setCurrentText(typed);
        showForm();
        if (m_call->isEnabled())
            m_outcome->setMessage(tr("Tools: %1").arg(m_tools.size()), Tone::Muted);
    };
    send(std::make_unique<ToolCall>(cursor, this), {}, [this, add](const QByteArray &reply) {
        app::inBackground(this, [reply] { return ToolCall::resultIn(reply); }).then(add);
    });
}

void ToolCallDialog::showForm()
{
    const QJsonObject tool = m_tools.value(m_tool->currentText().trimmed());
    if (std::exchange(m_shownTool, tool) == tool && m_form)
        return;
    m_formArea->setWidget(m_form = new ArgumentForm(tool));
    // New fields would come last, after the buttons.
    QWidget *previous = m_tool;
    for (QWidget *field : m_form->findChildren<QWidget *>(Qt::FindDirectChildrenOnly)) {
        if (field->focusPolicy() & Qt::TabFocus)
            setTabOrder(std::exchange(previous, field), field);
    }
}

void ToolCallDialog::call()
{
    const QString tool = m_tool->currentText().trimmed();
    const Result<QJsonObject> arguments = m_form->arguments();
    if (!arguments || tool.isEmpty())
        return showFailure(arguments ? tr("Choose a tool.") : arguments.error().message());
    m_call->setEnabled(false);
    m_result->clear();
    m_outcome->setMessage(tr("Waiting for REA…"), Tone::Muted);
    send(std::make_unique<ToolCall>(tool, *arguments, this), m_sample->currentData().toString(),
         [this](const QByteArray &reply) { showResult(reply); });
}

void ToolCallDialog::showResult(const QByteArray &reply)
{
    m_result->setJson([reply] {
        return app::resultWithoutRepeats(bridge::JsonText(reply)["result"].bytes().toByteArray());
    });
    const auto check = [reply] {
        return ToolCall::resultIn(reply).map(
            [](const QJsonValue &result) { return result[u"isError"].toBool(); });
    };
    app::inBackground(this, check).then([this](const Result<bool> &isError) {
        if (!isError || *isError)
            return showFailure(isError ? tr("The tool reported an error.")
                                       : isError.error().message());
        m_call->setEnabled(true);
        m_outcome->setMessage(tr("Done."), Tone::Good);
    });
}

void ToolCallDialog::send(std::unique_ptr<ToolCall> request, const QString &sample,
                          const OnReply &onReply)
{
    if (!request->start(m_services.operations.paths.socket, m_case.name, m_case.folder, sample))
        return showFailure(tr("The bridge isn't answering."));
    ToolCall *running = request.release();
    connect(running, &ToolCall::finished, this,
            [this, running, onReply](const Result<QByteArray> &reply) {
                running->deleteLater();
                reply ? onReply(*reply) : showFailure(reply.error());
            });
}

void ToolCallDialog::showFailure(const bridge::Text &why)
{
    m_call->setEnabled(true);
    m_outcome->setMessage(Wording::escaped(app::translated(why)), Tone::Bad);
}

} // namespace ui
