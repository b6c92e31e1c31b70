#include "app/cli/parser.h"

#include "app/cli/command.h"
#include "app/cli/terminal.h"
#include "app/settings/setting_specs.h"
#include "bridge/process/file_names.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

using namespace Qt::StringLiterals;

namespace app::cli {
namespace {

using Words = std::vector<std::string>;

QJsonArray arrayOf(const Words &words)
{
    QJsonArray array;
    for (const std::string &word : words)
        array.append(QString::fromStdString(word));
    return array;
}

CLI::Option *addOption(CLI::App &app, const std::string &cliName, const std::string &help,
                       std::function<void(const QString &)> store)
{
    return app.add_option_function<std::string>(
        cliName,
        [store = std::move(store)](const std::string &value) {
            store(bridge::decodeFileName(QByteArray::fromStdString(value)));
        },
        help);
}

void addSettingFlags(CLI::App &app, Invocation &into)
{
    for (const SettingSpec &spec : settingSpecs()) {
        const QString help =
            u"%1: %2 [%3]"_s.arg(spec.summary.english(), spec.valid.english(), spec.variable());
        addOption(
            app, spec.flag().toStdString(), help.toStdString(),
            [&into, key = spec.key](const QString &value) { into.settingFlags.insert(key, value); })
            ->type_name("VALUE");
    }
}

/// CLI11 would split a word such as ["a","b"] into its items. So we declare no argument for these
/// words, and collect them from what CLI11 leaves unparsed.
void addVerbatimWords(CLI::App &app, const Parameter &parameter, QJsonObject &arguments)
{
    app.allow_extras()->final_callback([&app, parameter, &arguments] {
        Words words = app.remaining();
        std::erase(words, "--");
        if (words.empty())
            throw CLI::RequiredError(parameter.cliName);
        arguments.insert(QLatin1StringView(parameter.key), arrayOf(words));
    });
}

void addParameter(CLI::App &app, const Parameter &parameter, Invocation &into)
{
    QJsonObject &arguments = into.arguments;
    const QLatin1StringView key(parameter.key);
    CLI::Option *added = nullptr;
    switch (parameter.kind) {
    case Parameter::Kind::Flag:
        added = app.add_flag_callback(
            parameter.cliName, [&arguments, key] { arguments.insert(key, true); }, parameter.help);
        break;
    case Parameter::Kind::Value:
        added =
            addOption(app, parameter.cliName, parameter.help,
                      [&arguments, key](const QString &value) { arguments.insert(key, value); });
        break;
    case Parameter::Kind::RepeatedValue:
        added = addOption(app, parameter.cliName, parameter.help,
                          [&arguments, key](const QString &value) {
                              arguments.insert(key, arguments.value(key).toArray() << value);
                          })
                    ->trigger_on_parse();
        break;
    case Parameter::Kind::Words:
        added = app.add_option_function<Words>(
            parameter.cliName,
            [&arguments, key](const Words &words) { arguments.insert(key, arrayOf(words)); },
            parameter.help);
        break;
    case Parameter::Kind::Json:
        added = app.add_flag("--json", into.json, "Print JSON");
        break;
    case Parameter::Kind::VerbatimWords:
        return addVerbatimWords(app, parameter, arguments);
    case Parameter::Kind::SettingFlags:
        return addSettingFlags(app, into);
    }
    added->required(parameter.isRequired);
    if (parameter.valueName)
        added->type_name(parameter.valueName);
}

/// Every command takes --home, and then its own parameters.
void addParameters(CLI::App &app, const QList<Parameter> &parameters, Invocation &into)
{
    addOption(app, "--home", "Folder for settings, logs, lock and socket [REA_BRIDGE_HOME]",
              [&into](const QString &value) { into.home = value; })
        ->type_name("FOLDER");
    for (const Parameter &parameter : parameters)
        addParameter(app, parameter, into);
}

void addCommands(CLI::App &root, Invocation &into)
{
    for (const Command &command : commands()) {
        if (!command.help)
            continue;
        const QByteArrayList words = QByteArray(command.name).split(' ');
        CLI::App *parent =
            words.size() > 1 ? root.get_subcommand(words.first().toStdString()) : &root;
        CLI::App *app = parent->add_subcommand(words.last().toStdString(), command.help);
        if (!command.run) {
            app->require_subcommand(1);
            continue;
        }
        app->preparse_callback([&into, &command](size_t) { into.command = &command; });
        addParameters(*app, command.parameters, into);
    }
}

std::optional<ExitCode> parseInto(CLI::App &root, int argc, const char *const *argv)
{
    root.set_version_flag("--version", QCoreApplication::applicationVersion().toStdString());
    // We refuse --token ourselves, because CLI11's error for an unknown option would print the
    // token.
    if (std::any_of(argv, argv + argc, [](std::string_view word) {
            return word == "--token" || word.starts_with("--token=");
        })) {
        terminal::printError(
            u"The token has no flag, as others can read a command line. Set REA_BRIDGE_TOKEN."_s);
        return ExitCode::BadUsage;
    }
    try {
        root.parse(argc, argv);
    } catch (const CLI::Success &helpOrVersion) {
        root.exit(helpOrVersion);
        return ExitCode::Done;
    } catch (const CLI::ParseError &error) {
        terminal::printError(QString::fromUtf8(error.what()) + ". Try --help."_L1);
        return ExitCode::BadUsage;
    }
    return std::nullopt;
}

} // namespace

std::variant<Invocation, ExitCode> parseTrayCommandLine(int argc, const char *const *argv)
{
    Invocation invocation;
    CLI::App root("REA Bridge, with a tray icon and a window.", "rea-bridge-tray");
    addParameters(
        root,
        {flag("background", "--background", "Wait a little for a tray before opening the window"),
         {Parameter::Kind::SettingFlags}},
        invocation);
    if (const std::optional<ExitCode> code = parseInto(root, argc, argv))
        return *code;
    return invocation;
}

std::variant<Invocation, ExitCode> parseCommandLine(int argc, const char *const *argv)
{
    Invocation invocation;
    CLI::App root("REA Bridge gives each MCP client a REA process of its own.", "rea-bridge");
    root.footer("Exit codes: 0 done, 1 failed, 2 bad usage or setting.");
    root.require_subcommand(0, 1);
    addCommands(root, invocation);
    if (const std::optional<ExitCode> code = parseInto(root, argc, argv))
        return *code;
    if (!invocation.command) {
        std::cerr << root.help();
        return ExitCode::BadUsage;
    }
    return invocation;
}

} // namespace app::cli
