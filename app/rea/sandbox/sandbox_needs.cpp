#include "app/rea/sandbox/sandbox_needs.h"

#include "app/platform/files.h"
#include "app/platform/host_environment.h"
#include "app/platform/os.h"
#include "app/rea/launch/package.h"
#include "app/rea/launch/variables.h"
#include "app/rea/versions.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::Environment;
using bridge::SandboxMode;

namespace app::rea::sandbox_needs {
namespace {

constexpr auto checkpointFolderVariable = "REA_GHIDRA_CHECKPOINT_DIR"_L1;

bool isForReaOrEngine(const QString &name)
{
    return name.startsWith(u"REA_") || name.startsWith(u"GHIDRA_") || name.startsWith(u"HOPPER_")
           || name == u"JAVA_HOME";
}

bool configuresResolver(const QString &name)
{
    return name == u"HOSTALIASES" || name == u"LOCALDOMAIN" || name == u"RES_OPTIONS";
}

/// If the path is long, or has a part that starts with a dot, REA 6 puts Ghidra's files into
/// another folder, which a sandbox can't write in.
bool suitsGhidra(const QString &temporaryFolder)
{
    constexpr qsizetype longest = 48;
    return temporaryFolder.toUtf8().size() <= longest && !temporaryFolder.contains(u"/.");
}

/// Lists a program or script, and the packages that it needs if it is in one.
QStringList filesOfProgram(const QString &file)
{
    const QString real = QFileInfo(file).canonicalFilePath();
    constexpr auto modules = "/node_modules/"_L1;
    if (const qsizetype at = real.indexOf(modules); at >= 0)
        return {real.first(at + modules.size()), file};
    if (!Package::of(file).version.isEmpty())
        return {real.section(u'/', 0, -3), file};
    return {file};
}

QString interpreterNamedIn(const QString &script)
{
    QFile file(script);
    const QByteArray line = file.open(QIODevice::ReadOnly) ? file.readLine(256) : QByteArray();
    return line.startsWith("#!")
               ? QFile::decodeName(line.sliced(2).simplified()).section(u' ', 0, 0)
               : QString();
}

/// From 6.11 on, this file can name engines in place of variables.
QString settingsFileOf(const Environment &environment)
{
    const QString moved = environment.value(u"XDG_CONFIG_HOME"_s);
    return (isAbsolutePath(moved) ? moved : os::homeFolder(environment) + "/.config"_L1)
           + "/rea/rea.json"_L1;
}

QStringList enginesOf(const Environment &environment)
{
    static const QRegularExpression namesFile(
        u"_(PATH|JAR|DIR|DIRECTORY|COMMAND|CONFIG|FILE|EXECUTABLE|PYTHON|GDB|GDBINIT|HOME)$"_s);
    const QByteArray text =
        readTextFile(settingsFileOf(environment)).value_or(std::nullopt).value_or(QByteArray());
    const QJsonObject stored = QJsonDocument::fromJson(text).object();
    QStringList paths;
    for (const QString &name : stored.keys() + environment.keys()) {
        if (isForReaOrEngine(name) && name.contains(namesFile))
            paths << environment.value(name, stored[name].toString());
    }
    return paths;
}

} // namespace

Environment variables(const Environment &all, const QStringList &chosen, SandboxMode mode)
{
    static const QStringList basics =
        u"HOME USER LOGNAME SHELL PATH LANG LANGUAGE TZ TERM XDG_CONFIG_HOME LD_LIBRARY_PATH NODE_OPTIONS DOTNET_ROOT IDADIR"_s
            .split(u' ');
    // REA 3 passes the variables in these lists on to the programs that it runs.
    const QStringList named = basics + chosen
                              + parseList(all.value(u"REA_PROCESS_ALLOWED_ENV_JSON"_s))
                              + parseList(all.value(u"REA_BROWSER_SCENARIO_ALLOWED_ENV_JSON"_s));
    Environment kept;
    for (const auto &[name, value] : all.asKeyValueRange()) {
        const bool isForNetwork = configuresNetwork(name) || configuresResolver(name);
        if (named.contains(name) || name.startsWith(u"LC_") || isForReaOrEngine(name)
            || namesCertificates(name) || (isForNetwork && mode == SandboxMode::Online)
            || (name == u"TMPDIR" && suitsGhidra(value)))
            kept.insert(name, value);
    }
    return kept;
}

QStringList systemFiles(const Environment &environment, SandboxMode mode)
{
    QStringList paths =
        u"/usr /etc /opt /sys /bin /sbin /lib /lib32 /lib64 /nix/store /home/linuxbrew/.linuxbrew "
        "/etc/localtime /etc/hosts /etc/nsswitch.conf"_s.split(u' ');
    if (mode == SandboxMode::Online)
        paths << u"/etc/resolv.conf /etc/host.conf /etc/gai.conf"_s.split(u' ')
              << environment.value(u"HOSTALIASES"_s);

    QStringList certificates = u"/etc/ssl/certs /etc/ssl/certs/java /etc/ssl/cert.pem "
                               u"/etc/ssl/ca-bundle.pem /etc/pki/tls/certs "
                               "/etc/pki/tls/cert.pem /etc/pki/java"_s.split(u' ');
    for (const auto &[name, value] : environment.asKeyValueRange()) {
        if (namesCertificates(name))
            certificates << value.split(u':', Qt::SkipEmptyParts);
    }
    for (const QString &place : std::as_const(certificates)) {
        paths << place;
        // A folder of certificates holds links, which may lead anywhere.
        for (const QFileInfo &entry : QDir(place).entryInfoList(QDir::Files)) {
            if (entry.isSymLink())
                paths << entry.filePath();
        }
    }
    return paths;
}

QStringList reaFiles(const bridge::Launch &launch, const QString &node)
{
    QStringList paths = filesOfProgram(launch.program) << interpreterNamedIn(launch.program);
    for (const QString &argument : launch.arguments) {
        if (QDir::isAbsolutePath(argument) && QFileInfo(argument).isFile())
            paths << filesOfProgram(argument);
    }
    // Node.js may need the libraries beside it. The folder above those may be the home itself.
    const QString interpreter =
        QFileInfo(launch.program).fileName() == u"node" ? launch.program : node;
    if (!interpreter.isEmpty())
        paths << QDir::cleanPath(QFileInfo(interpreter).canonicalPath() + "/../lib"_L1)
              << interpreter;
    return paths << settingsFileOf(launch.environment) << enginesOf(launch.environment);
}

QList<GrantedFolder> grantedFolders(const Environment &environment, const QString &version)
{
    static const QStringList writtenRoots{u"REA_EVIDENCE_ROOTS_JSON"_s,
                                          u"REA_ANALYSIS_SNAPSHOT_ROOTS_JSON"_s,
                                          u"REA_PROCESS_WORKING_ROOTS_JSON"_s};
    QList<GrantedFolder> folders;
    for (const auto &[name, value] : environment.asKeyValueRange()) {
        if (name == checkpointFolderVariable || name == u"REA_KUNA_CACHE_DIR")
            folders.append({name, value, true});
        if (Variable::named(name).kind != Variable::Kind::Roots || lacksPolicy(version))
            continue;
        for (const QString &root : parseList(value))
            folders.append({name, root, writtenRoots.contains(name)});
    }
    return folders;
}

QStringList scratchFolders(const Environment &environment)
{
    const QFileInfo checkpoints(environment.value(checkpointFolderVariable));
    if (!checkpoints.isDir())
        return {};
    return {u"/tmp/rea-ghidra-checkpoint-leases-%1"_s.arg(checkpoints.ownerId())};
}

} // namespace app::rea::sandbox_needs
