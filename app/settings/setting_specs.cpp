#include "app/settings/setting_specs.h"

#include "app/platform/files.h"
#include "app/settings/settings.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/protocol/access_config.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using std::chrono::seconds;

namespace app {

struct SettingText
{
    DECLARE_TR_TEXT(app::SettingText)
};

namespace {

using Type = SettingSpec::Type;

SettingSpec integer(QString key, int fallback, std::pair<int, int> range, bridge::Text summary,
                    std::function<void(int, Settings &)> store)
{
    return {std::move(key),
            Type::Integer,
            QString::number(fallback),
            std::move(summary),
            SettingText::trText("a whole number from %1 to %2")
                .arg(QString::number(range.first), QString::number(range.second)),
            [range, store = std::move(store)](const QString &text, Settings &settings) {
                bool isNumber = false;
                const int value = text.toInt(&isNumber);
                store(value, settings);
                return isNumber && value >= range.first && value <= range.second;
            }};
}

SettingSpec choice(QString key, QString fallback, const QStringList &choices, bridge::Text summary,
                   std::function<void(qsizetype, Settings &)> store)
{
    return {std::move(key),
            Type::Choice,
            std::move(fallback),
            std::move(summary),
            SettingText::trText("one of: %1").arg(choices.join(u", ")),
            [choices, store = std::move(store)](const QString &text, Settings &settings) {
                const qsizetype index = choices.indexOf(text.trimmed().toLower());
                if (index >= 0)
                    store(index, settings);
                return index >= 0;
            },
            choices};
}

SettingSpec boolean(QString key, bool fallback, bridge::Text summary, bool Settings::*member)
{
    const QStringList words{u"true"_s, u"false"_s};
    SettingSpec spec = choice(std::move(key), words[fallback ? 0 : 1], words, std::move(summary),
                              [member](qsizetype index, Settings &s) { s.*member = index == 0; });
    spec.type = Type::Boolean;
    return spec;
}

SettingSpec withNarrowDefault(SettingSpec spec, bridge::Text whileUnset)
{
    spec.whileUnset = std::move(whileUnset);
    return spec;
}

SettingSpec mirror(QString key, QString fallback, bridge::Text summary, QString Settings::*member)
{
    return {std::move(key),
            Type::Text,
            std::move(fallback),
            std::move(summary),
            SettingText::trText("an https:// or http:// address with no ? or #"),
            [member](const QString &text, Settings &settings) {
                static const QRegularExpression shape(uR"(\A(https?://[^/?#\s]+[^?#\s]*?)/*\z)"_s);
                settings.*member = shape.match(text.trimmed()).captured(1);
                return !(settings.*member).isEmpty();
            }};
}

/// Splits a comma-separated list into lower-case `items`. Returns false if an item doesn't match
/// `shape`.
bool readList(const QString &text, const QRegularExpression &shape, QByteArrayList &items)
{
    items.clear();
    for (const QString &part : text.split(u',')) {
        const QString item = part.trimmed().toLower();
        if (!item.isEmpty() && !shape.match(item).hasMatch())
            return false;
        if (!item.isEmpty())
            items.append(item.toLatin1());
    }
    return true;
}

bool applyHost(const QString &text, Settings &settings)
{
    QString address = text.trimmed().toLower();
    if (address.startsWith(u'[') && address.endsWith(u']'))
        address = address.sliced(1).chopped(1);
    if (address == u"localhost")
        address = u"127.0.0.1"_s;
    settings.listen.alsoIpv6Loopback = address == u"127.0.0.1";
    // Require a full address. Qt also accepts the old short forms of IPv4, and so would take a port
    // number that was typed here by mistake for an address.
    return (address.contains(u':') || address.count(u'.') == 3)
           && settings.listen.address.setAddress(address);
}

bool applyPath(const QString &text, Settings &settings)
{
    static const QRegularExpression shape(uR"(\A/[^?#\p{Cc}]*\z)"_s);
    settings.access.path = text.toUtf8();
    return shape.match(text).hasMatch() && text != u"/healthz";
}

bool applyHosts(const QString &text, Settings &settings)
{
    static const QRegularExpression shape(uR"(\A(\*|([\w.-]+|\[[\da-f:.]+\])(:\d+)?)\z)"_s);
    QByteArrayList &hosts = settings.access.allowedHosts;
    if (!readList(text, shape, hosts))
        return false;
    std::transform(hosts.begin(), hosts.end(), hosts.begin(), bridge::hostOf);
    return !hosts.isEmpty();
}

bool applyOrigins(const QString &text, Settings &settings)
{
    static const QRegularExpression shape(uR"(\A(null|[a-z][a-z\d+.-]*://[\w.:\[\]-]*)\z)"_s);
    return readList(text, shape, settings.access.allowedOrigins);
}

bool applyWorkdir(const QString &text, Settings &settings)
{
    const QFileInfo folder(expandHome(text));
    settings.workingDirectory = folder.absoluteFilePath();
    return folder.isDir();
}

/// Doesn't look at the disk, because a drive that is missing just now must not stop the bridge.
bool applyCasesFolder(const QString &text, Settings &settings)
{
    settings.folderOfCases = text.isEmpty() ? text : QDir::cleanPath(expandHome(text));
    return text.isEmpty()
           || (isAbsolutePath(settings.folderOfCases) && !text.contains(QChar::Null));
}

bool applyCommand(const QString &text, Settings &settings)
{
    settings.reaCommand = expandHome(text);
    return !text.trimmed().isEmpty() && !text.contains(QChar::Null);
}

/// Reads a JSON array of strings into `items`. Returns false for any other text.
bool readJsonList(const QString &text, QStringList &items)
{
    const QJsonDocument document = QJsonDocument::fromJson(text.toUtf8());
    items.clear();
    for (const auto &value : document.array()) {
        if (!value.isString() || value.toString().contains(QChar::Null))
            return false;
        items.append(value.toString());
    }
    return document.isArray();
}

bool applyArguments(const QString &text, Settings &settings)
{
    return readJsonList(text, settings.reaArguments);
}

bool applySandboxRead(const QString &text, Settings &settings)
{
    QStringList &paths = settings.guard.sandboxRead;
    const bool isList = readJsonList(text, paths);
    for (QString &path : paths)
        path = QDir::cleanPath(expandHome(path));
    return isList && std::all_of(paths.begin(), paths.end(), QDir::isAbsolutePath);
}

QList<SettingSpec> makeSpecs()
{
    return {
        {u"host"_s, Type::Text, u"127.0.0.1"_s, SettingText::trText("Address to listen on"),
         SettingText::trText("an IP address, or localhost"), applyHost},
        integer(u"port"_s, 7320, {1, 65535}, SettingText::trText("Port"),
                [](int value, Settings &s) { s.listen.port = static_cast<quint16>(value); }),
        {u"path"_s, Type::Text, u"/mcp"_s, SettingText::trText("URL path"),
         SettingText::trText("a path that starts with /, has no ? or #, and isn't /healthz"),
         applyPath},
        {u"allowed_hosts"_s, Type::CommaList, u"localhost,127.0.0.1,[::1]"_s,
         SettingText::trText("Allowed hosts"),
         SettingText::trText("comma-separated host names (IPv6 addresses in brackets), or *"),
         applyHosts},
        {u"allowed_origins"_s, Type::CommaList, QString(), SettingText::trText("Allowed origins"),
         SettingText::trText("comma-separated origins with no path, such as https://example.org"),
         applyOrigins},
        integer(u"max_body_bytes"_s, 4194304, {1024, bridge::limits::largestRequest},
                SettingText::trText("Largest request (bytes)"),
                [](int value, Settings &s) { s.access.maxBodyBytes = value; }),
        withNarrowDefault(
            integer(u"max_sessions"_s, 4, {1, bridge::limits::runningReas},
                    SettingText::trText("Sessions at once"),
                    [](int value, Settings &s) { s.slotLimits.maxSessions = value; }),
            SettingText::trText("Until you set this, it limits only HTTP sessions outside cases.")),
        withNarrowDefault(
            integer(u"idle_timeout_seconds"_s, 1800, {1, 86400},
                    SettingText::trText("Idle timeout"),
                    [](int value, Settings &s) { s.idleTimeout = seconds(value); }),
            SettingText::trText(
                "Until you set this, an open chat that has used REA never times out.")),
        integer(u"start_timeout_seconds"_s, 60, {1, 600},
                SettingText::trText("Time for REA to start"),
                [](int value, Settings &s) { s.startTimeout = seconds(value); }),
        integer(u"stop_grace_seconds"_s, 35, {0, 600}, SettingText::trText("Time for REA to stop"),
                [](int value, Settings &s) { s.stopGrace = seconds(value); }),
        boolean(u"warm_spare"_s, false,
                SettingText::trText("Keep one REA started ahead, so sessions open at once"),
                &Settings::warmSpare),
        {casesFolderKey, Type::Folder, QString(),
         SettingText::trText("Folder with a folder for each case"),
         SettingText::trText("a folder's full path, or empty"), applyCasesFolder},
        integer(u"journal_days"_s, 0, {0, 36500},
                SettingText::trText("Days that the journal keeps (0 for ever)"),
                [](int value, Settings &s) { s.journalDays = value; }),
        choice(sandboxKey, u"off"_s, bridge::sandboxModeNames(), SettingText::trText("Sandbox"),
               [](qsizetype index, Settings &s) { s.guard.sandbox = bridge::SandboxMode(index); }),
        {sandboxReadKey, Type::JsonList, u"[]"_s,
         SettingText::trText("Folders that the sandbox may read"),
         SettingText::trText("a JSON array of full paths, such as [\"~/tools\"]"),
         applySandboxRead},
        integer(memoryLimitKey, 0, {0, 1 << 24},
                SettingText::trText("Memory for each session (MiB, 0 for no limit)"),
                [](int value, Settings &s) { s.guard.memoryLimitMib = value; }),
        {u"rea_command"_s, Type::Command, u"rea"_s, SettingText::trText("REA's command"),
         SettingText::trText("a program's name or path"), applyCommand},
        {u"rea_args"_s, Type::JsonList, uR"(["mcp"])"_s, SettingText::trText("REA's arguments"),
         SettingText::trText("a JSON array of strings, such as [\"mcp\"]"), applyArguments},
        {u"workdir"_s, Type::Folder, expandHome(u"~"_s),
         SettingText::trText("REA's working folder"), SettingText::trText("an existing directory"),
         applyWorkdir},
        mirror(u"node_mirror"_s, u"https://nodejs.org/dist"_s,
               SettingText::trText("Where Node.js comes from"), &Settings::nodeMirror),
        mirror(u"jdk_mirror"_s, u"https://api.adoptium.net"_s,
               SettingText::trText("Where the JDK comes from"), &Settings::jdkMirror),
        mirror(u"ghidra_mirror"_s,
               u"https://github.com/NationalSecurityAgency/ghidra/releases/download"_s,
               SettingText::trText("Where Ghidra comes from"), &Settings::ghidraMirror),
        choice(u"log_level"_s, u"info"_s, {u"debug"_s, u"info"_s, u"warn"_s, u"error"_s},
               SettingText::trText("Log level"),
               [](qsizetype index, Settings &s) { s.logLevel = bridge::LogLevel(index); }),
        choice(u"token_storage"_s, u"keychain"_s, {u"keychain"_s, u"file"_s},
               SettingText::trText("Where the token is kept"),
               [](qsizetype index, Settings &s) { s.tokenStorage = TokenStorage(index); }),
        boolean(u"notifications"_s, true,
                SettingText::trText("Notify me when something needs action"),
                &Settings::notifications),
        choice(u"theme"_s, u"system"_s, {u"system"_s, u"light"_s, u"dark"_s},
               SettingText::trText("Colours"),
               [](qsizetype index, Settings &s) { s.theme = Theme(index); }),
    };
}

} // namespace

QString SettingSpec::variable() const
{
    return u"REA_BRIDGE_"_s + key.toUpper();
}

QString SettingSpec::flag() const
{
    return u"--"_s + QString(key).replace(u'_', u'-');
}

bridge::Result<> SettingSpec::check(const QString &text, const QString &givenAs) const
{
    Settings scratch;
    if (apply(text, scratch))
        return {};
    return bridge::failure(bridge::ErrorCode::InvalidArgument,
                           SettingText::trText("%1 must be %2; got \"%3\".")
                               .arg(givenAs.isEmpty() ? key : givenAs, valid, text.left(200)));
}

const QList<SettingSpec> &settingSpecs()
{
    static const QList<SettingSpec> specs = makeSpecs();
    return specs;
}

bridge::Result<const SettingSpec *> findSetting(const QString &name)
{
    const QString upper = name.toUpper().replace(u'-', u'_');
    const QString variable = upper.startsWith(u"REA_BRIDGE_") ? upper : u"REA_BRIDGE_"_s + upper;
    QStringList keys;
    for (const SettingSpec &spec : settingSpecs()) {
        if (spec.variable() == variable)
            return &spec;
        keys.append(spec.key);
    }
    if (variable == u"REA_BRIDGE_TOKEN" || variable == u"REA_BRIDGE_HOME")
        return bridge::failure(
            bridge::ErrorCode::InvalidArgument,
            SettingText::trText("%1 is never kept in the settings file; set it in the environment.")
                .arg(variable));
    return bridge::failure(bridge::ErrorCode::InvalidArgument,
                           SettingText::trText("There is no setting \"%1\". The settings are: %2.")
                               .arg(name, keys.join(u", ")));
}

} // namespace app
