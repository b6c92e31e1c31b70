// The part of SettingsStore that reads and saves rules.

#include "app/settings/settings_store.h"
#include "app/settings/settings_text.h"
#include "app/settings/stray_keys.h"

#include <QJsonObject>

using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;
using bridge::Rules;
using namespace app::settings_text;

namespace app {

Result<Rules> SettingsStore::globalRules() const
{
    return read().and_then([this](const Document &document) { return globalRulesIn(*document); });
}

Result<Rules> SettingsStore::globalRulesIn(const ConfigText &document) const
{
    if (const auto stray = stray_keys::atTop(document.get({}).toObject(), unknownKeysIn(document)))
        return failure(ErrorCode::InvalidSettings, faultAt(document, stray->path, stray->problem));
    return rulesIn(document, {});
}

Result<Rules> SettingsStore::rulesIn(const ConfigText &document, const QString &caseName) const
{
    const ConfigText::Path path = rulesPath(caseName);
    const QJsonValue table = document.get(path);
    if (!table.isUndefined() && !table.isObject())
        return failure(ErrorCode::InvalidSettings,
                       faultAt(document, path, trText("%1 must be a table").arg(path.join(u'.'))));
    Rules all;
    for (const QString &name : table.toObject().keys()) {
        const Result<bridge::Verdict> verdict = GuardSettings::checkRuleName(name).and_then(
            [&] { return GuardSettings::parseVerdict(settingText(table[name])); });
        if (!verdict)
            return failure(ErrorCode::InvalidSettings,
                           faultAt(document, path + QStringList{name}, verdict.error()));
        all.insert(name, *verdict);
    }
    return all;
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

} // namespace app
