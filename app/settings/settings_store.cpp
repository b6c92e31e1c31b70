#include "app/settings/settings_store.h"

#include "app/platform/files.h"
#include "app/settings/case_reader.h"
#include "app/settings/settings_text.h"

#include <QDir>
#include <QLockFile>

using namespace Qt::StringLiterals;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {

using namespace settings_text;

QLatin1StringView SettingValue::sourceName() const
{
    static constexpr std::array names{"flag"_L1, "environment"_L1, "file"_L1, "default"_L1};
    return names.at(static_cast<size_t>(source));
}

Result<> SettingValue::check() const
{
    return spec->check(text, source == Source::Flag          ? spec->flag()
                             : source == Source::Environment ? spec->variable()
                                                             : spec->key);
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
    settings.cases = casesIn(**document);
    if (!token.isEmpty() && !isValidToken(settings.token))
        return failure(ErrorCode::InvalidToken,
                       trText("REA_BRIDGE_TOKEN must be 32 characters or more, on one line."));

    for (const SettingSpec &spec : settingSpecs()) {
        const SettingValue value = valueOf(spec, **document);
        const bool isSet = value.source != SettingValue::Source::Default;
        settings.isWorkingDirectorySet |= isSet && spec.key == u"workdir";
        settings.isMaxBodySet |= isSet && spec.key == u"max_body_bytes";
        settings.slotLimits.isSetByUser |= isSet && spec.key == u"max_sessions";
        settings.isIdleTimeoutSet |= isSet && spec.key == u"idle_timeout_seconds";
        if (spec.apply(value.text, settings))
            continue;
        const bridge::Text problem = value.check().error();
        return failure(
            ErrorCode::InvalidSettings,
            value.source == SettingValue::Source::File
                ? trText("%1, line %2: %3").arg(m_file, QString::number(value.line), problem)
                : problem);
    }
    return CaseReader(**document, m_file)
        .globalRules()
        .map([&settings](const bridge::Rules &global) {
            settings.guard.rules = global;
            return settings;
        });
}

QStringList SettingsStore::unknownKeys() const
{
    const Result<Document> document = read();
    return document ? unknownKeysIn(**document) : QStringList();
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

Result<QMap<QString, QString>> SettingsStore::reaEnvironment(const QString &caseName) const
{
    return read().and_then([&caseName](const Document &document) {
        return (caseName.isEmpty() ? Result<>() : requireCase(*document, caseName)).map([&] {
            return variablesIn(*document, caseName);
        });
    });
}

Result<> SettingsStore::saveReaEnvironment(const QMap<QString, std::optional<QString>> &variables,
                                           const QString &caseName) const
{
    return edit([&](ConfigText &document) {
        const Result<> found = caseName.isEmpty() ? Result<>() : requireCase(document, caseName);
        return found.and_then([&] { return setVariables(document, variables, caseName); });
    });
}

Result<bridge::Rules> SettingsStore::globalRules() const
{
    return read().and_then(
        [this](const Document &document) { return CaseReader(*document, m_file).globalRules(); });
}

Result<> SettingsStore::saveRules(const RuleChanges &changes, const QString &caseName) const
{
    return edit([&](ConfigText &document) {
        Result<> done = caseName.isEmpty() ? Result<>() : requireCase(document, caseName);
        for (auto change = changes.begin(); done && change != changes.end(); ++change) {
            const ConfigText::Path path = rulesPath(caseName) << change.key();
            const std::optional<bridge::Verdict> &verdict = change.value();
            // A bad name that is in the file already can still be removed.
            if (verdict || document.get(path).isUndefined())
                done = GuardSettings::checkRuleName(change.key());
            done = done.and_then([&] {
                return verdict ? setVersioned(document, path, nameOf(*verdict))
                               : document.remove(path);
            });
        }
        return done;
    });
}

Result<Cases> SettingsStore::cases() const
{
    return read().map([this](const Document &document) { return casesIn(*document); });
}

Result<> SettingsStore::edit(const Change &change) const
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

Cases SettingsStore::casesIn(const ConfigText &document) const
{
    // A bad global value is reported by `load`, and keeps the host from applying any settings.
    Settings global;
    for (const QLatin1StringView key : guardKeys) {
        const SettingSpec &spec = *findSetting(key).value();
        spec.apply(valueOf(spec, document).text, global);
    }
    return CaseReader(document, m_file).cases(global.guard);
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
