#include "app/settings/settings_store.h"

#include "app/platform/files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {
namespace {

constexpr int formatVersion = 1;
constexpr auto versionKey = "version"_L1;
constexpr auto environmentTable = "env"_L1;

/// Returns a value from the file as the text that an environment variable would hold for it.
QString settingText(const QJsonValue &value, SettingSpec::Type type = SettingSpec::Type::Text)
{
    if (value.isArray() && type == SettingSpec::Type::CommaList)
        return value.toVariant().toStringList().join(u',');
    return value.isString() ? value.toString() : QString::fromUtf8(ConfigText::compactJson(value));
}

QJsonValue storedValue(const QString &text, SettingSpec::Type type)
{
    switch (type) {
    case SettingSpec::Type::Integer:
        return text.toInt();
    case SettingSpec::Type::Boolean:
        return text.trimmed().toLower() == u"true";
    case SettingSpec::Type::CommaList:
        return QJsonArray::fromStringList(
            QString(text).remove(u' ').split(u',', Qt::SkipEmptyParts));
    case SettingSpec::Type::JsonList: {
        QJsonArray words;
        for (const QJsonValue word : QJsonDocument::fromJson(text.toUtf8()).array())
            words.append(stablePath(word.toString()));
        return words;
    }
    default:
        return stablePath(text);
    }
}

QMap<QString, QString> variablesIn(const ConfigText &document)
{
    QMap<QString, QString> variables;
    const QJsonObject table = document.get({environmentTable}).toObject();
    for (auto variable = table.begin(); variable != table.end(); ++variable)
        variables.insert(variable.key(), settingText(variable.value()));
    return variables;
}

/// Checks the format version and the [env] table. A fault in these makes the whole file unusable,
/// unlike a bad value of one setting.
Result<> checkShape(const ConfigText &document)
{
    const auto fault = [&](const ConfigText::Path &path, const bridge::Text &what) {
        return failure(
            ErrorCode::InvalidSettings,
            SettingsStore::trText("line %1: %2").arg(QString::number(document.lineOf(path)), what));
    };
    if (const QJsonValue version = document.get({versionKey});
        !version.isUndefined() && settingText(version).toInt() != formatVersion)
        return fault({versionKey},
                     SettingsStore::trText("this REA Bridge reads format version %1, not %2")
                         .arg(QString::number(formatVersion), settingText(version)));
    const QJsonValue table = document.get({environmentTable});
    if (!table.isUndefined() && !table.isObject())
        return fault({environmentTable}, SettingsStore::trText("env must be a table"));
    for (const QString &name : table.toObject().keys()) {
        if (name.isEmpty() || name.contains(u'=') || table[name].isObject()
            || (name + table[name].toString()).contains(QChar::Null))
            return fault({environmentTable, name},
                         SettingsStore::trText("not a valid environment variable"));
    }
    return {};
}

/// Sets a value, and the format version with it, so that only a file that gets a value gets a
/// version.
Result<> setVersioned(ConfigText &document, const ConfigText::Path &path, const QJsonValue &value)
{
    return document.set({versionKey}, formatVersion).and_then([&] {
        return document.set(path, value);
    });
}

} // namespace

QLatin1StringView SettingValue::sourceName() const
{
    static constexpr std::array names{"flag"_L1, "environment"_L1, "file"_L1, "default"_L1};
    return names.at(static_cast<size_t>(source));
}

SettingsStore::SettingsStore(QString file, const bridge::Environment &environment,
                             QMap<QString, QString> flags)
    : m_file(std::move(file))
    , m_environment(environment)
    , m_flags(std::move(flags))
{
}

void SettingsStore::ignoreOverride(const QString &key)
{
    m_flags.remove(key);
    m_environment.remove(SettingSpec{key}.variable());
}

Result<QList<SettingValue>> SettingsStore::values() const
{
    return read().map([this](const Document &document) {
        QList<SettingValue> all;
        for (const SettingSpec &spec : settingSpecs())
            all.append(valueOf(spec, *document));
        return all;
    });
}

Result<Settings> SettingsStore::load() const
{
    const Result<Document> document = read();
    if (!document)
        return failure(document.error());

    const QString token = m_environment.value(u"REA_BRIDGE_TOKEN"_s);
    Settings settings{.token = token.trimmed(), .reaEnvironment = variablesIn(**document)};
    if (!token.isEmpty() && !isValidToken(settings.token))
        return failure(ErrorCode::InvalidToken,
                       trText("REA_BRIDGE_TOKEN must be 32 characters or more, on one line."));

    for (const SettingSpec &spec : settingSpecs()) {
        const SettingValue value = valueOf(spec, **document);
        const bool isSet = value.source != SettingValue::Source::Default;
        settings.isWorkingDirectorySet |= isSet && spec.key == u"workdir";
        settings.isMaxBodySet |= isSet && spec.key == u"max_body_bytes";
        if (spec.apply(value.text, settings))
            continue;
        const bridge::Text problem = spec.check(value.text).error();
        if (value.source == SettingValue::Source::File)
            return failure(
                ErrorCode::InvalidSettings,
                trText("%1, line %2: %3").arg(m_file, QString::number(value.line), problem));
        return failure(ErrorCode::InvalidSettings,
                       value.source == SettingValue::Source::Flag
                           ? bridge::Text::join({spec.flag(), problem}, u": ")
                           : problem);
    }
    return settings;
}

QStringList SettingsStore::unknownKeys() const
{
    const Result<Document> document = read();
    QStringList keys = document ? (*document)->get({}).toObject().keys() : QStringList();
    keys.removeOne(versionKey);
    keys.removeOne(environmentTable);
    for (const SettingSpec &spec : settingSpecs())
        keys.removeOne(spec.key);
    return keys;
}

Result<> SettingsStore::save(const QMap<QString, std::optional<QString>> &changes) const
{
    return edit([&changes](ConfigText &document) {
        Result<> done;
        for (auto change = changes.begin(); done && change != changes.end(); ++change) {
            done = findSetting(change.key()).and_then([&](const SettingSpec *spec) {
                const std::optional<QString> &text = change.value();
                if (!text)
                    return document.remove({spec->key});
                return spec->check(*text).and_then([&] {
                    return setVersioned(document, {spec->key}, storedValue(*text, spec->type));
                });
            });
        }
        return done;
    });
}

Result<QMap<QString, QString>> SettingsStore::reaEnvironment() const
{
    return read().map([](const Document &document) { return variablesIn(*document); });
}

Result<>
SettingsStore::saveReaEnvironment(const QMap<QString, std::optional<QString>> &variables) const
{
    return edit([&variables](ConfigText &document) {
        Result<> done;
        for (auto variable = variables.begin(); done && variable != variables.end(); ++variable) {
            const ConfigText::Path path{environmentTable, variable.key()};
            const std::optional<QString> &value = variable.value();
            done = value ? setVersioned(document, path, stablePath(*value)) : document.remove(path);
        }
        return done;
    });
}

Result<> SettingsStore::edit(const std::function<Result<>(ConfigText &)> &change) const
{
    // Another writer holds the lock for only milliseconds. If the lock file can't be created at
    // all, we go on, and the write below reports the reason.
    QDir().mkpath(QFileInfo(m_file).path());
    QLockFile lock(m_file + ".lock"_L1);
    // A killed writer can leave a lock file that Qt doesn't recognise as stale, so try to remove
    // it. That is safe, because a running writer's lock file can't be removed.
    if (!lock.tryLock(3000) && !(lock.removeStaleLockFile() && lock.tryLock())
        && lock.error() == QLockFile::LockFailedError)
        return failure(ErrorCode::Busy,
                       trText("%1 is being changed by another program; try again.").arg(m_file));

    return read().and_then([&](const Document &document) {
        const QByteArray before = document->bytes();
        return change(*document).and_then([&] { return checkShape(*document); }).and_then([&] {
            return document->bytes() == before ? Result<>()
                                               : writePrivateFile(m_file, document->bytes());
        });
    });
}

Result<SettingsStore::Document> SettingsStore::read() const
{
    const Result<std::optional<QByteArray>> text = readTextFile(m_file);
    if (!text)
        return failure(ErrorCode::InvalidSettings, text.error());
    Result<Document> document =
        ConfigText::parse(ConfigText::Format::Toml, text->value_or(QByteArray()));
    const Result<> shape = document ? checkShape(**document) : failure(document.error());
    if (!shape)
        return failure(ErrorCode::InvalidSettings,
                       trText("%1, %2. The file was left as it is.").arg(m_file, shape.error()));
    return document;
}

SettingValue SettingsStore::valueOf(const SettingSpec &spec, const ConfigText &document) const
{
    using Source = SettingValue::Source;
    if (m_flags.contains(spec.key))
        return {&spec, m_flags[spec.key], Source::Flag};
    if (const QString text = m_environment.value(spec.variable()); !text.isEmpty())
        return {&spec, text, Source::Environment};
    if (const QJsonValue stored = document.get({spec.key}); !stored.isUndefined())
        return {&spec, settingText(stored, spec.type), Source::File, document.lineOf({spec.key})};
    return {&spec, spec.fallback, Source::Default};
}

} // namespace app
