// The part of SettingsStore that reads and saves cases.

#include "app/settings/settings_store.h"
#include "app/settings/settings_text.h"

#include <QJsonObject>

using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {

using namespace settings_text;

Result<Cases> SettingsStore::cases() const
{
    return read().map([this](const Document &document) { return casesIn(*document); });
}

Cases SettingsStore::casesIn(const ConfigText &document) const
{
    Cases all;
    for (const QString &name : document.get({casesTable}).toObject().keys()) {
        CaseSettings settings{.name = name, .variables = variablesIn(document, name)};
        for (const CaseKey &key : caseKeys()) {
            const QJsonValue stored = document.get({casesTable, name, key.key});
            const QString text = stored.isUndefined() ? key.fallback : settingText(stored);
            if (key.apply(text, settings))
                continue;
            key.apply(key.fallback, settings);
            const int line =
                document.lineOf(stored.isUndefined() ? ConfigText::Path{casesTable, name}
                                                     : ConfigText::Path{casesTable, name, key.key});
            settings.problem = trText("%1, line %2: %3")
                                   .arg(m_file, QString::number(line), key.check(text).error());
        }
        all.byName.insert(name, settings);
    }
    if (const QString inUse = document.get({caseInUseKey}).toString(); all.byName.contains(inUse))
        all.inUse = inUse;
    return all;
}

Result<> SettingsStore::requireCase(const ConfigText &document, const QString &name)
{
    return document.get({casesTable, name}).isObject() ? Result<>() : failure(noSuchCase(name));
}

Result<> SettingsStore::addCase(const QString &name, const QString &folder) const
{
    return edit([&](ConfigText &document) -> Result<> {
        // Some systems would give two names that differ only in their capitals the same folder.
        for (const QString &taken : document.get({casesTable}).toObject().keys()) {
            if (taken.compare(name, Qt::CaseInsensitive) == 0)
                return failure(ErrorCode::InvalidArgument,
                               trText("There is a case \"%1\" already.").arg(taken));
        }
        return CaseSettings::checkName(name).and_then([&] {
            return setVersioned(document, {casesTable, name}, QJsonObject{{caseFolderKey, folder}});
        });
    });
}

Result<> SettingsStore::saveCase(const QString &name,
                                 const QMap<QString, std::optional<QString>> &changes) const
{
    return edit([&](ConfigText &document) {
        Result<> done = requireCase(document, name);
        for (auto change = changes.begin(); done && change != changes.end(); ++change) {
            done = findCaseKey(change.key()).and_then([&](const CaseKey *key) {
                const ConfigText::Path path{casesTable, name, key->key};
                const std::optional<QString> &text = change.value();
                return key->check(text.value_or(key->fallback)).and_then([&] {
                    return text ? setVersioned(document, path, storedValue(*text, key->type))
                                : document.remove(path);
                });
            });
        }
        return done;
    });
}

Result<> SettingsStore::removeCase(const QString &name) const
{
    return edit([&name](ConfigText &document) {
        return requireCase(document, name)
            .and_then([&] {
                return document.remove({casesTable, name});
            })
            .and_then([&] {
                return document.get({caseInUseKey}) == name ? document.remove({caseInUseKey})
                                                            : Result<>();
            });
    });
}

Result<> SettingsStore::useCase(const QString &name) const
{
    return edit([&name](ConfigText &document) {
        if (name.isEmpty())
            return document.remove({caseInUseKey});
        return requireCase(document, name).and_then([&] {
            return setVersioned(document, {caseInUseKey}, name);
        });
    });
}

} // namespace app
