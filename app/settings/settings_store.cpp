#include "app/settings/settings_store.h"

#include "app/platform/files.h"
#include "app/token/token.h"

#include <QDir>
#include <QLockFile>

using namespace Qt::StringLiterals;
using bridge::failure;
using bridge::Result;

namespace app {

QLatin1StringView SettingValue::sourceName() const
{
    static constexpr std::array names{"flag"_L1, "environment"_L1, "file"_L1, "default"_L1};
    return names.at(static_cast<size_t>(source));
}

SettingsStore::SettingsStore(QString file, const QProcessEnvironment &environment,
                             QMap<QString, QString> flags)
    : m_file(std::move(file))
    , m_environment(environment)
    , m_flags(std::move(flags))
{
}

void SettingsStore::release(const QString &key)
{
    m_flags.remove(key);
    m_environment.remove(SettingSpec{key}.variable());
}

Result<QList<SettingValue>> SettingsStore::values() const
{
    return read().map([this](const SettingsDocument &document) {
        QList<SettingValue> all;
        for (const SettingSpec &spec : settingSpecs())
            all.append(valueOf(spec, document));
        return all;
    });
}

Result<Settings> SettingsStore::load() const
{
    const Result<SettingsDocument> document = read();
    if (!document)
        return failure(document.error());

    const QString token = m_environment.value(u"REA_BRIDGE_TOKEN"_s);
    Settings settings{.token = token.trimmed(), .reaEnvironment = document->environment()};
    if (!token.isEmpty() && !isValidToken(settings.token))
        return failure(tr("REA_BRIDGE_TOKEN must be 32 characters or more, on one line."));

    for (const SettingSpec &spec : settingSpecs()) {
        const SettingValue value = valueOf(spec, *document);
        if (spec.apply(value.text, settings))
            continue;
        const QString problem = spec.check(value.text).error();
        if (value.source == SettingValue::Source::File)
            return failure(tr("%1, line %2: %3").arg(m_file, QString::number(value.line), problem));
        return failure(value.source == SettingValue::Source::Flag ? spec.flag() + ": "_L1 + problem
                                                                  : problem);
    }
    return settings;
}

QStringList SettingsStore::unknownKeys() const
{
    const Result<SettingsDocument> document = read();
    QStringList keys = document ? document->entries().keys() : QStringList();
    for (const SettingSpec &spec : settingSpecs())
        keys.removeOne(spec.key);
    return keys;
}

Result<> SettingsStore::save(const QMap<QString, std::optional<QString>> &changes) const
{
    // Another writer holds it for milliseconds. Where it can't be made at all, the write below
    // gives the reason.
    QDir().mkpath(QFileInfo(m_file).path());
    QLockFile lock(m_file + ".lock"_L1);
    if (!lock.tryLock(3000) && lock.error() == QLockFile::LockFailedError)
        return failure(tr("%1 is being changed by another program; try again.").arg(m_file));

    Result<SettingsDocument> document = read();
    if (!document)
        return failure(document.error());
    std::optional<QByteArray> text;
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        const Result<const SettingSpec *> found = findSetting(change.key());
        if (!found)
            return failure(found.error());
        const SettingSpec &spec = **found;
        const std::optional<QString> &value = change.value();
        if (!value && !document->entries().contains(spec.key))
            continue;
        if (Result<> valid = value ? spec.check(*value) : Result<>(); !valid)
            return valid;
        text = value ? document->with(spec, *value) : document->without(spec.key);
        document = SettingsDocument::parse(*text);
        if (!document || document->entries().contains(spec.key) != value.has_value())
            return failure(
                tr("Can't change %1 in %2; edit the file by hand.").arg(spec.key, m_file));
    }
    return text ? writePrivateFile(m_file, *text) : Result<>();
}

Result<SettingsDocument> SettingsStore::read() const
{
    return readTextFile(m_file).and_then([this](const std::optional<QByteArray> &text) {
        return SettingsDocument::parse(text.value_or(QByteArray()))
            .map_error([this](const QString &problem) {
                return tr("%1, %2. The file was left as it is.").arg(m_file, problem);
            });
    });
}

SettingValue SettingsStore::valueOf(const SettingSpec &spec, const SettingsDocument &document) const
{
    using Source = SettingValue::Source;
    if (m_flags.contains(spec.key))
        return {&spec, m_flags[spec.key], Source::Flag};
    if (const QString text = m_environment.value(spec.variable()); !text.isEmpty())
        return {&spec, text, Source::Environment};
    if (const auto entry = document.entries().constFind(spec.key);
        entry != document.entries().end())
        return {&spec, entry->text, Source::File, entry->line};
    return {&spec, spec.fallback, Source::Default};
}

} // namespace app
