#include "app/settings/case_store.h"

#include "app/platform/files.h"
#include "app/settings/case_reader.h"
#include "app/settings/settings_text.h"

#include <QDir>
#include <QJsonObject>

using bridge::ErrorCode;
using bridge::failure;
using bridge::Result;

namespace app {

using namespace settings_text;

Result<> CaseStore::checkFree(const QString &name, const QStringList &taken)
{
    // Some systems would give two names that differ only in their capitals the same folder.
    for (const QString &each : taken) {
        if (each.compare(name, Qt::CaseInsensitive) == 0)
            return failure(ErrorCode::InvalidArgument,
                           SettingsStore::trText("There is a case \"%1\" already.").arg(each));
    }
    return {};
}

Result<> CaseStore::add(const QString &name, const QString &folder) const
{
    return m_store.edit([&](ConfigText &document) {
        return checkFree(name, document.get({casesTable}).toObject().keys())
            .and_then([&] { return CaseSettings::checkName(name); })
            .and_then([&] { return setFolder(document, name, folder); })
            .and_then([&] {
                return document.set(rulesPath(name) << runClass, nameOf(bridge::Verdict::Ask));
            });
    });
}

Result<> CaseStore::save(const QString &name, const QMap<QString, std::optional<QString>> &changes,
                         const QMap<QString, std::optional<QString>> &variables) const
{
    return edit(name, [&](ConfigText &document) {
        Result<> done = setVariables(document, variables, name);
        for (auto change = changes.begin(); done && change != changes.end(); ++change) {
            done = findCaseKey(change.key()).and_then([&](const CaseKey *key) {
                const ConfigText::Path path{casesTable, name, key->key};
                const std::optional<QString> &text = change.value();
                if (text && key->key == caseFolderKey)
                    return setFolder(document, name, *text);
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

Result<> CaseStore::remove(const QString &name) const
{
    return edit(name, [&name](ConfigText &document) {
        return document.remove({casesTable, name}).and_then([&] {
            return document.get({caseInUseKey}) == name ? document.remove({caseInUseKey})
                                                        : Result<>();
        });
    });
}

Result<> CaseStore::use(const QString &name) const
{
    if (name.isEmpty())
        return m_store.edit([](ConfigText &document) { return document.remove({caseInUseKey}); });
    return edit(name, [&name](ConfigText &document) {
        return setVersioned(document, {caseInUseKey}, name);
    });
}

Result<> CaseStore::noteHasToken(const QString &name) const
{
    return edit(name, [&name](ConfigText &document) {
        return setVersioned(document, {casesTable, name, hasTokenKey}, true);
    });
}

Result<> CaseStore::edit(const QString &name, const SettingsStore::Change &change) const
{
    return m_store.edit([&](ConfigText &document) {
        return requireCase(document, name).and_then([&] { return change(document); });
    });
}

Result<> CaseStore::setFolder(ConfigText &document, const QString &name, const QString &typed) const
{
    const QString real = QDir::cleanPath(realPath(typed));
    const QString clean = QDir::cleanPath(typed);
    const ConfigText::Path table{casesTable, name};
    const ConfigText::Path typedPath{casesTable, name, typedFolderKey};
    return CaseReader(document, m_store.file())
        .cases({})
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

} // namespace app
