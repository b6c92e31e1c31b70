#include "app/host/settings_operations.h"

#include "app/cases/case_events.h"
#include "app/host/host.h"

using namespace Qt::StringLiterals;
using bridge::Result;

namespace app {
namespace {

constexpr auto tokenStorageKey = "token_storage"_L1;

} // namespace

Result<SettingValue> SettingsOperations::value(const QString &name) const
{
    return values().and_then([&name](const QList<SettingValue> &all) {
        return findSetting(name).map(
            [&all](const SettingSpec *spec) { return all.at(spec - settingSpecs().constData()); });
    });
}

Task<Saved> SettingsOperations::change(const SettingChanges &changes, QObject *context) const
{
    const bool movesListener = changes.contains(u"host"_s) || changes.contains(u"port"_s);
    const auto write = [changes,
                        journal = m_backend.paths().journalFile](const SettingsStore &store) {
        return store.save(changes).map([&] { noteGuardSettings(journal, store, {}, changes); });
    };
    return m_backend.save(write, context,
                          movesListener ? Backend::Address::Changed : Backend::Address::Unchanged);
}

Task<Saved> SettingsOperations::changeAndWait(const QString &name,
                                              const std::optional<QString> &text,
                                              QObject *context) const
{
    const Result<SettingValue> setting = value(name);
    if (!setting)
        return failed<Saved>(setting.error());
    if (const Result<> valid = text ? setting->spec->check(*text, name) : Result<>(); !valid)
        return failed<Saved>(valid.error());
    const QString key = setting->spec->key;
    Host *host = m_backend.host();
    return andThen(change({{key, text}}, context), [=](const Saved &saved) {
        if (saved.notApplied || !host || key != tokenStorageKey)
            return finished<Result<Saved>>(saved);
        return host->token().whenSettled(context).then([](const TokenStatus &token) {
            return Result<Saved>(token.problem.isEmpty()
                                     ? Saved()
                                     : Saved{{{bridge::ErrorCode::Keychain, token.problem}}});
        });
    });
}

Task<Saved> SettingsOperations::keepTokenInFile(QObject *context) const
{
    ignoreOverride(tokenStorageKey);
    return change({{tokenStorageKey, u"file"_s}}, context);
}

void SettingsOperations::ignoreOverride(const QString &key) const
{
    if (Host *host = m_backend.host())
        host->store().ignoreOverride(key);
}

} // namespace app
