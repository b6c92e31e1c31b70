#include "app/control/case_json.h"

#include "app/control/json_mapping.h"

using namespace Qt::StringLiterals;

namespace app::control {

QJsonObject toJson(const CaseReport &report)
{
    const CaseSettings &settings = report.settings;
    QJsonArray sessions;
    for (const bridge::SessionInfo &session : report.sessions)
        sessions.append(QJsonObject{{u"id"_s, session.id},
                                    {u"client"_s, session.client.name},
                                    {u"state"_s, nameOf(session.state)}});
    QJsonArray evidence;
    for (const auto &[file, isRestored] : report.evidence)
        evidence.append(QJsonObject{{u"file"_s, file.path},
                                    {u"bytes"_s, file.bytes},
                                    {u"saved"_s, file.savedAt.toUTC().toString(Qt::ISODateWithMs)},
                                    {u"restored"_s, isRestored}});
    QJsonObject added;
    for (const auto &[name, value] : report.additions.variables.asKeyValueRange())
        added.insert(name, value);
    QJsonObject rules;
    for (const auto &[name, verdict] : settings.guard.rules.asKeyValueRange())
        rules.insert(name, nameOf(verdict));
    QJsonObject ruleNotes;
    for (const RuleRow &row : settings.rules.rowsInForce()) {
        if (!row.note.isEmpty())
            ruleNotes.insert(row.name, row.note.english());
    }
    const SavedTarget target = report.target.value_or(SavedTarget());
    return {{u"name"_s, settings.name},
            {caseFolderKey, settings.folder},
            {parkSecondsKey, static_cast<qint64>(settings.parkTime.count())},
            {rescueSecondsKey, static_cast<qint64>(settings.rescueAfter.count())},
            {checkpointsKey, settings.hasCheckpoints},
            {journalKey, settings.keepsJournal},
            {sandboxKey, nameOf(settings.guard.sandbox)},
            {sandboxReadKey, QJsonArray::fromStringList(settings.guard.sandboxRead)},
            {memoryLimitKey, settings.guard.memoryLimitMib},
            {u"rules"_s, rules},
            {u"rule_notes"_s, ruleNotes},
            {hasTokenKey, settings.hasToken},
            {u"in_use"_s, report.isInUse},
            {u"url"_s, json::write(report.url)},
            {u"problem"_s, json::write(report.problem.english())},
            {u"variables"_s, QJsonArray::fromStringList(settings.variables.keys())},
            {u"added_variables"_s, added},
            {u"why_no_checkpoints"_s, json::write(report.additions.whyNoCheckpoints.english())},
            {u"target"_s, json::write(target.path)},
            {u"target_sha256"_s, json::write(target.hash)},
            {u"evidence_folder"_s, report.evidenceFolder},
            {u"evidence"_s, evidence},
            {u"sessions"_s, sessions}};
}

QJsonArray toJson(const QList<CaseReport> &reports)
{
    QJsonArray rows;
    for (const CaseReport &report : reports)
        rows.append(toJson(report));
    return rows;
}

} // namespace app::control
