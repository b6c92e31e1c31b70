// The part of SettingsStore that reads and saves cases.

#include "app/platform/files.h"
#include "app/settings/settings_store.h"
#include "app/settings/settings_text.h"
#include "app/settings/stray_keys.h"
#include "bridge/base/this_os.h"

#include <QDir>
#include <QJsonObject>

using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {

using namespace settings_text;

namespace {

/// Gives a problem to each case that has another's folder, and notes which lie inside others.
void compareFolders(Cases &all)
{
    const auto keyOf = [](const QString &folder) {
        return bridge::isWindows ? folder.toLower() : folder;
    };
    QHash<QString, CaseSettings *> owners;
    for (CaseSettings &each : all.byName) {
        CaseSettings *&owner = owners[keyOf(each.folder)];
        if (!owner)
            owner = &each;
        for (CaseSettings *sharer : {owner, &each}) {
            if (owner != &each && sharer->problem.isEmpty())
                sharer->problem = sharedFolderProblem(owner->name, each.name, each.folder);
        }
    }
    for (CaseSettings &each : all.byName) {
        QString above = each.folder.section(u'/', 0, -2);
        while (!above.isEmpty() && !owners.contains(keyOf(above)))
            above = above.section(u'/', 0, -2);
        each.outerFolder = above;
    }
}

} // namespace

Result<Cases> SettingsStore::cases() const
{
    return read().map([this](const Document &document) { return casesIn(*document); });
}

Cases SettingsStore::casesIn(const ConfigText &document) const
{
    // A bad global value is reported by `load`, and keeps the host from applying any settings.
    const Result<bridge::Rules> globalRules = globalRulesIn(document);
    Settings global{.guard = {.rules = globalRules.value_or(bridge::Rules())}};
    for (const QLatin1StringView key : guardKeys) {
        const SettingSpec &spec = *findSetting(key).value();
        spec.apply(valueOf(spec, document).text, global);
    }
    Cases all;
    for (const QString &name : document.get({casesTable}).toObject().keys())
        all.byName.insert(name, caseIn(document, name, global.guard));
    compareFolders(all);
    for (CaseSettings &each : all.byName) {
        if (!globalRules)
            each.problem = globalRules.error();
        // The case's live sessions go on, and a slip must not free them from any rule.
        if (!each.problem.isEmpty())
            each.guard.rules = {{QString(bridge::everyTool), bridge::Verdict::Deny}};
    }
    const QString inUse = document.get({caseInUseKey}).toString();
    (all.byName.contains(inUse) ? all.inUse : all.unknownInUse) = inUse;
    return all;
}

CaseSettings SettingsStore::caseIn(const ConfigText &document, const QString &name,
                                   const GuardSettings &global) const
{
    CaseSettings settings{.name = name,
                          .typedFolder =
                              document.get({casesTable, name, typedFolderKey}).toString(),
                          .variables = variablesIn(document, name),
                          .guard = global,
                          .hasToken = document.get({casesTable, name, hasTokenKey}).toBool()};
    for (const CaseKey &key : caseKeys()) {
        const ConfigText::Path path{casesTable, name, key.key};
        const QJsonValue stored = document.get(path);
        const QString text = stored.isUndefined() ? key.fallback : settingText(stored);
        if ((stored.isUndefined() && key.inheritsGlobal()) || key.apply(text, settings))
            continue;
        key.apply(key.fallback, settings);
        settings.problem =
            faultAt(document, stored.isUndefined() ? path.first(2) : path, key.check(text).error());
    }
    const Result<bridge::Rules> own = rulesIn(document, name);
    settings.rules = {name, global.rules, own.value_or(bridge::Rules())};
    settings.guard.rules = settings.rules.merged();
    if (!own)
        settings.problem = own.error();

    const QJsonObject table = document.get({casesTable, name}).toObject();
    if (const auto stray = stray_keys::inCase(table))
        settings.problem =
            faultAt(document, ConfigText::Path{casesTable, name} + stray->path, stray->problem);
    // Without a folder, the case's chats would land in no case and never hear of the problem.
    if (!table.contains(caseFolderKey))
        findCaseKey(caseFolderKey).value()->apply(stray_keys::likelyFolder(table), settings);
    return settings;
}

Result<> SettingsStore::requireCase(const ConfigText &document, const QString &name)
{
    return document.get({casesTable, name}).isObject() ? Result<>() : failure(noSuchCase(name));
}

Result<> SettingsStore::setCaseFolder(ConfigText &document, const QString &name,
                                      const QString &typed) const
{
    const QString real = QDir::cleanPath(realPath(typed));
    const QString clean = QDir::cleanPath(typed);
    const ConfigText::Path table{casesTable, name};
    const ConfigText::Path typedPath{casesTable, name, typedFolderKey};
    return casesIn(document)
        .checkFolderIsFree(real, name)
        .and_then([&] {
            return document.get(table).isObject()
                       ? setVersioned(document, {casesTable, name, caseFolderKey}, real)
                       : setVersioned(document, table, QJsonObject{{caseFolderKey, real}});
        })
        .and_then([&] {
            return clean == real || realPath(clean) != real ? document.remove(typedPath)
                                                            : document.set(typedPath, clean);
        });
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
        return CaseSettings::checkName(name)
            .and_then([&] { return setCaseFolder(document, name, folder); })
            .and_then([&] {
                return document.set(rulesPath(name) << runClass, nameOf(bridge::Verdict::Ask));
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
                if (text && key->key == caseFolderKey)
                    return setCaseFolder(document, name, *text);
                if (!text && key->inheritsGlobal())
                    return document.remove(path);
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

Result<> SettingsStore::noteCaseHasToken(const QString &name) const
{
    return edit([&name](ConfigText &document) {
        return requireCase(document, name).and_then([&] {
            return setVersioned(document, {casesTable, name, hasTokenKey}, true);
        });
    });
}

} // namespace app
