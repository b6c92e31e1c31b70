#include "ui/actions/approval_dialog.h"

#include "app/cases/samples/sample_files.h"
#include "app/platform/files.h"
#include "app/present/guard_text.h"
#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/services.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QDir>
#include <QPlainTextEdit>
#include <QVBoxLayout>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using app::GuardText;
using app::PendingCall;
using app::Wording;
using Answer = bridge::Approval::Answer;

namespace ui {

ApprovalDialog::ApprovalDialog(Services &services, QWidget *parent)
    : QDialog(parent)
    , m_services(services)
    , m_title((new Label)->strong(1.25)->wrapped())
    , m_intent((new Label)->wrapped())
    , m_program((new Label)->wrapped())
    , m_facts((new Label({}, Tone::Muted))->wrapped())
    , m_arguments(makeTextView(tr("Arguments")))
    , m_warning((new Label)->wrapped())
    , m_timeLeft((new Label({}, Tone::Muted))->wrapped())
    , m_approve(makeButton(tr("Approve"), this, [this] { answer(Answer::Approve); }))
    , m_approveForSession(makeButton(tr("Approve for this session"), this,
                                     [this] { answer(Answer::ApproveForSession); }))
    , m_refuse(makeButton(tr("Refuse"), this, [this] { answer(Answer::Refuse); }))
{
    setWindowTitle(tr("Approve a call"));
    setAttribute(Qt::WA_DeleteOnClose);
    resizeInLines(*this, {46, 32});
    m_arguments->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    m_approveForSession->setToolTip(tr(
        "This session may then call this tool again, with any arguments, and you aren't asked."));
    for (QPushButton *button : {m_approve, m_approveForSession})
        button->setAutoDefault(false);

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_title);
    layout->addWidget(m_intent);
    layout->addWidget(m_program);
    layout->addWidget(m_facts);
    layout->addWidget(m_arguments, 1);
    layout->addWidget(m_warning);
    layout->addLayout(makeRow({m_timeLeft, m_approveForSession, m_approve, m_refuse}, 0));
    m_refuse->setDefault(true);

    // The approving buttons wake only at the first tick after a call has come up. Otherwise a click
    // that was meant for the last call could approve this one.
    m_tick.callOnTimeout(this, [this] {
        m_approve->setEnabled(m_isWhole);
        m_approveForSession->setEnabled(m_isWhole);
        showTimeLeft();
    });
    connect(&services.sessions, &app::SessionMonitor::changed, this, &ApprovalDialog::follow);
    follow();
}

void ApprovalDialog::prefer(const QString &sessionId)
{
    m_preferred = sessionId;
    follow();
}

void ApprovalDialog::follow()
{
    QList<PendingCall> calls = PendingCall::in(m_services.sessions.sessions());
    calls.removeIf(
        [this](const PendingCall &call) { return m_answered.contains(call.approval.id); });
    std::stable_partition(calls.begin(), calls.end(), [this](const PendingCall &call) {
        return call.session.id == m_preferred;
    });
    // The preference ends with that session's calls, or its next one would replace a call that the
    // user is reading.
    if (calls.isEmpty() || calls.first().session.id != m_preferred)
        m_preferred.clear();
    m_othersWaiting = calls.size() - 1;
    if (calls.isEmpty())
        showNone();
    else if (!m_call || m_call->approval.id != calls.first().approval.id)
        showCall(calls.first());
    else
        showTimeLeft();
}

void ApprovalDialog::showCall(const PendingCall &call)
{
    m_call = call;
    const bridge::SessionInfo &session = call.session;
    const QString tool = Wording::escaped(call.approval.tool);
    m_title->setText(call.approval.isRestore
                         ? tr("Restoring the case needs to call %1").arg(tool)
                         : tr("%1 wants to call %2").arg(Wording::client(session), tool));
    m_facts->setText(
        (app::SessionText::facts(session) << app::SessionText::dotted(
             {tr("Rule: %1").arg(call.approval.rule), GuardText::sandbox(session.sandbox)}))
            .join(u'\n'));

    // Laying out megabytes of text would freeze the window, and nobody could read them in time.
    constexpr qsizetype mostShown = 100'000;
    m_isWhole = call.approval.request.size() <= mostShown;
    const QString raw = QString::fromUtf8(call.approval.request.left(mostShown));
    m_arguments->setPlainText(
        GuardText::arguments(m_isWhole ? call.arguments() : QJsonValue::Undefined, raw));
    const auto intent =
        app::rea::CallIntent::of(m_isWhole ? call.arguments().toObject() : QJsonObject());
    m_intent->setMessage(GuardText::intent(call.approval, intent, session.sandbox), Tone::Warning);

    showProgram(intent.program);
    m_warning->setMessage(m_isWhole ? QString()
                                    : tr("This call is too long to show whole. To read it, run "
                                         "\"rea-bridge approvals\", and answer it there."),
                          Tone::Warning);
    m_approve->setEnabled(false);
    m_approveForSession->setEnabled(false);
    m_refuse->setEnabled(true);
    m_refuse->setFocus();
    m_tick.start(1s);
    showTimeLeft();
}

void ApprovalDialog::showProgram(const QString &path)
{
    const auto show = [this](const QString &shownPath, const QString &hash) {
        m_program->setMessage(shownPath.isEmpty()
                                  ? QString()
                                  : tr("Program: %1").arg(Wording::shortened(shownPath, 200))
                                        + u'\n' + hash,
                              Tone::Normal);
    };
    m_hashing.cancel();
    // A relative path may be looked up anywhere, so no file's hash can stand for it.
    if (!app::isAbsolutePath(path))
        return show(path, tr("Its path isn't absolute, so it isn't certain which file that is."));
    show(path, tr("SHA-256: %1").arg(u'…'));
    const auto hash = [path] {
        const QString real = QDir::cleanPath(app::realPath(path));
        return std::pair(real, app::FileHashes().of(real));
    };
    m_hashing.run(hash, [show, path](const std::pair<QString, bridge::Result<QString>> &found) {
        const auto &[real, digest] = found;
        show(real == path ? path : tr("%1, which is %2").arg(path, real),
             digest ? tr("SHA-256: %1").arg(*digest) : app::translated(digest.error()));
    });
}

void ApprovalDialog::showNone()
{
    const bool wasAnswered = m_call && m_answered.contains(m_call->approval.id);
    if (wasAnswered) {
        close();
        return;
    }
    m_call.reset();
    m_tick.stop();
    for (QPushButton *button : {m_approve, m_approveForSession, m_refuse})
        button->setEnabled(false);
    m_timeLeft->clear();
    m_warning->setMessage(tr("No call waits any more. It was answered elsewhere, its client gave "
                             "up, or its time ran out."),
                          Tone::Warning);
}

void ApprovalDialog::showTimeLeft()
{
    if (!m_call)
        return;
    QString text = tr("It is refused in %1.").arg(Wording::duration(m_call->timeLeft()));
    if (m_othersWaiting > 0)
        text += u' ' + tr("Other calls that wait: %1").arg(m_othersWaiting);
    m_timeLeft->setText(text);
}

void ApprovalDialog::answer(Answer answer)
{
    if (!m_call)
        return;
    const QString id = m_call->approval.id;
    m_services.operations.guard.answer(id, answer, this)
        .then([this, id](const bridge::Result<bridge::Approval> &answered) {
            if (!answered)
                return m_warning->setMessage(app::translated(answered.error()), Tone::Bad);
            follow();
        });
    m_answered.insert(id);
}

} // namespace ui
