#include "ui/actions/commands.h"

#include "app/present/report_text.h"
#include "app/present/session_text.h"
#include "app/present/translated.h"
#include "app/present/wording.h"
#include "ui/actions/inspect_dialog.h"
#include "ui/actions/services.h"
#include "ui/widgets/widgets.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QMessageBox>
#include <QMimeData>
#include <QProgressDialog>
#include <QUrl>

using namespace Qt::StringLiterals;
using app::HostOperations;
using app::HostStatus;
using app::SessionText;
using app::translated;
using app::Wording;
using bridge::Result;
using bridge::SessionInfo;

namespace ui {

using Fix = app::Finding::Fix;

namespace {

QString evidenceFile(const QString &folder, const QString &id)
{
    return QDir(folder).filePath(u"evidence-%1.json"_s.arg(bridge::shortIdOf(id)));
}

} // namespace

Commands::Commands(Services &services, QObject *parent)
    : QObject(parent)
    , cases(services, *this)
    , guard(services, *this)
    , handover(services, *this)
    , m_services(services)
    , m_sessions(services.operations.sessions)
    , m_copyUrl(tr("Copy &URL"))
    , m_copyToken(tr("Copy &token"))
    , m_quit(tr("&Quit"))
{
    HostOperations &host = services.operations.host;
    connect(&m_copyUrl, &QAction::triggered, this, [this, &host] {
        copy(host.status().settings.url(), tr("The URL is on the clipboard."));
    });
    connect(&m_copyToken, &QAction::triggered, this, [this, &host] {
        host.settledToken(this).then([this](const app::TokenStatus &token) {
            copy(token.value, tr("The token is on the clipboard."), true);
        });
    });
    connect(&m_startOrStop, &QAction::triggered, this, [this, &host] {
        if (host.status().isListening())
            confirmEndingAll(tr("Stop bridge"), [&host] { host.stop(); });
        else
            start();
    });
    connect(&m_quit, &QAction::triggered, this, [this, &host] {
        if (host.status().isQuitting)
            confirm(m_dialogParent, tr("REA is still cleaning up. Kill it, and quit now?"),
                    tr("Quit now"), [&host] { host.quit(true); });
        else
            confirmEndingAll(tr("Quit"), [&host] { host.quit(false); });
    });
    m_quit.setMenuRole(QAction::QuitRole);
    connect(&host, &HostOperations::changed, this, &Commands::update);

    update();
}

void Commands::endSession(const QString &id, bool force)
{
    confirmEnding(id, tr("End the session of %1?"),
                  force ? tr("REA gets no time to close its engines.") : QString(),
                  force ? tr("Force kill") : tr("End session"),
                  [this, id, force] { reportFailureOf(m_sessions.end(id, force, this)); });
}

void Commands::stopRea(const QString &id)
{
    confirmEnding(id, tr("Stop the REA of %1?"), {}, tr("Stop REA"),
                  [this, id] { reportFailureOf(m_sessions.stopRea(id, false, this)); });
}

void Commands::restartSession(const QString &id)
{
    confirmEnding(id, tr("Give %1 a fresh REA?"), {}, tr("Restart"), [this, id] {
        m_sessions.restart(id, this).then([this](const Result<SessionInfo> &ended) {
            emit reported(
                ended ? tr("The client gets a fresh REA, in a new session, at its next request.")
                      : translated(ended.error()));
        });
    });
}

/// Runs `action`, and first asks the user if the session would lose work. In `question`, %1 stands
/// for the client's name.
void Commands::confirmEnding(const QString &id, const QString &question, const QString &caveat,
                             const QString &verb, const std::function<void()> &action)
{
    // The session is fetched afresh, because a call may have begun since the last snapshot.
    m_sessions.detail(id, this).then([=, this](const Result<bridge::SessionDetail> &detail) {
        if (!detail || !detail->info.holdsWork()) {
            action();
            return;
        }
        const SessionInfo &session = detail->info;
        QStringList lines{question.arg(Wording::client(session)), QString()};
        lines << SessionText::facts(session) << QString();
        if (session.currentCall)
            lines.append(tr("A call is running: %1").arg(Wording::call(*session.currentCall)));
        if (!session.sharesReaWith.isEmpty())
            lines.append(tr("Other chats use the same REA, and stay connected."));
        if (session.hasCalledTool)
            lines.append(session.caseName.isEmpty()
                             ? tr("What REA has analysed in it will be lost.")
                             : savedInCase());
        QMessageBox *box =
            confirm(m_dialogParent, (lines << caveat).join(u'\n').trimmed(), verb, action);
        if (session.hasCalledTool)
            connect(box->addButton(tr("Save Evidence…"), QMessageBox::ActionRole),
                    &QPushButton::clicked, this, [=, this] {
                        saveEvidence(
                            id, [=, this] { confirmEnding(id, question, caveat, verb, action); });
                    });
    });
}

QString Commands::savedInCase()
{
    return tr("A case keeps its samples, edits and Evidence. When a REA stops, an engine such as "
              "Ghidra must analyse its sample again, unless the case has checkpoints.");
}

void Commands::cancelCall(const QString &id, quint64 call)
{
    reportFailureOf(m_sessions.cancelCall(id, call, this));
}

void Commands::keepAlive(const QString &id, bool kept)
{
    reportFailureOf(m_sessions.keepAlive(id, kept, this));
}

void Commands::pauseSession(const QString &id, bool isPaused)
{
    reportFailureOf(m_services.operations.guard.pause(id, isPaused, this));
}

void Commands::inspect(const QString &id)
{
    if (const std::optional<SessionInfo> session = m_services.sessions.find(id))
        (new InspectDialog(*session, m_sessions, *this, m_dialogParent))->show();
}

void Commands::saveEvidence(const QString &id, const std::function<void()> &then)
{
    const SessionInfo session = m_services.sessions.find(id).value_or(SessionInfo{.id = id});
    pickPath(m_dialogParent, Pick::NewFile,
             tr("Save the Evidence of %1").arg(SessionText::summary(session)),
             evidenceFile(QDir::homePath(), id),
             [this, id, then](const QString &file) { writeEvidence(id, file, then); });
}

void Commands::saveAllEvidence(const QStringList &ids, const std::function<void()> &then)
{
    if (ids.size() == 1)
        return saveEvidence(ids.first(), then);
    pickPath(m_dialogParent, Pick::Folder, tr("A folder for the Evidence of each session"),
             QDir::homePath(), [this, ids, then](const QString &folder) {
                 std::function<void()> next = then;
                 for (const QString &id : ids)
                     next = [=, this] { writeEvidence(id, evidenceFile(folder, id), next, next); };
                 next();
             });
}

QProgressDialog *Commands::showWait(const QString &text) const
{
    auto *waiting = new QProgressDialog(text, tr("Cancel"), 0, 0, m_dialogParent);
    waiting->setMinimumDuration(500);
    waiting->setValue(0);
    connect(waiting, &QProgressDialog::canceled, waiting, &QObject::deleteLater);
    return waiting;
}

void Commands::writeEvidence(const QString &id, const QString &file,
                             const std::function<void()> &then,
                             const std::function<void()> &afterError)
{
    // The dialog owns the work, so cancelling it drops REA's answer and nothing is written.
    QProgressDialog *waiting = showWait(tr("Waiting for REA…"));
    m_sessions.saveEvidence(id, file, waiting)
        .then([=, this](const Result<app::rea::SavedEvidence> &saved) {
            waiting->deleteLater();
            if (saved) {
                emit reported(app::ReportText::savedEvidence(*saved));
                if (then)
                    then();
                return;
            }
            showError(m_dialogParent,
                      tr("The Evidence of session %1 wasn't saved. %2")
                          .arg(bridge::shortIdOf(id), translated(saved.error())),
                      afterError);
        });
}

void Commands::rotateToken()
{
    confirm(
        m_dialogParent,
        tr("Replace the token?\n\nClients that connect by HTTP are refused until you give them the "
           "new one. Clients that use the connector need no token, and go on. Sessions are kept."),
        tr("Rotate"), [this] {
            m_services.operations.host.rotateToken(this).then(
                [this](const Result<app::TokenStatus> &rotated) {
                    if (rotated)
                        emit reported(
                            tr("The token was replaced. Give your HTTP clients the new one."));
                    else
                        showError(m_dialogParent, translated(rotated.error()));
                });
        });
}

void Commands::copySessionId(const QString &id)
{
    copy(bridge::shortIdOf(id), tr("The session's id is on the clipboard."));
}

void Commands::fix(Fix fix, const app::Finding &finding)
{
    const QString &setting = finding.setting;
    const app::SettingsOperations &settings = m_services.operations.settings;
    switch (fix) {
    case Fix::IgnoreTokenVariable:
        settings.ignoreOverride(u"token"_s);
        return start();
    case Fix::StartBridge:
        return start();
    case Fix::EditSetting:
        return emit showRequested(Page::Settings, setting);
    case Fix::ShowSessions:
        return emit showRequested(Page::Sessions);
    case Fix::OpenSettingsFile:
        if (!QDesktopServices::openUrl(QUrl::fromLocalFile(settings.file())))
            copy(settings.file(), tr("No editor opened. The file's path is on the clipboard."));
        return;
    case Fix::RetryToken:
        emit reported(tr("Asking for the token again…"));
        return m_services.operations.host.retryToken();
    case Fix::UseTokenFile:
        settings.keepTokenInFile(this).then([this](const Result<app::Saved> &saved) {
            if (!saved)
                showError(m_dialogParent, translated(saved.error()));
        });
        return;
    case Fix::CopyToken:
        return m_copyToken.trigger();
    case Fix::CopyUrl:
        return m_copyUrl.trigger();
    case Fix::SetUp:
        return emit setupRequested();
    case Fix::EditEnvironment:
        return emit variablesRequested({}, setting);
    case Fix::AllowDenied:
        return emit remedyRequested(setting, finding.denial);
    case Fix::RestartSession:
        return restartSession(setting);
    case Fix::PauseSession:
    case Fix::ResumeSession:
        return pauseSession(setting, fix == Fix::PauseSession);
    case Fix::ReviewApprovals:
        return guard.reviewApprovalsOf(setting);
    case Fix::ShowClients:
        return emit showRequested(Page::Clients);
    case Fix::CheckAgain:
        return m_services.health.recheck();
    }
}

QString Commands::nameOf(Fix fix)
{
    switch (fix) {
    case Fix::StartBridge:
        return tr("Start bridge");
    case Fix::EditSetting:
        return tr("Change setting…");
    case Fix::OpenSettingsFile:
        return tr("Open file");
    case Fix::IgnoreTokenVariable:
        return tr("Ignore the variable");
    case Fix::RetryToken:
        return tr("Try again");
    case Fix::UseTokenFile:
        return tr("Keep it in a file");
    case Fix::CopyToken:
        return tr("Copy token");
    case Fix::CopyUrl:
        return tr("Copy URL");
    case Fix::SetUp:
        return tr("Install…");
    case Fix::EditEnvironment:
        return tr("Edit variables…");
    case Fix::AllowDenied:
        return tr("Review and allow…");
    case Fix::RestartSession:
        return tr("Restart it");
    case Fix::PauseSession:
        return tr("Pause it");
    case Fix::ResumeSession:
        return tr("Resume it");
    case Fix::ReviewApprovals:
        return tr("Review…");
    case Fix::ShowClients:
        return tr("Show clients");
    case Fix::CheckAgain:
        return tr("Check again");
    case Fix::ShowSessions:
        break;
    }
    return tr("Show sessions");
}

void Commands::update()
{
    const HostStatus host = m_services.status();
    m_copyUrl.setEnabled(host.hasSettings);
    m_copyToken.setEnabled(host.hasSettings);
    m_startOrStop.setText(host.state == HostStatus::State::Stopped ? tr("&Start bridge")
                                                                   : tr("&Stop bridge"));
    m_startOrStop.setEnabled(host.state != HostStatus::State::Stopping);
}

void Commands::start()
{
    m_services.operations.host.start(this).then([this](const Result<> &listening) {
        if (!listening) {
            emit showRequested(Page::Health);
            emit reported(translated(listening.error()));
        }
    });
}

void Commands::copy(const QString &text, const QString &report, bool isSecret)
{
    auto *data = new QMimeData;
    data->setText(text);
    if (isSecret) // This hint tells clipboard managers to keep the text out of their history.
        data->setData(u"x-kde-passwordManagerHint"_s, "secret"_ba);
    QGuiApplication::clipboard()->setMimeData(data);
    emit reported(report);
}

void Commands::confirmEndingAll(const QString &verb, const std::function<void()> &action)
{
    m_sessions.list(this).then([this, verb, action](const QList<SessionInfo> &sessions) {
        constexpr qsizetype listed = 10;
        QStringList affected;
        QStringList withEvidence;
        bool isAnyInCase = false;
        bool areAllInCases = true;
        for (const SessionInfo &session : sessions) {
            if (!session.holdsWork())
                continue;
            const bool isInCase = !session.caseName.isEmpty();
            isAnyInCase |= isInCase;
            areAllInCases &= isInCase;
            if (session.hasCalledTool && !isInCase)
                withEvidence.append(session.id);
            affected.append(
                u"•  "_s
                + tr("%1: %2").arg(SessionText::summary(session), Wording::activity(session)));
        }
        if (affected.isEmpty()) {
            action();
            return;
        }
        if (affected.size() > listed)
            affected = affected.first(listed) << u"…"_s;
        QMessageBox *box = confirm(
            m_dialogParent,
            (areAllInCases
                 ? tr("These sessions will end:")
                 : tr("These sessions will end, and what REA has analysed in them will be lost:"))
                + u"\n\n"_s + affected.join(u'\n')
                + (isAnyInCase ? u"\n\n"_s + savedInCase() : QString()),
            verb, action);
        if (!withEvidence.isEmpty())
            connect(box->addButton(tr("Save Evidence…"), QMessageBox::ActionRole),
                    &QPushButton::clicked, this, [=, this] {
                        saveAllEvidence(withEvidence,
                                        [=, this] { confirmEndingAll(verb, action); });
                    });
    });
}

void Commands::reportFailureOf(app::Task<SessionInfo> task)
{
    task.then([this](const Result<SessionInfo> &outcome) {
        if (!outcome)
            emit reported(translated(outcome.error()));
    });
}

} // namespace ui
