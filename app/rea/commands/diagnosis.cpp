#include "app/rea/commands/diagnosis.h"

#include "bridge/log/redactor.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::Text;

namespace app::rea {
namespace {

Text orUnknown(const QString &text)
{
    return text.isEmpty() ? Diagnosis::trText("unknown") : text;
}

Finding engineFinding(const Diagnosis::Engine &engine)
{
    const Text title = orUnknown(engine.id);
    if (engine.isAvailable == true)
        return {
            Finding::Level::Ok, title,
            engine.version.isEmpty()
                ? Diagnosis::trText("This engine is ready.")
                : Diagnosis::trText("This engine is ready, in version %1.").arg(engine.version)};
    QList<Text> details;
    QList<Text> remedies;
    if (!engine.isBroken())
        details << Diagnosis::trText("This engine isn't set up, and only its own tools need it");
    for (const Diagnosis::FailedCheck &check : engine.failedChecks) {
        details << check.detail;
        if (const Text remedy = check.remedyFor(engine.id); !remedies.contains(remedy))
            remedies << remedy;
    }
    const Text detail = Text::join(details, u"; ");
    Finding finding{engine.isBroken() ? Finding::Level::Warning : Finding::Level::Note,
                    title,
                    detail.isEmpty() ? Diagnosis::trText("unknown") : detail,
                    Text::join(remedies),
                    {Finding::Fix::EditEnvironment}};
    if (engine.id == u"ghidra") {
        finding.fixes.prepend(Finding::Fix::SetUp);
        finding.setting = u"GHIDRA_INSTALL_DIR"_s;
    }
    return finding;
}

/// REA's doctor grades only the entries named "rea". A user of the bridge needs no such entry, so
/// the finding is never a warning or an error, whatever the grade.
Finding registrationFinding(const Diagnosis::Registration &entry)
{
    const bool hasOwn =
        entry.state == u"aligned" || entry.state == u"stale" || entry.state == u"invalid";
    const Text title = orUnknown(entry.client);
    if (!hasOwn && entry.isBridged)
        return {Finding::Level::Ok, title,
                Diagnosis::trText("It uses the bridge, and needs no entry \"rea\" of its own.")};
    return {Finding::Level::Note,
            title,
            Diagnosis::trText("Its own entry \"rea\" is %1, in %2.")
                .arg(orUnknown(entry.state), orUnknown(entry.file)),
            hasOwn ? Diagnosis::trText(
                "The bridge doesn't need it. To replace it, see: rea-bridge clients list")
                   : Diagnosis::trText("To use REA from it, add the bridge to it."),
            {Finding::Fix::ShowClients}};
}

} // namespace

QString Diagnosis::FailedCheck::subject() const
{
    static const QRegularExpression separator(u"[:_-]"_s);
    return name.section(separator, 0, 0);
}

/// REA's own remedies name its `rea` command, which may be on no PATH here, and `rea setup`, which
/// would give each client a second REA. So we name our own commands instead.
Text Diagnosis::FailedCheck::remedyFor(const QString &engine) const
{
    if (name == u"node")
        return Text::join(
            {reaRemedy, Diagnosis::trText("To get one, run: rea-bridge install node")});
    if (name == u"java" || name == u"ghidra-java")
        return Text::join(
            {reaRemedy, Diagnosis::trText("To get one, run: rea-bridge install jdk")});
    if (engine == u"ghidra" && classification != u"unsupported_host")
        return Text::join(
            {reaRemedy, Diagnosis::trText("To get one, run: rea-bridge install ghidra")});
    if (name.startsWith(u"runtime-configuration:"))
        return Diagnosis::trText("Correct it with: rea-bridge env set %1 VALUE")
            .arg(name.section(u':', 1));
    if (!reaRemedy.contains(u"rea setup"))
        return QString(reaRemedy).replace(u"rea doctor"_s, u"rea-bridge doctor"_s);
    if (engine == u"hopper")
        return Diagnosis::trText("Install Hopper from its maker, and if REA doesn't find it, run: "
                                 "rea-bridge env set HOPPER_LAUNCHER_PATH PATH");
    return {};
}

std::optional<Diagnosis::Engine> Diagnosis::engine(const QString &id) const
{
    for (const Engine &each : engines) {
        if (each.id == id)
            return each;
    }
    return std::nullopt;
}

QList<Diagnosis::FailedCheck> Diagnosis::generalFailures() const
{
    QList<FailedCheck> general = failedChecks;
    general.removeIf([this](const FailedCheck &check) {
        const QString subject = check.subject();
        return subject == u"registration" || subject == u"skill" || engine(subject);
    });
    return general;
}

QList<Finding> Diagnosis::findings() const
{
    const QString title = u"rea doctor"_s;
    if (!problem.isEmpty())
        return {{Finding::Level::Error, title, problem}};

    const Text verdict =
        !isHealthy ? trText("unknown")
        : *isHealthy
            ? trText("REA finds nothing wrong that a user of the bridge needs.")
            : trText("REA finds faults. Tools that don't need what is missing still work.");
    QList<Finding> all{
        {isHealthy == true ? Finding::Level::Ok : Finding::Level::Note, title, verdict}};
    for (const Engine &each : engines)
        all.append(engineFinding(each));
    for (const FailedCheck &check : generalFailures())
        all.append({Finding::Level::Warning, orUnknown(check.name),
                    orUnknown(check.detail.isEmpty() ? check.classification : check.detail),
                    check.remedyFor({})});
    for (const Registration &entry : registrations)
        all.append(registrationFinding(entry));
    return all;
}

bool Diagnosis::hasEngine() const
{
    return std::any_of(engines.begin(), engines.end(),
                       [](const Engine &each) { return each.isAvailable == true; });
}

std::optional<Finding> Diagnosis::noEngineFinding() const
{
    if (engines.isEmpty() || hasEngine())
        return std::nullopt;
    return Finding{
        Finding::Level::Note,
        trText("Decompiler"),
        trText("None is ready, so REA can't yet decompile a program, or list its functions and "
               "strings. It can look into archives, and JavaScript or .NET applications."),
        trText("To get Ghidra, use Set up, or run: rea-bridge install all"),
        {Finding::Fix::SetUp}};
}

void Diagnosis::redact(const bridge::Redactor &redactor)
{
    const auto hide = [&redactor](std::initializer_list<QString *> texts) {
        for (QString *text : texts)
            *text = redactor.redact(*text);
    };
    const auto hideInChecks = [&hide](QList<FailedCheck> &checks) {
        for (FailedCheck &check : checks)
            hide({&check.name, &check.classification, &check.detail, &check.reaRemedy,
                  &check.remedy});
    };
    hide({&problem, &version});
    hideInChecks(failedChecks);
    for (Engine &each : engines) {
        hide({&each.id, &each.version});
        hideInChecks(each.failedChecks);
    }
    for (Registration &entry : registrations)
        hide({&entry.client, &entry.file, &entry.state, &entry.remedy});
}

} // namespace app::rea
