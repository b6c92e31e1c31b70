#include "app/rea/launch/fingerprint.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDateTime>
#include <QDir>

using namespace Qt::StringLiterals;

namespace app::rea {
namespace {

/// Whether a shell, a desktop or systemd gives this variable a new value at each start or login,
/// for its own records. The value says nothing to REA, and would make each host begin with an empty
/// cache.
bool isBookkeeping(const QString &name)
{
    static const QStringList names =
        u"_ PWD OLDPWD SHLVL WINDOWID INVOCATION_ID JOURNAL_STREAM MANAGERPID SYSTEMD_EXEC_PID "
        u"XDG_SESSION_ID XDG_SESSION_PATH XDG_ACTIVATION_TOKEN DESKTOP_STARTUP_ID "
        u"DESKTOP_AUTOSTART_ID GIO_LAUNCHED_DESKTOP_FILE_PID SESSION_MANAGER XAUTHORITY "
        u"DBUS_SESSION_BUS_ADDRESS SSH_AGENT_PID SSH_AUTH_SOCK"_s.split(u' ');
    return names.contains(name);
}

void describeFile(QDataStream &facts, const QFileInfo &file)
{
    if (file.isFile())
        facts << file.canonicalFilePath() << file.size() << file.lastModified().toMSecsSinceEpoch();
}

} // namespace

QByteArray buildOf(const bridge::Launch &launch, const QString &version)
{
    QByteArray bytes;
    QDataStream facts(&bytes, QIODevice::WriteOnly);
    facts << version << launch.arguments;
    describeFile(facts, QFileInfo(launch.program));
    // If the program is Node.js itself, REA's script is one of its arguments.
    for (const QString &argument : launch.arguments)
        describeFile(facts, QFileInfo(QDir(launch.workingDirectory), argument));
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

QByteArray fingerprintOf(const bridge::Launch &launch, bridge::Environment variables,
                         const QString &version)
{
    for (const auto &[name, value] : variables.asKeyValueRange()) {
        if (isBookkeeping(name))
            value.clear();
    }
    QByteArray bytes;
    QDataStream facts(&bytes, QIODevice::WriteOnly);
    facts << buildOf(launch, version) << variables;
    if (launch.sandbox.mode != bridge::SandboxMode::Off)
        facts << launch.sandbox.command;
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

} // namespace app::rea
