#include "app/rea/launch/variables.h"

#include "app/platform/files.h"
#include "app/rea/replies.h"
#include "app/settings/settings_store.h"
#include "bridge/log/redactor.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;
using bridge::Text;

namespace app::rea {
namespace {

Result<> checkPath(const Variable &variable, const QString &path, bool mustExist)
{
    if (!isAbsolutePath(path))
        return failure(
            ErrorCode::InvalidArgument,
            Variable::trText("%1 needs an absolute path; got \"%2\".").arg(variable.name, path));
    const QFileInfo found(path);
    if (mustExist && !found.exists())
        return failure(
            ErrorCode::InvalidArgument,
            Variable::trText("%1 names %2, which doesn't exist.").arg(variable.name, path));
    if (variable.kind == Variable::Kind::Folder && !found.isDir())
        return failure(
            ErrorCode::InvalidArgument,
            Variable::trText("%1 names %2, which isn't a folder.").arg(variable.name, path));
    return {};
}

Result<> checkAddress(const Variable &variable, const QString &item)
{
    static const QRegularExpression endpoint(uR"(\Ahttp://(127\.0\.0\.1|\[::1\]):\d+/?\z)"_s);
    static const QRegularExpression origin(uR"(\Ahttps?://[^/?#@*\s]+/?\z)"_s);
    if (variable.name.endsWith(u"_ENDPOINTS_JSON") && !item.contains(endpoint))
        return failure(ErrorCode::InvalidArgument,
                       Variable::trText("Each item of %1 must be like %2.")
                           .arg(variable.name, u"http://127.0.0.1:9222"_s));
    if (variable.name.endsWith(u"_ORIGINS_JSON") && !item.contains(origin))
        return failure(ErrorCode::InvalidArgument,
                       Variable::trText("Each item of %1 must be like %2.")
                           .arg(variable.name, u"https://example.org"_s));
    return {};
}

Result<> checkList(const Variable &variable, const QString &value)
{
    const QJsonDocument list = QJsonDocument::fromJson(value.toUtf8());
    const QJsonArray items = list.array();
    const bool allText =
        std::all_of(items.begin(), items.end(), [&variable](const QJsonValue &item) {
            return item.isString()
                   && (!item.toString().isEmpty() || variable.name == u"HOPPER_LOADER_ARGS_JSON");
        });
    if (!list.isArray() || !allText || items.size() > 128 || value.startsWith(QChar::ByteOrderMark))
        return failure(
            ErrorCode::InvalidArgument,
            Variable::trText("%1 must be a JSON array of up to 128 strings, such as [\"/cases\"].")
                .arg(variable.name));
    for (const QString &item : parseList(value)) {
        if (Result<> valid = variable.kind == Variable::Kind::Roots
                                 ? checkPath(variable, item, true)
                                 : checkAddress(variable, item);
            !valid)
            return valid;
    }
    return {};
}

Result<> checkFamilies(const Variable &variable, const QString &value)
{
    static const QStringList known =
        u"direct enhanced native artifact managed firmware uefi android pcap flutter frida apktool "
        u"jeb adb browser electron javascript-runtime application session"_s.split(u' ');
    const QStringList given = QString(value).remove(u' ').split(u',', Qt::SkipEmptyParts);
    const auto isKnown = [](const QString &family) { return known.contains(family); };
    if (!given.isEmpty() && std::all_of(given.begin(), given.end(), isKnown))
        return {};
    return failure(ErrorCode::InvalidArgument,
                   Variable::trText("%1 takes some of these, with commas between them: %2.")
                       .arg(variable.name, known.join(u", ")));
}

/// Returns pairs of a variable and the variables that REA refuses together with it.
const QList<std::pair<QString, QStringList>> &conflicts()
{
    static const QStringList ghidraImportOptions{
        u"REA_GHIDRA_SEED_FILE"_s, u"REA_GHIDRA_NATIVEAOT_JAR"_s, u"REA_GHIDRA_LANGUAGE_ID"_s,
        u"REA_GHIDRA_DISABLED_ANALYZERS"_s};
    static const QList<std::pair<QString, QStringList>> all{
        {u"REA_GHIDRA_CHECKPOINT_DIR"_s,
         ghidraImportOptions + QStringList{u"REA_GHIDRA_PROJECT_PATH"_s}},
        {u"REA_GHIDRA_PROJECT_PATH"_s,
         ghidraImportOptions + QStringList{u"REA_GHIDRA_COMPILER_SPEC_ID"_s}},
    };
    return all;
}

/// Returns pairs of a variable and the variables that REA requires once it is switched on or set.
/// "A / B" means that either one is enough.
const QList<std::pair<QString, QStringList>> &dependencies()
{
    static const QList<std::pair<QString, QStringList>> all{
        {u"REA_PERMISSION_PROJECT_ROOT"_s, {u"REA_PERMISSION_PROJECT_STORE"_s}},
        {u"REA_PERMISSION_PROJECT_STORE"_s, {u"REA_PERMISSION_PROJECT_ROOT"_s}},
        {u"REA_PROCESS_CAPTURE_ENABLED"_s,
         {u"REA_PROCESS_EXECUTABLE_ROOTS_JSON"_s, u"REA_PROCESS_WORKING_ROOTS_JSON"_s}},
        {u"REA_BROWSER_OBSERVE_ENABLED"_s,
         {u"REA_BROWSER_CDP_ENDPOINTS_JSON"_s, u"REA_BROWSER_ALLOWED_ORIGINS_JSON"_s}},
        {u"REA_BROWSER_SCENARIO_ENABLED"_s,
         {u"REA_BROWSER_SCENARIO_ALLOWED_ORIGINS_JSON"_s,
          u"REA_BROWSER_SCENARIO_EXECUTABLE_ROOTS_JSON / REA_BROWSER_SCENARIO_CDP_ENDPOINTS_JSON"_s}},
        {u"REA_ELECTRON_OBSERVE_ENABLED"_s,
         {u"REA_ELECTRON_CDP_ENDPOINTS_JSON"_s, u"REA_ELECTRON_FILE_ROOTS_JSON"_s}},
        {u"REA_ELECTRON_AUTOMATE_ENABLED"_s,
         {u"REA_ELECTRON_AUTOMATE_EXECUTABLE_ROOTS_JSON"_s,
          u"REA_ELECTRON_AUTOMATE_APPLICATION_ROOTS_JSON"_s}},
        {u"REA_V8_INSPECTOR_OBSERVE_ENABLED"_s, {u"REA_V8_INSPECTOR_ENDPOINTS_JSON"_s}},
        {u"REA_JAVASCRIPT_REPLAY_ENABLED"_s, {u"REA_JAVASCRIPT_REPLAY_ROOTS_JSON"_s}},
        {u"REA_MANAGED_RUNTIME_ENABLED"_s, {u"REA_MANAGED_RUNTIME_ROOTS_JSON"_s}},
        {u"REA_GHIDRA_PROGRAM_NAME"_s, {u"REA_GHIDRA_PROJECT_PATH"_s}},
        {u"REA_GHIDRA_COMPILER_SPEC_ID"_s, {u"REA_GHIDRA_LANGUAGE_ID"_s}},
    };
    return all;
}

bool isOn(const QString &name, const bridge::Environment &environment)
{
    const QString value = environment.value(name);
    return name.endsWith(u"_JSON") ? !parseList(value).isEmpty()
                                   : !value.isEmpty() && value != u"false";
}

Result<> checkConflicts(const QStringList &touched, const bridge::Environment &environment)
{
    for (const auto &[name, others] : conflicts()) {
        for (const QString &other : others) {
            if ((touched.contains(name) || touched.contains(other)) && isOn(name, environment)
                && isOn(other, environment))
                return failure(
                    ErrorCode::InvalidArgument,
                    Variable::trText("REA doesn't start with both %1 and %2. Unset one of them.")
                        .arg(name, other));
        }
    }
    return {};
}

/// Checks the dependencies and conflicts that involve a variable in `touched`.
Result<> checkDependencies(const QStringList &touched, const bridge::Environment &environment)
{
    for (const auto &[name, needed] : dependencies()) {
        for (const QString &other : needed) {
            const QStringList either = other.split(u" / "_s);
            const bool isTouched = touched.contains(name) || touched.contains(either.first())
                                   || touched.contains(either.last());
            if (isTouched && isOn(name, environment) && !isOn(either.first(), environment)
                && !isOn(either.last(), environment))
                return failure(
                    ErrorCode::InvalidArgument,
                    Variable::trText(
                        "REA doesn't start with %1 but without %2. Change them together.")
                        .arg(name, other));
        }
    }
    return checkConflicts(touched, environment);
}

/// Whether REA 3 reads this list of roots when it starts. It skips the roots of a feature that is
/// off.
bool readsRoots(const QString &name, const bridge::Environment &environment)
{
    for (const auto &[feature, needed] : dependencies()) {
        if (!needed.filter(name).isEmpty())
            return isOn(feature, environment);
    }
    return !Variable::named(name).label.isEmpty();
}

} // namespace

Result<> Variable::check(const QString &value) const
{
    static const QRegularExpression identifier(uR"(\A[A-Za-z_][A-Za-z0-9_]*\z)"_s);
    static const QRegularExpression providerId(uR"(\A[a-z][a-z0-9-]{0,63}\z)"_s);
    // Linux can't start a program with a much longer variable.
    constexpr qsizetype longest = 100'000;
    // The error doesn't repeat the name, because a mistyped NAME=VALUE may hold a secret.
    if (!name.contains(identifier))
        return failure(
            ErrorCode::InvalidArgument,
            trText("A variable's name has only letters, digits and _, and starts with no digit."));
    if (isBridgeSetting(name))
        return failure(ErrorCode::InvalidArgument,
                       trText("%1 is a setting of the bridge, which REA never gets.").arg(name));
    if (value.contains(QChar::Null) || value.toUtf8().size() > longest)
        return failure(ErrorCode::InvalidArgument,
                       trText("The value of %1 is too long, or isn't text.").arg(name));

    switch (kind) {
    case Kind::Switch:
    case Kind::Choice:
        if (!choices().contains(value))
            return failure(ErrorCode::InvalidArgument,
                           trText("%1 must be one of: %2.").arg(name, choices().join(u", ")));
        break;
    case Kind::Provider:
        if (!value.contains(providerId))
            return failure(ErrorCode::InvalidArgument,
                           trText("%1 must be auto, or a provider's id such as ghidra.").arg(name));
        break;
    case Kind::Number:
        if (value.toLongLong() <= 0 || !value.front().isDigit())
            return failure(ErrorCode::InvalidArgument,
                           trText("%1 must be a whole number above 0.").arg(name));
        break;
    case Kind::Families:
        return checkFamilies(*this, value);
    case Kind::Roots:
    case Kind::List:
        return checkList(*this, value);
    case Kind::Folder:
    case Kind::File:
        return checkPath(*this, value, kind == Kind::Folder);
    case Kind::Text:
        break;
    }
    return {};
}

bool Variable::looksSecret(const QString &value) const
{
    static const QRegularExpression secretName(uR"((KEY|(^|_)(PASS|PW|AUTH|PAT))(_|$))"_s,
                                               QRegularExpression::CaseInsensitiveOption);
    const QString line = kind == Kind::Text ? name + u'=' + value : value;
    return !value.isEmpty()
           && (name.contains(secretName) || bridge::Redactor().redact(line) != line);
}

Result<> checkChanges(const VariableChanges &changes, const QMap<QString, QString> &stored,
                      const bridge::Environment &inherited)
{
    for (const auto &[name, value] : changes.asKeyValueRange()) {
        // A variable that is in the file can always be unset, even if its name is invalid.
        const Result<> valid = value                   ? Variable::named(name).check(*value)
                               : stored.contains(name) ? Result<>()
                                                       : Variable{name}.check({});
        if (!valid)
            return failure(valid.error());
    }
    bridge::Environment after = inherited;
    for (const auto &[name, value] : stored.asKeyValueRange()) {
        if (!changes.contains(name))
            after.insert(name, value);
    }
    for (const auto &[name, value] : changes.asKeyValueRange()) {
        if (value)
            after.insert(name, *value);
    }
    return checkDependencies(changes.keys(), after);
}

Result<> saveVariables(const SettingsStore &store, const VariableChanges &changes,
                       const QString &caseName)
{
    return store.reaEnvironment(caseName)
        .and_then([&](const auto &stored) {
            return checkChanges(changes, stored, inheritedVariables(store, caseName));
        })
        .and_then([&] { return store.saveReaEnvironment(changes, caseName); });
}

bridge::Environment inheritedVariables(const SettingsStore &store, const QString &caseName)
{
    bridge::Environment inherited = store.environment();
    if (!caseName.isEmpty())
        inherited.insert(store.reaEnvironment().value_or(QMap<QString, QString>()));
    return inherited;
}

Text problemWith(const QString &name, const bridge::Environment &environment)
{
    const Variable variable = Variable::named(name);
    const QString value = environment.value(name);
    if (const Result<> valid = variable.check(value); !valid)
        return variable.looksSecret(value)
                   ? Variable::trText("REA won't accept the value of %1.").arg(name)
                   : valid.error();
    const Result<> agrees = checkDependencies({name}, environment);
    return agrees ? Text() : agrees.error();
}

QMap<QString, Text> removeRefused(QMap<QString, QString> &wanted, const bridge::Environment &others)
{
    QMap<QString, Text> refused;
    // Repeat until nothing changes, because removing a variable can invalidate another that depends
    // on it.
    for (qsizetype before = -1; before != refused.size();) {
        before = refused.size();
        bridge::Environment all = others;
        all.insert(wanted);
        for (const QString &name : wanted.keys()) {
            if (const Text problem = problemWith(name, all); !problem.isEmpty()) {
                refused.insert(name, problem);
                wanted.remove(name);
            }
        }
    }
    return refused;
}

std::optional<QString> firstFatalVariable(const QString &version,
                                          const bridge::Environment &environment)
{
    using Kind = Variable::Kind;
    for (const QString &name : environment.keys()) {
        if (!name.startsWith(u"REA_"))
            continue;
        // A bad number or a missing checkpoint folder doesn't stop REA from starting. It matters
        // only when REA uses it.
        const Variable variable = Variable::named(name);
        const bool isFatal =
            variable.kind == Kind::Roots
                ? readsRoots(name, environment)
                : variable.kind != Kind::Number && name != u"REA_GHIDRA_CHECKPOINT_DIR";
        if (isFatal && variable.isReadBy(version) && !problemWith(name, environment).isEmpty())
            return name;
    }
    return std::nullopt;
}

QStringList secretsIn(const bridge::Environment &environment)
{
    constexpr qsizetype shortest = 6; // Hiding a shorter value would garble other text.
    QStringList secrets;
    for (const QString &name : environment.keys()) {
        const QString value = environment.value(name);
        if (value.size() >= shortest && !isAbsolutePath(value)
            && Variable::named(name).looksSecret(value))
            secrets.append(value);
    }
    return secrets;
}

QStringList parseList(const QString &json)
{
    return textsOf(QJsonDocument::fromJson(json.toUtf8()).array());
}

QString serializeList(const QStringList &items)
{
    return QString::fromUtf8(
        QJsonDocument(QJsonArray::fromStringList(items)).toJson(QJsonDocument::Compact));
}

} // namespace app::rea
