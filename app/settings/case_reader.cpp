#include "app/settings/case_reader.h"

#include "app/settings/settings_store.h"
#include "app/settings/settings_text.h"
#include "app/settings/stray_keys.h"
#include "bridge/base/this_os.h"

#include <QJsonObject>

using bridge::Result;
using bridge::Rules;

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

Result<Rules> CaseReader::globalRules() const
{
    if (const auto stray =
            stray_keys::atTop(m_document.get({}).toObject(), unknownKeysIn(m_document)))
        return faultAt(stray->path, stray->problem);
    return rulesOf({});
}

Result<Rules> CaseReader::rulesOf(const QString &caseName) const
{
    const ConfigText::Path path = rulesPath(caseName);
    const QJsonValue table = m_document.get(path);
    if (!table.isUndefined() && !table.isObject())
        return faultAt(path, SettingsStore::trText("%1 must be a table").arg(path.join(u'.')));
    Rules all;
    for (const QString &name : table.toObject().keys()) {
        const Result<bridge::Verdict> verdict = GuardSettings::checkRuleName(name).and_then(
            [&] { return GuardSettings::parseVerdict(settingText(table[name])); });
        if (!verdict)
            return faultAt(path + QStringList{name}, verdict.error());
        all.insert(name, *verdict);
    }
    return all;
}

Cases CaseReader::cases(GuardSettings global) const
{
    const Result<Rules> rules = globalRules();
    global.rules = rules.value_or(Rules());
    Cases all;
    for (const QString &name : m_document.get({casesTable}).toObject().keys())
        all.byName.insert(name, caseNamed(name, global));
    compareFolders(all);
    for (CaseSettings &each : all.byName) {
        if (!rules)
            each.problem = rules.error();
        // The case's live sessions go on, and a slip must not free them from any rule.
        if (!each.problem.isEmpty())
            each.guard.rules = {{QString(bridge::everyTool), bridge::Verdict::Deny}};
    }
    const QString inUse = m_document.get({caseInUseKey}).toString();
    (all.byName.contains(inUse) ? all.inUse : all.unknownInUse) = inUse;
    return all;
}

CaseSettings CaseReader::caseNamed(const QString &name, const GuardSettings &global) const
{
    CaseSettings settings{.name = name,
                          .typedFolder =
                              m_document.get({casesTable, name, typedFolderKey}).toString(),
                          .variables = variablesIn(m_document, name),
                          .guard = global,
                          .hasToken = m_document.get({casesTable, name, hasTokenKey}).toBool()};
    for (const CaseKey &key : caseKeys()) {
        const ConfigText::Path path{casesTable, name, key.key};
        const QJsonValue stored = m_document.get(path);
        const QString text = stored.isUndefined() ? key.fallback : settingText(stored);
        if ((stored.isUndefined() && key.inheritsGlobal()) || key.apply(text, settings))
            continue;
        key.apply(key.fallback, settings);
        settings.problem =
            faultAt(stored.isUndefined() ? path.first(2) : path, key.check(text).error()).value();
    }
    const Result<Rules> own = rulesOf(name);
    settings.rules = {name, global.rules, own.value_or(Rules())};
    settings.guard.rules = settings.rules.merged();
    if (!own)
        settings.problem = own.error();

    const QJsonObject table = m_document.get({casesTable, name}).toObject();
    if (const auto stray = stray_keys::inCase(table))
        settings.problem =
            faultAt(ConfigText::Path{casesTable, name} + stray->path, stray->problem).value();
    // Without a folder, the case's chats would land in no case and never hear of the problem.
    if (!table.contains(caseFolderKey))
        findCaseKey(caseFolderKey).value()->apply(stray_keys::likelyFolder(table), settings);
    return settings;
}

bridge::Failure CaseReader::faultAt(const ConfigText::Path &path, const bridge::Text &what) const
{
    return bridge::failure(bridge::ErrorCode::InvalidSettings,
                           SettingsStore::trText("%1, line %2: %3")
                               .arg(m_file, QString::number(m_document.lineOf(path)), what));
}

} // namespace app
