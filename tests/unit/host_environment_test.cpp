#include "app/platform/host_environment.h"
#include "support/catch.h"

namespace {

bridge::Environment environmentWith(const QStringList &variables)
{
    bridge::Environment environment;
    environment.insert("HOME", "/home/a");
    for (const QString &variable : variables)
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    return environment;
}

} // namespace

TEST_CASE("a package's private folders don't reach the host", "[posix]")
{
    const auto [name, own, wanted] = GENERATE(table<QString, QString, QString>({
        {"XDG_DATA_HOME", "/home/a/snap/code/9/.local/share", ""},
        {"XDG_CONFIG_HOME", "/home/a/.var/app/dev.zed.Zed/config", ""},
        {"XDG_RUNTIME_DIR", "/run/user/1000/snap.code", ""},
        {"XDG_DATA_DIRS", "/snap/code/9/usr/share:/usr/share", "/usr/share"},
        {"PATH", "/tmp/.mount_CursorX/usr/bin:/usr/bin:/snap/bin", "/usr/bin:/snap/bin"},
        {"SSL_CERT_FILE", "/var/lib/snapd/snap/code/9/ca.pem", ""},
        {"XDG_DATA_HOME", "/home/a/snapshots", "/home/a/snapshots"},
        {"XDG_CURRENT_DESKTOP", "ubuntu:GNOME", "ubuntu:GNOME"},
    }));
    CAPTURE(own);
    const auto host = app::environmentForHost(environmentWith({name + '=' + own}), {});
    CHECK(host.value(name) == wanted);
    CHECK(host.contains(name) != wanted.isEmpty());
}

TEST_CASE("what a snap has replaced comes back from its own record, or from the login session")
{
    const auto host = app::environmentForHost(
        environmentWith({"XDG_CONFIG_DIRS=/etc/of-the-snap", "XDG_CONFIG_DIRS_VSCODE_SNAP_ORIG=",
                         "XDG_DATA_DIRS=/of-the-snap", "XDG_DATA_DIRS_VSCODE_SNAP_ORIG=/usr/share",
                         "XDG_DATA_HOME=/home/a/snap/code/9"}),
        environmentWith({"XDG_DATA_HOME=/data"}));
    CHECK(host == environmentWith({"XDG_DATA_DIRS=/usr/share", "XDG_DATA_HOME=/data"}));
}

TEST_CASE("the user's shell, proxies and certificates reach the host, even if a client strips them")
{
    const QString variable =
        GENERATE(as<QString>(), "SHELL=/bin/zsh", "USER=a", "https_proxy=http://proxy:3128",
                 "NO_PROXY=localhost", "NODE_EXTRA_CA_CERTS=/ca.pem", "SSL_CERT_DIR=/certs");
    const auto user = environmentWith({variable, "API_KEY=hush", "NODE_OPTIONS=--inspect"});
    CHECK(app::environmentForHost(user, {}) == environmentWith({variable}));
    CHECK(app::environmentForHost(environmentWith({}), user) == environmentWith({variable}));
}
