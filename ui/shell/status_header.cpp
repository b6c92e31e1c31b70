#include "ui/shell/status_header.h"

#include "app/rea/observing/session_notes.h"
#include "ui/actions/commands.h"
#include "ui/actions/services.h"
#include "ui/actions/status.h"
#include "ui/widgets/look.h"
#include "ui/widgets/widgets.h"

#include <QBoxLayout>

namespace ui {
namespace {

/// Returns the id of an open session that has a warning, other than a call that waits for approval.
QString sessionWithWarning(const app::SessionMonitor &sessions)
{
    for (const bridge::SessionInfo &session : sessions.sessions()) {
        if (!session.end && session.isLive() && session.approvals.isEmpty()
            && worstOf(app::rea::SessionNotes::of(session)))
            return session.id;
    }
    return {};
}

} // namespace

StatusHeader::StatusHeader(Services &services, const Status &status, Commands &commands)
{
    auto *icon = new Label;
    Label *headline = (new Label)->strong(1.15)->wrapped();
    Label *detail = (new Label({}, Tone::Muted))->wrapped();
    QPushButton *problem = makeButton(tr("See what is wrong"), this,
                                      [&commands] { emit commands.showRequested(Page::Health); });
    QPushButton *warning = makeButton(tr("A session needs you"), this, [&services, &commands] {
        emit commands.showRequested(Page::Sessions, sessionWithWarning(services.sessions));
    });
    warning->setIcon(svgIcon(QStringLiteral("attention")));
    // This stays until it is used, because the headline forgets the loss once the window is active.
    QPushButton *lost = new Button(tr("Show the lost session"));
    lost->hide();
    connect(&services.sessions, &app::SessionMonitor::sessionEnded, lost,
            [lost, &status, &commands](const bridge::SessionInfo &session) {
                if (!status.hasUnseenLoss() || !session.end || !isFault(session.end->reason))
                    return;
                disconnect(lost, &QPushButton::clicked, lost, nullptr);
                lost->show();
                connect(lost, &QPushButton::clicked, lost, [lost, &commands, id = session.id] {
                    lost->hide();
                    emit commands.showRequested(Page::Sessions, id);
                });
            });
    QPushButton *resume = makeActionButton(commands.guard.pauseAll(), Emphasis::Primary);
    QPushButton *start = makeActionButton(commands.startOrStop(), Emphasis::Primary);
    QPushButton *review = makeActionButton(commands.guard.reviewApprovals(), Emphasis::Primary);

    auto *words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(headline);
    words->addWidget(detail);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(14, 6, 16, 8);
    row->addWidget(icon);
    row->addSpacing(4);
    row->addLayout(words, 1);
    for (QPushButton *button : {lost, warning, problem, resume, start, review})
        row->addWidget(button);

    const auto showStatus = [=, this, &status] {
        const int side = lineUnit(*this) * 2;
        icon->setPixmap(status.icon().pixmap({side, side}, devicePixelRatioF()));
        headline->setText(status.headline());
        detail->setText(status.detail());
    };
    const auto showButtons = [=, &services] {
        const app::HostStatus host = services.status();
        problem->setVisible(services.health.worst().has_value());
        warning->setVisible(!sessionWithWarning(services.sessions).isEmpty());
        resume->setVisible(host.isPaused);
        start->setVisible(host.state == app::HostStatus::State::Stopped && !host.problem);
        review->setVisible(services.sessions.approvalCount() > 0);
    };
    showStatus();
    showButtons();
    connect(&status, &Status::changed, this, showStatus);
    connect(&services.health, &app::Health::changed, this, showButtons);
    connect(&services.operations.host, &app::HostOperations::changed, this, showButtons);
    connect(&services.sessions, &app::SessionMonitor::changed, this, showButtons);
}

} // namespace ui
