#include "ui/pages/session_facts.h"

#include "app/present/guard_text.h"
#include "app/present/session_text.h"
#include "app/present/wording.h"
#include "app/rea/observing/observer.h"
#include "ui/widgets/widgets.h"

#include <QAction>
#include <QFormLayout>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using app::SessionText;
using app::Wording;
using bridge::SessionInfo;
using bridge::SessionState;

namespace ui {

SessionFacts::SessionFacts(QAction *makeCase)
    : m_form(new QFormLayout)
    , m_title((new Label)->strong(1.3)->wrapped())
{
    m_form->setHorizontalSpacing(14);
    m_form->setVerticalSpacing(2);
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    QPushButton *caseButton = makeActionButton(makeCase);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRow({m_title, caseButton}, 0));
    layout->addLayout(m_form);
    caseButton->hide();
    connect(makeCase, &QAction::enabledChanged, caseButton, &QWidget::setVisible);
    m_id = addRow(tr("Session"));
    m_case = addRow(tr("Case"));
    m_folder = addRow(tr("Folder"));
    m_target = addRow(tr("Target"));
    m_rea = addRow(u"REA"_s);
    m_life = addRow(tr("Time"));
}

Label *SessionFacts::addRow(const QString &name)
{
    Label *value = (new Label)->wrapped();
    m_form->addRow(new Label(name, Tone::Muted), value);
    return value;
}

void SessionFacts::setRow(Label *row, const QString &text, Tone tone)
{
    if (row->text() == text && row->isHidden() == text.isEmpty())
        return;
    row->setMessage(text, tone);
    m_form->setRowVisible(row, !text.isEmpty());
}

void SessionFacts::follow(const SessionInfo &session)
{
    m_title->setText(Wording::client(session));
    setRow(m_id,
           SessionText::dotted({session.shortId(), Wording::transport(session.transport),
                                session.protocolVersion.isEmpty()
                                    ? QString()
                                    : u"MCP "_s + Wording::escaped(session.protocolVersion)}));
    setRow(m_case, session.caseName);
    setRow(m_folder, SessionText::shortPath(session.folder));
    setRow(m_target, SessionText::target(session));
    m_folder->setToolTip(plainToolTip(Wording::escaped(session.folder)));
    m_target->setToolTip(
        plainToolTip(Wording::escaped(app::rea::Observed::in(session).target.left(4096))));
    setRow(m_rea, reaOf(session));
    setRow(m_life, lifeOf(session),
           session.end && isFault(session.end->reason) ? Tone::Bad : Tone::Normal);
}

QString SessionFacts::reaOf(const SessionInfo &session)
{
    if (session.state == SessionState::Waiting)
        return tr("REA starts when this client needs it");
    return SessionText::dotted(
        {Wording::escaped(session.server.version),
         session.pid == 0 ? QString() : tr("Process %1").arg(session.pid),
         SessionText::sharing(session),
         session.sandbox == bridge::SandboxMode::Off ? QString()
                                                     : app::GuardText::sandbox(session.sandbox),
         session.state == SessionState::Parked ? tr("Waits for the case's next client")
                                               : QString()});
}

QString SessionFacts::lifeOf(const SessionInfo &session)
{
    QStringList parts{tr("Started at %1").arg(Wording::moment(session.startedAt))};
    const std::optional<std::chrono::seconds> left = session.timeToIdle();
    if (session.end) {
        parts << tr("Ended at %1: %2")
                     .arg(Wording::moment(session.end->at), Wording::ending(session));
        if (session.exit && !session.wasEndedByExit)
            parts << Wording::exit(*session.exit);
    } else if (session.keptAlive) {
        parts << tr("Kept alive, so it never times out");
    } else if (left) {
        // Counting the seconds would have the page laid out again each second.
        const auto minutes = std::chrono::ceil<std::chrono::minutes>(*left);
        parts << tr("Times out in %1 if it stays unused")
                     .arg(minutes < 1h ? tr("%1 min").arg(minutes.count())
                                       : Wording::duration(minutes));
    }
    return SessionText::dotted(parts);
}

} // namespace ui
