#include "app/platform/host_environment.h"

#include "app/platform/files.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace app {
namespace {

/// When VS Code's snap replaces a variable, it keeps the original value under the same name with
/// this suffix.
constexpr auto savedBySnap = "_VSCODE_SNAP_ORIG"_L1;

bool isPrivateFolder(const QString &path, const QString &home)
{
    // /snap/bin holds the launchers of all snaps, and is on the user's own PATH.
    static const QRegularExpression system(
        uR"(\A((/var/lib/snapd)?/snap/(?!bin(/|\z))|/var/snap/|/run/user/\d+/snap\.)|/\.mount_)"_s);
    return path.contains(system) || path.startsWith(home + "/snap/"_L1)
           || path.startsWith(home + "/.var/app/"_L1);
}

bool namesFolders(const QString &name)
{
    return name.startsWith(u"XDG_") || name == u"PATH" || name == u"SHELL"
           || namesCertificates(name);
}

bool belongsToUser(const QString &name)
{
    // KDE's version tells QtKeychain which wallet holds the token.
    static const QStringList named =
        u"HOME USER LOGNAME LANG LANGUAGE DISPLAY WAYLAND_DISPLAY XAUTHORITY "
        u"DBUS_SESSION_BUS_ADDRESS KDE_SESSION_VERSION USERPROFILE APPDATA LOCALAPPDATA"_s.split(
            u' ');
    return named.contains(name) || name.startsWith(u"LC_") || namesFolders(name)
           || configuresNetwork(name);
}

} // namespace

bool namesCertificates(const QString &name)
{
    return name == u"SSL_CERT_FILE" || name == u"SSL_CERT_DIR" || name == u"NODE_EXTRA_CA_CERTS"
           || name == u"REQUESTS_CA_BUNDLE" || name == u"CURL_CA_BUNDLE";
}

bool configuresNetwork(const QString &name)
{
    static const QStringList proxies = u"http_proxy https_proxy all_proxy no_proxy"_s.split(u' ');
    return name == u"NODE_USE_SYSTEM_CA" || name == u"NODE_USE_ENV_PROXY"
           || proxies.contains(name, Qt::CaseInsensitive);
}

bridge::Environment withoutPrivateFolders(const bridge::Environment &environment)
{
    const QString home = QDir::cleanPath(environment.value(u"HOME"_s));
    bridge::Environment cleaned = environment;
    for (const QString &name : environment.keys()) {
        if (!namesFolders(name))
            continue;
        QStringList items = environment.value(name + savedBySnap, environment.value(name))
                                .split(QDir::listSeparator());
        items.removeIf([&home](const QString &item) { return isPrivateFolder(item, home); });
        const QString value = items.join(QDir::listSeparator());
        if (value.isEmpty() || name.endsWith(savedBySnap))
            cleaned.remove(name);
        else
            cleaned.insert(name, value);
    }
    return cleaned;
}

void forgetPrivateFolders()
{
    const bridge::Environment own = bridge::systemEnvironment();
    const bridge::Environment cleaned = withoutPrivateFolders(own);
    for (const QString &name : own.keys()) {
        if (!name.startsWith(u"XDG_") || cleaned.value(name) == own.value(name))
            continue;
        if (cleaned.contains(name))
            qputenv(qPrintable(name), cleaned.value(name).toLocal8Bit());
        else
            qunsetenv(qPrintable(name));
    }
}

bridge::Environment environmentForHost(const bridge::Environment &own,
                                       const bridge::Environment &login)
{
    bridge::Environment all = withoutPrivateFolders(login);
    all.insert(withoutPrivateFolders(own));
    bridge::Environment host;
    for (const QString &name : all.keys()) {
        if (belongsToUser(name))
            host.insert(name, stablePath(all.value(name)));
    }
    return host;
}

} // namespace app
