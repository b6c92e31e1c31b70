#include "app/settings/settings_text.h"

#include "app/platform/files.h"
#include "app/settings/settings_store.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using bridge::Failure;
using bridge::Result;

namespace app::settings_text {
namespace {

Failure faultAt(const ConfigText &document, const ConfigText::Path &path, const bridge::Text &what)
{
    return bridge::failure(
        bridge::ErrorCode::InvalidSettings,
        SettingsStore::trText("line %1: %2").arg(QString::number(document.lineOf(path)), what));
}

Result<> checkIsTable(const ConfigText &document, const ConfigText::Path &path)
{
    if (const QJsonValue table = document.get(path); table.isUndefined() || table.isObject())
        return {};
    return faultAt(document, path,
                   SettingsStore::trText("%1 must be a table").arg(path.join(u'.')));
}

Result<> checkVariables(const ConfigText &document, const QString &caseName)
{
    const ConfigText::Path path = variablesPath(caseName);
    const QJsonValue table = document.get(path);
    for (const QString &name : table.toObject().keys()) {
        if (name.isEmpty() || name.contains(u'=') || table[name].isObject()
            || (name + table[name].toString()).contains(QChar::Null))
            return faultAt(document, path + QStringList{name},
                           SettingsStore::trText("not a valid environment variable"));
    }
    return checkIsTable(document, path);
}

Result<> checkCase(const ConfigText &document, const QString &name)
{
    if (const Result<> valid = CaseSettings::checkName(name); !valid)
        return faultAt(document, {casesTable, name}, valid.error());
    return checkIsTable(document, {casesTable, name}).and_then([&] {
        return checkVariables(document, name);
    });
}

} // namespace

QString settingText(const QJsonValue &value, SettingSpec::Type type)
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

Result<> setVersioned(ConfigText &document, const ConfigText::Path &path, const QJsonValue &value)
{
    return document.set({versionKey}, formatVersion).and_then([&] {
        return document.set(path, value);
    });
}

ConfigText::Path variablesPath(const QString &caseName)
{
    return caseName.isEmpty() ? ConfigText::Path{environmentTable}
                              : ConfigText::Path{casesTable, caseName, environmentTable};
}

QMap<QString, QString> variablesIn(const ConfigText &document, const QString &caseName)
{
    QMap<QString, QString> variables;
    const QJsonObject table = document.get(variablesPath(caseName)).toObject();
    for (auto variable = table.begin(); variable != table.end(); ++variable)
        variables.insert(variable.key(), settingText(variable.value()));
    return variables;
}

Result<> setVariables(ConfigText &document, const QMap<QString, std::optional<QString>> &variables,
                      const QString &caseName)
{
    Result<> done;
    for (auto variable = variables.begin(); done && variable != variables.end(); ++variable) {
        const ConfigText::Path path = variablesPath(caseName) << variable.key();
        const std::optional<QString> &value = variable.value();
        done = value ? setVersioned(document, path, stablePath(*value)) : document.remove(path);
    }
    return done;
}

ConfigText::Path rulesPath(const QString &caseName)
{
    return caseName.isEmpty() ? ConfigText::Path{rulesTable}
                              : ConfigText::Path{casesTable, caseName, rulesTable};
}

QStringList unknownKeysIn(const ConfigText &document)
{
    QStringList keys = document.get({}).toObject().keys();
    for (const QLatin1StringView known :
         {versionKey, environmentTable, casesTable, caseInUseKey, rulesTable})
        keys.removeOne(known);
    for (const SettingSpec &spec : settingSpecs())
        keys.removeOne(spec.key);
    return keys;
}

Result<> requireCase(const ConfigText &document, const QString &name)
{
    return document.get({casesTable, name}).isObject() ? Result<>()
                                                       : bridge::failure(noSuchCase(name));
}

Result<> checkShape(const ConfigText &document)
{
    if (const QJsonValue version = document.get({versionKey});
        !version.isUndefined() && settingText(version).toInt() != formatVersion)
        return faultAt(document, {versionKey},
                       SettingsStore::trText("this REA Bridge reads format version %1, not %2")
                           .arg(QString::number(formatVersion), settingText(version)));
    Result<> shape =
        checkVariables(document, {}).and_then([&] { return checkIsTable(document, {casesTable}); });
    for (const QString &name : document.get({casesTable}).toObject().keys())
        shape = shape.and_then([&] { return checkCase(document, name); });
    return shape;
}

} // namespace app::settings_text
