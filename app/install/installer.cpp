#include "app/install/installer.h"

#include "app/platform/os.h"
#include "app/rea/launch/variables.h"
#include "bridge/process/child_process.h"
#include "bridge/process/off_thread.h"
#include "bridge/protocol/line_framer.h"

#include <QTimer>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ChildProcess;
using bridge::LogLevel;

namespace app {

Installer::Installer(const QString &tool, QString title, Paths paths, SettingsStore store,
                     QObject *parent)
    : QObject(parent)
    , m_tool(tool)
    , m_title(std::move(title))
    , m_paths(std::move(paths))
    , m_store(std::move(store))
    , m_log(u"rea-install"_s)
    , m_folder(std::make_shared<ToolFolder>(m_paths.toolsFolder + u'/' + tool))
    , m_work(new QObject(this))
{
    m_log.addOutput([](const QByteArray &lines) { os::writeAll(os::Stream::Error, lines); });
}

void Installer::start()
{
    QTimer::singleShot(0, m_work, [this] {
        const bridge::Result<Settings> settings =
            check().and_then([this] { return m_store.load(); });
        const bridge::Result<QString> copy =
            settings.and_then([this](const Settings &) { return m_folder->begin(); });
        if (!copy)
            return fail(copy.error());
        for (const QString &secret : rea::secretsIn(settings->reaEnvironment))
            m_log.addSecret(secret);
        install(*settings, *copy);
    });
}

void Installer::cancel()
{
    // Cancel from the event loop, so that it never happens inside the step that is being cancelled.
    if (m_work)
        QTimer::singleShot(0, m_work, [this] {
            if (!m_isCommitted)
                fail(trText("Cancelled."));
        });
}

void Installer::announce(const bridge::Text &step)
{
    m_step = step;
    m_log.write(LogLevel::Info, step.english());
    advance(0, 0);
}

void Installer::advance(qint64 done, qint64 total)
{
    emit progressed(m_step, done, total);
}

void Installer::warn(const bridge::Text &warning)
{
    if (m_warnings.contains(warning))
        return;
    m_warnings.append(warning);
    m_log.write(LogLevel::Warn, warning.english());
}

void Installer::runStep(const bridge::Launch &launch, const LineHandler &onLine,
                        const std::function<void()> &next)
{
    constexpr qsizetype longestLine = 4096;
    constexpr qsizetype maxErrorLines = 4;
    const auto errorLines = std::make_shared<QStringList>();
    m_child = bridge::makeChildProcess(m_paths.keeper, this);
    connect(m_child, &ChildProcess::output, m_work,
            [onLine, framer = bridge::LineFramer(longestLine)](const QByteArray &bytes) mutable {
                for (const QByteArray &line : framer.feed(bytes))
                    onLine(line);
            });
    connect(m_child, &ChildProcess::errorOutput, m_work,
            [this, errorLines,
             framer = bridge::LineFramer(longestLine)](const QByteArray &bytes) mutable {
                for (const QByteArray &line : framer.feed(bytes)) {
                    const QString text = m_log.redacted(QString::fromUtf8(line).trimmed());
                    m_log.write(LogLevel::Info, text, {{u"source"_s, u"tool"_s}});
                    // Keep the first lines that aren't warnings for the error message. npm prints
                    // its warnings before its error, and its advice after it.
                    if (errorLines->size() < maxErrorLines
                        && !text.startsWith(u"npm warn", Qt::CaseInsensitive))
                        errorLines->append(text);
                }
            });
    connect(m_child, &ChildProcess::done, m_work,
            [this, errorLines, next](const bridge::ExitStatus &status) {
                if (status.kind == bridge::ExitStatus::Kind::Exited && status.number == 0)
                    next();
                else
                    fail(trText("%1 failed: %2")
                             .arg(m_step, errorLines->isEmpty() ? status.describe()
                                                                : errorLines->join(u' ')));
            });
    connect(m_child, &ChildProcess::gone, m_child, [this, child = m_child.data()] {
        child->deleteLater();
        if (m_child == child)
            m_child = nullptr;
    });
    m_child->start(launch, 0s);
    m_child->closeInput();
}

void Installer::activate(const QString &version,
                         const std::function<bridge::Result<QString>()> &finishUp)
{
    if (m_isOver)
        return;
    m_isCommitted = true;
    const auto commit = [folder = m_folder, finishUp] {
        return folder->activate().and_then(
            [&] { return finishUp().or_else([&](const bridge::Error &) { folder->rollBack(); }); });
    };
    bridge::offThread(m_work, commit, [this, version](const bridge::Result<QString> &path) {
        if (!path)
            return fail(path.error());
        m_log.write(LogLevel::Info, u"installed"_s, {{u"version"_s, version}, {u"path"_s, *path}});
        finish(Installed{version, *path, m_warnings});
    });
}

void Installer::keep(const QString &version, const QString &path)
{
    if (!m_isOver)
        finish(Installed{version, path, m_warnings, false});
}

void Installer::fail(const bridge::Text &why)
{
    if (m_isOver)
        return;
    m_log.write(LogLevel::Error, u"not installed"_s, {{u"detail"_s, why.english()}});
    finish(bridge::failure(bridge::ErrorCode::ProgramFailed,
                           trText("%1 Nothing was changed.").arg(why.asSentence())));
}

void Installer::finish(const bridge::Result<Installed> &outcome)
{
    m_isOver = true;
    m_outcome = outcome;
    // Clean up the folder only once no callback or child process can write to it any more.
    connect(m_work, &QObject::destroyed, this, [this] {
        if (!m_child)
            return cleanUp();
        connect(m_child, &ChildProcess::gone, this, &Installer::cleanUp);
        m_child->kill();
    });
    m_work->deleteLater();
}

void Installer::cleanUp()
{
    const auto remove = [folder = std::exchange(m_folder, {})] {
        folder->end();
        return true;
    };
    bridge::offThread(this, remove, [this](bool) { emit finished(); });
}

} // namespace app
