#include "app/rea/launch/node_folders.h"

#include "app/platform/files.h"
#include "app/platform/os.h"
#include "app/platform/pointer.h"
#include "app/platform/search_path.h"
#include "bridge/base/this_os.h"

#include <QDir>
#include <QRegularExpression>
#include <QVersionNumber>

#include <span>

using namespace Qt::StringLiterals;

namespace app {
namespace {

struct Manager
{
    const char *variable; ///< The variable that overrides `root`.
    const char *root;     ///< The default root. A relative one is in the home folder.
    const char *versions; ///< The folder that holds one folder for each version, or null.
    const char *programs;
};

constexpr auto posixManagers = std::to_array<Manager>({
    {"NVM_DIR", ".nvm", "versions/node", "bin"},
    {"NVM_DIR", ".config/nvm", "versions/node", "bin"},
    {"FNM_DIR", ".local/share/fnm", "node-versions", "installation/bin"},
    {"FNM_DIR", ".fnm", "node-versions", "installation/bin"},
    {"VOLTA_HOME", ".volta", nullptr, "bin"},
    {"ASDF_DATA_DIR", ".asdf", "installs/nodejs", "bin"},
    {"MISE_DATA_DIR", ".local/share/mise", "installs/node", "bin"},
    {"PNPM_HOME", ".local/share/pnpm", nullptr, "."},
    {"PNPM_HOME", ".local/share/pnpm", nullptr, "bin"},
    {"NPM_CONFIG_PREFIX", ".npm-global", nullptr, "bin"},
    {"NPM_CONFIG_PREFIX", ".local", nullptr, "bin"},
    {"HOMEBREW_PREFIX", "/opt/homebrew", nullptr, "bin"},
    {"HOMEBREW_PREFIX", "/home/linuxbrew/.linuxbrew", nullptr, "bin"},
    {"HOMEBREW_PREFIX", "/usr/local", nullptr, "bin"},
});

constexpr auto windowsManagers = std::to_array<Manager>({
    {"NPM_CONFIG_PREFIX", "AppData/Roaming/npm", nullptr, "."},
    {"NVM_HOME", "AppData/Local/nvm", ".", "."},
    {"NVM_HOME", "AppData/Roaming/nvm", ".", "."},
    {"FNM_DIR", "AppData/Roaming/fnm", "node-versions", "installation"},
    // The commands that Volta puts on PATH are batch files that name no script.
    {"VOLTA_HOME", "AppData/Local/Volta", "tools/image/packages", "."},
    {"VOLTA_HOME", "AppData/Local/Volta", "tools/image/node", "."},
    {"PNPM_HOME", "AppData/Local/pnpm", nullptr, "."},
    {"PNPM_HOME", "AppData/Local/pnpm", nullptr, "bin"},
    {"PROGRAMFILES", "C:/Program Files", nullptr, "nodejs"},
});

constexpr std::span<const Manager> managers =
    bridge::isWindows ? std::span<const Manager>(windowsManagers) : posixManagers;

QStringList newestFirst(const QDir &folder)
{
    const auto versionOf = [](QStringView name) {
        return QVersionNumber::fromString(name.startsWith(u'v') ? name.sliced(1) : name);
    };
    QStringList names = folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot);
    std::sort(names.begin(), names.end(),
              [&](const QString &a, const QString &b) { return versionOf(b) < versionOf(a); });
    for (QString &name : names)
        name = folder.filePath(name);
    return names;
}

QString prefixInNpmrc(const QDir &home)
{
    static const QRegularExpression setting(uR"(^\h*prefix\h*=\h*["']?([^"'\r\n;#]+))"_s,
                                            QRegularExpression::MultilineOption);
    const auto text = readTextFile(home.filePath(u".npmrc"_s)).value_or(std::nullopt);
    QString prefix =
        setting.match(QString::fromUtf8(text.value_or(QByteArray()))).captured(1).trimmed();
    if (prefix.startsWith(u"~/"))
        prefix.replace(0, 1, home.path());
    return prefix.replace("${HOME}"_L1, home.path());
}

} // namespace

QStringList nodeManagerFolders(const bridge::Environment &environment)
{
    const QDir home(os::homeFolder(environment));
    QStringList folders;
    for (const Manager &manager : managers) {
        const QString variable = QString::fromLatin1(manager.variable);
        QString moved = environment.value(variable);
        if (moved.isEmpty() && variable == u"NPM_CONFIG_PREFIX")
            moved = prefixInNpmrc(home);
        const QDir root(home.filePath(moved.isEmpty() ? QString::fromLatin1(manager.root) : moved));
        const QStringList installs =
            manager.versions ? newestFirst(root.filePath(QString::fromLatin1(manager.versions)))
                             : QStringList{root.path()};
        for (const QString &install : installs)
            folders.append(QDir::cleanPath(install + u'/' + QLatin1StringView(manager.programs)));
    }
    folders.removeDuplicates();
    return folders;
}

void putNodeFirst(const QString &node, bridge::Environment &environment)
{
    const QString path = environment.value(u"PATH"_s);
    const QString folder = QDir::toNativeSeparators(QFileInfo(node).path());
    environment.insert(u"PATH"_s, path.isEmpty() ? folder : folder + QDir::listSeparator() + path);
}

QString ownNodeFolder(const QString &toolsFolder)
{
    return throughPointer(throughPointer(toolsFolder + "/node/current"_L1) + "/bin"_L1);
}

QString ownReaFolder(const QString &toolsFolder, const QString &copy)
{
    return programsFolderIn(throughPointer(toolsFolder + "/rea/"_L1 + copy));
}

} // namespace app
