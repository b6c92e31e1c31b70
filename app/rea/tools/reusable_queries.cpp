#include "app/rea/tools/reusable_queries.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace app::rea {

const QStringList &reusableQueries()
{
    static const QStringList queries =
        u"address_name analyze_function batch_decompile binary_overview find_xrefs_to_name "
        u"get_call_graph list_names list_procedures list_segments list_strings procedure_address "
        u"procedure_assembly procedure_callees procedure_callers procedure_info "
        u"procedure_pseudo_code procedure_references read_function_instructions "
        u"resolve_containing_procedure search_procedures search_strings xrefs"_s.split(u' ');
    return queries;
}

bool onlyAnswers(const QJsonObject &arguments)
{
    // These arguments add an unknown, write a file, or name something in one REA's memory.
    static const QRegularExpression doesMore(u"approved|path$|^output|cursor|_id$"_s);
    return arguments.keys().filter(doesMore).isEmpty();
}

bool isWholeAnswer(QByteArrayView reply)
{
    static constexpr std::array signs{R"("status":"error")", R"("error":{)", R"(timed_out":true)"};
    return std::none_of(signs.begin(), signs.end(),
                        [reply](const char *sign) { return reply.contains(sign); });
}

QByteArray ghidraIn(const QJsonValue &binding)
{
    const QJsonValue engine = binding[u"provider"];
    const QJsonValue profile = binding[u"analysis_profile"][u"digest"];
    if (engine[u"id"] != "ghidra"_L1 || !engine[u"version"].isString() || !profile.isString())
        return {};
    return QJsonDocument(QJsonObject{{u"engine"_s, engine}, {u"profile"_s, profile}})
        .toJson(QJsonDocument::Compact);
}

std::optional<QStringList> ghidraVariablesIn(const bridge::Environment &environment)
{
    static const QRegularExpression bearsOnGhidra(u"^(REA|GHIDRA|_?JAVA|JDK)_"_s);
    static const QRegularExpression namesOwnFiles(
        u"^REA_GHIDRA_(PROJECT_PATH|SEED_FILE|CHECKPOINT_DIR)$"_s);
    QStringList found;
    for (const auto &[name, value] : environment.asKeyValueRange()) {
        if (name.contains(namesOwnFiles) && !value.isEmpty())
            return std::nullopt;
        if (name.contains(bearsOnGhidra))
            found.append(name + u'=' + value);
    }
    return found;
}

} // namespace app::rea
