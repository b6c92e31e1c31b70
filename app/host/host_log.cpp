#include "app/host/host_log.h"

#include "app/platform/os.h"
#include "bridge/base/fixed_limits.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;
using bridge::LogLevel;

namespace app {
namespace {

/// The log that gets Qt's messages. It is global because Qt's message handler is a plain function,
/// which can't be given a pointer.
std::atomic<bridge::Log *> qtMessageLog = nullptr;

void logQtMessage(QtMsgType type, const QMessageLogContext &context, const QString &text)
{
    // Writing to the log uses Qt, which may itself warn. This flag prevents that recursion.
    thread_local bool inside = false;
    bridge::Log *log = qtMessageLog;
    if (type == QtFatalMsg)
        os::writeAll(os::Stream::Error, text.toUtf8() + '\n');
    if (!log || std::exchange(inside, true))
        return;
    const LogLevel level = type == QtDebugMsg || type == QtInfoMsg ? LogLevel::Debug
                           : type == QtWarningMsg                  ? LogLevel::Warn
                                                                   : LogLevel::Error;
    log->write(level, text,
               {{u"source"_s, u"qt"_s}, {u"category"_s, QString::fromLatin1(context.category)}});
    inside = false;
}

} // namespace

HostLog::HostLog(const QString &file)
    : Log(u"rea-bridge"_s)
{
    addOutput([](const QByteArray &lines) { os::writeAll(os::Stream::Out, lines); });
    if (const bridge::Result<> folder = os::ensurePrivateFolder(QFileInfo(file).path()))
        addOutput([file, append = bridge::rotatingFileWriter(file, 5 * bridge::limits::MiB)](
                      const QByteArray &lines) {
            // The folder may have been deleted since the last lines.
            if (os::ensurePrivateFolder(QFileInfo(file).path()))
                append(lines);
        });
    else
        write(LogLevel::Warn, u"no log file"_s, {{u"detail"_s, folder.error().english()}});
    qtMessageLog = this;
    qInstallMessageHandler(logQtMessage);
}

HostLog::~HostLog()
{
    qInstallMessageHandler(nullptr);
    qtMessageLog = nullptr;
}

} // namespace app
