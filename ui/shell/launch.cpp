#include "ui/shell/launch.h"

#include "app/cli/terminal.h"
#include "app/host/host_lock.h"
#include "app/present/translated.h"

#include <QApplication>
#include <QEventLoop>
#include <QLibraryInfo>
#include <QMessageBox>
#include <QProgressDialog>
#include <QPushButton>
#include <QThread>
#include <QTranslator>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using app::translated;
using app::cli::ExitCode;
using app::control::RunningHost;

namespace ui {
namespace {

/// Leaves Qt's error messages in English, since they end up in logs, JSON and clients' errors.
class InterfaceTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *disambiguation,
                      int count) const override
    {
        static const QByteArrayList reportErrors =
            "QIODevice QFile QFileDevice QSaveFile QProcess QAbstractSocket QNativeSocketEngine "
            "QTcpServer QLocalServer QLocalSocket QHostInfoAgent QHttp QNetworkReply QSslSocket "
            "QNetworkAccessFileBackend"_ba.split(' ');
        return reportErrors.contains(QByteArrayView(context))
                   ? QString()
                   : QTranslator::translate(context, source, disambiguation, count);
    }
};

} // namespace

void Launch::installTranslations()
{
    const auto install = [](const QLocale &locale, const QString &name, const QString &folder) {
        auto *translator = new InterfaceTranslator(QCoreApplication::instance());
        return translator->load(locale, name, u"_"_s, folder)
               && QCoreApplication::installTranslator(translator);
    };
    // We try one language at a time. Given the user's whole list, Qt would skip English, which has
    // no translation file, and pick a language that the user ranks lower.
    for (const QString &language : QLocale().uiLanguages()) {
        const QLocale locale(language);
        if (locale.language() == QLocale::English)
            return;
        if (install(locale, u"rea-bridge"_s, u":/translations"_s)) {
            install(locale, u"qtbase"_s, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
            return;
        }
    }
}

std::optional<ExitCode> Launch::becomeHost(app::HostLock &lock, const app::Paths &paths)
{
    // We retry for a while, because a host that is starting or stopping holds the lock but has no
    // socket to answer on.
    for (QDeadlineTimer deadline(5s);; QThread::msleep(50)) {
        const bridge::Result<> acquired = lock.acquire();
        if (acquired)
            return std::nullopt;
        if (!lock.isHeldElsewhere() || deadline.hasExpired()) {
            reportError(acquired.error());
            return ExitCode::Failed;
        }
        const RunningHost host(paths.socket);
        const bridge::Result<bool> hasWindow = host.showWindow();
        if (!hasWindow)
            continue;
        if (*hasWindow || !askToTakeOver(host))
            return ExitCode::Done;
        stopHost(host);
        deadline.setRemainingTime(5s);
    }
}

void Launch::reportError(const bridge::Text &problem)
{
    app::terminal::printError(problem);
    QMessageBox box(QMessageBox::Critical, QApplication::applicationDisplayName(), {});
    box.setTextFormat(Qt::PlainText);
    box.setText(translated(problem));
    box.exec();
}

bool Launch::askToTakeOver(const RunningHost &host)
{
    const qsizetype sessions = host.liveSessionCount();
    const QString cost =
        sessions == 0
            ? tr("It has no sessions, so nothing is lost.")
            : tr("Its sessions (%1) will end, and what REA has analysed in them will be lost.")
                  .arg(sessions);
    QMessageBox box(
        QMessageBox::Question, QApplication::applicationDisplayName(),
        tr("REA Bridge is already running without a window. Stop that one, and take over?")
            + u"\n\n"_s + cost,
        QMessageBox::Cancel);
    QPushButton *takeOver = box.addButton(tr("&Take over"), QMessageBox::AcceptRole);
    box.setDefaultButton(
        sessions == 0 ? takeOver : qobject_cast<QPushButton *>(box.button(QMessageBox::Cancel)));
    box.exec();
    return box.clickedButton() == takeOver;
}

void Launch::stopHost(const RunningHost &host)
{
    QProgressDialog waiting(tr("Waiting for the other host to stop…"), QString(), 0, 0);
    waiting.setMinimumDuration(500);
    waiting.setValue(0);
    const std::unique_ptr<QThread> stopping(
        QThread::create([host] { std::ignore = host.stop(false); }));
    QEventLoop loop;
    QObject::connect(stopping.get(), &QThread::finished, &loop, &QEventLoop::quit);
    stopping->start();
    loop.exec();
    stopping->wait();
}

} // namespace ui
