#include "app/rea/tools/call_roles.h"

#include "app/rea/versions.h"
#include "bridge/base/fixed_limits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QSet>

using namespace Qt::StringLiterals;
using bridge::Purpose;

namespace app::rea {
namespace {

QSet<QString> setOfWords(const QString &words)
{
    const QStringList list = words.split(u' ');
    return {list.begin(), list.end()};
}

} // namespace

QJsonObject argumentsOfCall(const bridge::Message &call)
{
    return QJsonDocument::fromJson(call.bytes)[u"params"][u"arguments"].toObject();
}

QString fileNamedBy(const bridge::Message &call)
{
    // A bundle of Evidence is no sample, and a path that adb is given may be on the phone.
    const bool namesOtherFiles = isAnsweredByEngine(call.name) || call.name.contains(u"evidence")
                                 || call.name.contains(u"adb");
    if (namesOtherFiles || call.bytes.size() > bridge::limits::smallMessage
        || !(call.bytes.contains(R"(path")") || call.bytes.contains(R"("executable")")))
        return {};
    const QJsonObject arguments = argumentsOfCall(call);
    for (const auto key :
         {u"path", u"input_path", u"application_path", u"executable_path", u"executable"}) {
        if (QString path = arguments[QStringView(key)].toString(); !path.isEmpty())
            return path;
    }
    return {};
}

Purpose purposeOf(const bridge::Message &request)
{
    if (request.method == u"resources/subscribe" || request.method == u"logging/setLevel")
        return Purpose::SetUp;
    if (request.method == u"resources/unsubscribe")
        return Purpose::Unsubscribe;
    const QString tool = request.isToolCall() ? request.name : QString();
    if (opensTarget(tool))
        return Purpose::Open;
    if (tool == u"close_binary") {
        const QJsonObject arguments = argumentsOfCall(request);
        return arguments[u"snapshot_path"].isString() || arguments[u"save_path"].isString()
                   ? Purpose::CloseInRea
                   : Purpose::Close;
    }
    if (tool == loaderTool || changesLimits(tool))
        return Purpose::SetUp;
    // This one may ask for a grant, which REA then gives to its whole connection.
    return tool == u"capture_process_scenario" ? Purpose::Private : Purpose::Query;
}

QJsonObject closingResult()
{
    const QJsonObject text{{u"type"_s, u"text"_s}, {u"text"_s, uR"({"result":null})"_s}};
    return {{u"content"_s, QJsonArray{text}},
            {u"structuredContent"_s, QJsonObject{{u"result"_s, QJsonValue()}}}};
}

bool isEdit(const QString &tool)
{
    static const QSet<QString> edits = setOfWords(
        u"annotate_native_function set_address_name set_addresses_names set_bookmark set_comment "
        u"set_inline_comment unset_bookmark"_s);
    return edits.contains(tool);
}

bool changesLimits(const QString &tool)
{
    return tool == u"update_analysis_settings";
}

bool isAnsweredByEngine(const QString &tool)
{
    static const QSet<QString> queries = setOfWords(
        u"address_name address_to_file_offset analyze_function analyze_swift_types "
        u"batch_decompile binary_overview comment current_address current_document "
        u"current_procedure find_xrefs_to_name get_call_graph get_navigation_context "
        u"get_objc_classes get_objc_protocols goto_address inline_comment "
        u"inspect_address_context inspect_native_api list_bookmarks list_documents list_names "
        u"list_procedures list_segments list_strings next_address prev_address "
        u"procedure_address procedure_assembly procedure_callees procedure_callers "
        u"procedure_info procedure_pseudo_code procedure_references read_bytes "
        u"read_function_instructions resolve_containing_procedure search_procedures "
        u"search_strings trace_call_path trace_feature xrefs"_s);
    return queries.contains(tool) || isEdit(tool);
}

bool mayNeedEngine(const bridge::Message &call)
{
    static const QSet<QString> others = setOfWords(
        u"binary_session discover_tools update_analysis_settings close_binary reset_investigation "
        u"inventory_artifact inspect_artifact extract_artifact inspect_macho inspect_signature "
        u"inspect_plist list_architectures demangle_swift"_s);
    static const QRegularExpression ownSubject(
        u"path$|evidence|^(session_id|left|right|source|executable|url)$"_s);
    const QString &tool = call.name;
    if (isAnsweredByEngine(tool) || tool == u"decompile_all")
        return true;
    if (others.contains(tool) || tool.contains(u"evidence") || tool.contains(u"unknown")
        || call.bytes.size() > bridge::limits::smallMessage)
        return false;
    // A needless import costs minutes, but an answer without the analyst's names is wrong. So a
    // tool that isn't listed needs the engine unless its call names a subject of its own.
    return argumentsOfCall(call).keys().filter(ownSubject).isEmpty();
}

bool onlyReads(const QString &tool)
{
    static const QSet<QString> readers =
        setOfWords(u"find_code_for_string inspect_native_api trace_call_path trace_feature"_s);
    return readers.contains(tool);
}

QStringList engineProbes()
{
    return {u"list_documents"_s, u"list_segments"_s, u"binary_overview"_s};
}

QStringList handlesNamedBy(const bridge::Message &request)
{
    // The engine's answer is always about the chat's own sample, whatever text the call holds.
    if (isAnsweredByEngine(request.name) || handlesIn(request.bytes).isEmpty())
        return {};
    const QJsonObject params = QJsonDocument::fromJson(request.bytes)[u"params"].toObject();
    const QJsonObject named = request.isToolCall() ? params[u"arguments"].toObject() : params;
    QStringList found;
    for (auto each = named.begin(); each != named.end(); ++each) {
        const QString value = each->toString();
        const QJsonDocument member(QJsonObject{{each.key(), value}});
        if (handlesIn(member.toJson(QJsonDocument::Compact)).contains(value))
            found.append(value);
    }
    return found;
}

QStringList handlesIn(QByteArrayView message)
{
    static const QRegularExpression handle(
        uR"re("(?:session_id|capture_id|bundle_digest)\\?"\s*:\s*\\?"([^"\\]{1,200}))re"
        uR"re(|(rea://(?:evidence-bundle|workspace|reconstruction-coverage|web-[a-z]+)/[^"\\\s]{1,300}))re"_s);
    static constexpr std::array signs{"session_id", "capture_id", "bundle", "rea://w", "rea://r"};
    constexpr qsizetype most = bridge::limits::smallMessage;
    if (message.size() > 2 * most)
        return handlesIn(message.first(most)) + handlesIn(message.last(most));
    QStringList found;
    if (std::none_of(signs.begin(), signs.end(),
                     [message](const char *sign) { return message.contains(sign); }))
        return found;
    for (const QRegularExpressionMatch &match : handle.globalMatch(QString::fromUtf8(message)))
        found.append(match.captured(match.lastCapturedIndex()));
    found.removeDuplicates();
    return found;
}

bool startsSession(const QString &tool)
{
    return tool.startsWith(u"start_");
}

bool endsSession(const QString &tool)
{
    return tool.startsWith(u"close_") || tool.startsWith(u"stop_");
}

} // namespace app::rea
