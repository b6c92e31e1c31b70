#include "ui/actions/tool_call_dialog.h"

#include "app/connector/tool_call.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "app/rea/versions.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace Qt::StringLiterals;
using app::ToolCall;
using app::Wording;

namespace ui {

ToolCallDialog::ToolCallDialog(QString socket, app::CaseSettings inCase, QWidget *parent)
    : QDialog(parent)
    , m_socket(std::move(socket))
    , m_case(std::move(inCase))
    , m_tool(new QLineEdit(app::rea::statusTool))
    , m_arguments(new QLineEdit)
    , m_call(makeButton(tr("Call"), this, [this] { call(); }))
    , m_outcome((new Label)->wrapped())
    , m_result(makeTextView(tr("Result")))
{
    setWindowTitle(tr("Call a tool in %1").arg(m_case.name));
    setAttribute(Qt::WA_DeleteOnClose);
    resizeInLines(*this, {44, 28});
    m_tool->setAccessibleName(tr("Tool"));
    m_arguments->setAccessibleName(tr("Arguments"));
    m_arguments->setPlaceholderText(uR"({"path": "sample"})"_s);
    m_result->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    auto *form = new QFormLayout;
    form->addRow(tr("Tool"), m_tool);
    form->addRow(tr("Arguments"), m_arguments);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(form);
    layout->addWidget(m_result, 1);
    layout->addLayout(
        makeRow({m_outcome, m_call, makeButton(tr("Close"), this, [this] { close(); })}, 0));
    m_call->setDefault(true);
}

void ToolCallDialog::call()
{
    const bridge::Result<QJsonObject> arguments = ToolCall::parseArguments(m_arguments->text());
    if (!arguments)
        return showResult(bridge::failure(arguments.error()));
    auto call = std::make_unique<ToolCall>(m_tool->text().trimmed(), *arguments, this);
    if (!call->start(m_socket, m_case.name, m_case.folder))
        return m_outcome->setMessage(tr("The bridge isn't answering."), Tone::Bad);
    ToolCall *running = call.release();
    connect(running, &ToolCall::finished, this, &ToolCallDialog::showResult);
    connect(running, &ToolCall::finished, running, &QObject::deleteLater);
    m_call->setEnabled(false);
    m_result->clear();
    m_outcome->setMessage(tr("Waiting for REA…"), Tone::Muted);
}

void ToolCallDialog::showResult(const bridge::Result<QJsonValue> &result)
{
    m_call->setEnabled(true);
    if (!result)
        return m_outcome->setMessage(Wording::escaped(app::translated(result.error())), Tone::Bad);
    // Laying out megabytes of text would freeze the window.
    constexpr qsizetype mostShown = 50'000;
    const QString text = ToolCall::linesOf(*result).join(u'\n');
    QStringList lines = text.left(mostShown).split(u'\n');
    std::transform(lines.begin(), lines.end(), lines.begin(), Wording::escaped);
    if (text.size() > mostShown)
        lines << tr("This is only the start. \"rea-bridge call\" prints the whole result.");
    m_result->setPlainText(lines.join(u'\n'));
    const bool isError = (*result)[u"isError"].toBool();
    m_outcome->setMessage(isError ? tr("The tool reported an error.") : tr("Done."),
                          isError ? Tone::Bad : Tone::Good);
}

} // namespace ui
