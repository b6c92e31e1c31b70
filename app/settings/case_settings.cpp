#include "app/settings/case_settings.h"

#include "app/platform/files.h"
#include "app/settings/settings.h"
#include "bridge/base/folders.h"
#include "bridge/base/this_os.h"

#include <QDir>
#include <QRegularExpression>

using namespace Qt::StringLiterals;
using bridge::Error;
using bridge::ErrorCode;
using bridge::failure;
using bridge::Text;

namespace app {
namespace {

CaseKey secondsKey(const QString &key, int fallback, int most,
                   std::chrono::seconds CaseSettings::*member)
{
    return {key, SettingSpec::Type::Integer, QString::number(fallback),
            CaseSettings::trText("a whole number from 0 to %1").arg(QString::number(most)),
            [most, member](const QString &text, CaseSettings &settings) {
                bool isNumber = false;
                const int value = text.toInt(&isNumber);
                settings.*member = std::chrono::seconds(value);
                return isNumber && value >= 0 && value <= most;
            }};
}

CaseKey switchKey(const QString &key, bool fallback, bool CaseSettings::*member)
{
    return {key, SettingSpec::Type::Boolean, fallback ? u"true"_s : u"false"_s,
            CaseSettings::trText("true or false"),
            [member](const QString &text, CaseSettings &settings) {
                const QString word = text.trimmed().toLower();
                settings.*member = word == u"true";
                return word == u"true" || word == u"false";
            }};
}

/// Makes a case's key from the global setting of the same name.
CaseKey guardKey(const QString &key)
{
    const SettingSpec *spec = findSetting(key).value();
    return {key, spec->type, QString(), spec->valid,
            [spec](const QString &text, CaseSettings &settings) {
                Settings changed{.guard = settings.guard};
                if (!spec->apply(text, changed))
                    return false;
                settings.guard = changed.guard;
                settings.ownGuardTexts.insert(spec->key, text);
                return true;
            }};
}

/// Doesn't look at the disk, because a case on a slow or missing drive must hold up no other.
bool applyCaseFolder(const QString &text, CaseSettings &settings)
{
    settings.folder = QDir::cleanPath(expandHome(text));
    return QDir::isAbsolutePath(settings.folder) && !text.contains(QChar::Null);
}

} // namespace

bridge::Result<> CaseSettings::checkName(const QString &name)
{
    static const QRegularExpression shape(uR"(\A[A-Za-z0-9][A-Za-z0-9._-]{0,63}\z)"_s);
    // Windows drops a dot from the end of a folder's name, and takes these names for devices.
    static const QRegularExpression unfit(uR"(\.\z|\A(con|prn|aux|nul|com\d|lpt\d)(\.|\z))"_s,
                                          QRegularExpression::CaseInsensitiveOption);
    if (bridge::isWindows && name.contains(unfit))
        return failure(
            ErrorCode::InvalidArgument,
            trText("Windows can't give a folder the name \"%1\". Choose another for the case.")
                .arg(name.left(200)));
    if (name.contains(shape))
        return {};
    return failure(ErrorCode::InvalidArgument,
                   trText("A case's name has up to 64 letters, digits, dots, underscores and "
                          "hyphens, and starts with a letter or digit; got \"%1\".")
                       .arg(name.left(200)));
}

QString CaseSettings::nameFor(const QString &folder, const QStringList &taken)
{
    static const QRegularExpression accents(uR"(\p{Mn})"_s);
    static const QRegularExpression unfit(u"[^A-Za-z0-9._-]+"_s);
    static const QRegularExpression unfitEnds(u"^[._-]+|[.-]+$"_s);
    QString stem = QDir(folder).dirName().normalized(QString::NormalizationForm_KD).remove(accents);
    stem = stem.replace(unfit, u"-"_s).remove(unfitEnds).left(52).remove(unfitEnds);
    if (!checkName(stem))
        stem = stem.isEmpty() ? u"case"_s : u"case-"_s + stem;
    QString name = stem;
    for (int number = 2; taken.contains(name, Qt::CaseInsensitive); ++number)
        name = u"%1-%2"_s.arg(stem).arg(number);
    return name;
}

bridge::Result<CaseSettings> Cases::find(const QString &name) const
{
    if (!byName.contains(name))
        return failure(noSuchCase(name));
    return byName.value(name);
}

QList<RuleRow> Cases::globalRows(const bridge::Rules &global) const
{
    QList<RuleRow> rows;
    for (const auto &[name, verdict] : global.asKeyValueRange()) {
        QList<bridge::Text> notes{CaseRules::noteAmong(global, name)};
        for (const CaseSettings &each : byName)
            notes << each.rules.noteOnGlobal(name);
        rows.append({name, verdict, {}, bridge::Text::join(notes)});
    }
    return rows;
}

bridge::Result<> Cases::checkFolderIsFree(const QString &realFolder, const QString &name) const
{
    for (const CaseSettings &other : byName) {
        if (other.name != name && !other.folder.isEmpty()
            && bridge::isSamePath(realPath(other.folder), realFolder))
            return failure(ErrorCode::InvalidArgument,
                           CaseSettings::trText("%1 is the folder of the case \"%2\" already.")
                               .arg(realFolder, other.name));
    }
    return {};
}

bridge::Result<> CaseKey::check(const QString &text) const
{
    CaseSettings scratch;
    if (apply(text, scratch))
        return {};
    return failure(
        ErrorCode::InvalidArgument,
        CaseSettings::trText("%1 must be %2; got \"%3\".").arg(key, valid, text.left(200)));
}

bool CaseKey::inheritsGlobal() const
{
    return std::find(guardKeys.begin(), guardKeys.end(), key) != guardKeys.end();
}

const QList<CaseKey> &caseKeys()
{
    constexpr int day = 24 * 60 * 60;
    static const QList<CaseKey> keys{
        {caseFolderKey, SettingSpec::Type::Folder, QString(),
         CaseSettings::trText("a folder's full path"), applyCaseFolder},
        secondsKey(parkSecondsKey, 14400, 21 * day, &CaseSettings::parkTime),
        secondsKey(rescueSecondsKey, 20, day, &CaseSettings::rescueAfter),
        switchKey(checkpointsKey, false, &CaseSettings::hasCheckpoints),
        switchKey(journalKey, true, &CaseSettings::keepsJournal),
        switchKey(resultsKey, true, &CaseSettings::wantsResults),
        switchKey(reuseKey, true, &CaseSettings::wantsReuse),
        switchKey(agentToolsKey, true, &CaseSettings::hasAgentTools),
        guardKey(sandboxKey),
        guardKey(sandboxReadKey),
        guardKey(memoryLimitKey)};
    return keys;
}

bridge::Result<const CaseKey *> findCaseKey(const QString &key)
{
    QStringList names;
    for (const CaseKey &each : caseKeys()) {
        if (each.key == key)
            return &each;
        names.append(each.key);
    }
    return failure(ErrorCode::InvalidArgument,
                   CaseSettings::trText("A case has no key \"%1\". Its keys are: %2.")
                       .arg(key.left(200), names.join(u", ")));
}

Text sharedFolderProblem(const QString &first, const QString &second, const QString &folder)
{
    return CaseSettings::trText("The cases \"%1\" and \"%2\" have the same folder, %3. Remove one, "
                                "or give it another folder.")
        .arg(first, second, folder);
}

Error noSuchCase(const QString &name)
{
    return {ErrorCode::InvalidArgument,
            CaseSettings::trText("There is no case \"%1\". See: rea-bridge case list")
                .arg(name.left(200))};
}

} // namespace app
