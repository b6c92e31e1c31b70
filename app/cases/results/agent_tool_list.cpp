#include "app/cases/results/agent_tool_list.h"

using namespace Qt::StringLiterals;

namespace app::agent_tools {
namespace {

QJsonObject field(const QString &type, const QString &description)
{
    return {{u"type"_s, type}, {u"description"_s, description}};
}

QJsonObject listOf(const QString &itemType, const QString &description)
{
    QJsonObject list = field(u"array"_s, description);
    list.insert(u"items"_s, QJsonObject{{u"type"_s, itemType}});
    return list;
}

QJsonObject describe(QLatin1StringView name, const QString &description, const QJsonObject &fields,
                     const QJsonArray &required)
{
    const bool isReadOnly = name != note && name != query;
    return {{u"name"_s, name},
            {u"description"_s, description},
            {u"inputSchema"_s, QJsonObject{{u"type"_s, u"object"_s},
                                           {u"properties"_s, fields},
                                           {u"required"_s, required}}},
            {u"annotations"_s, QJsonObject{{u"readOnlyHint"_s, isReadOnly},
                                           {u"idempotentHint"_s, name != note},
                                           {u"destructiveHint"_s, false},
                                           {u"openWorldHint"_s, false}}}};
}

QJsonValue schemaOf(const QString &tool)
{
    for (const QJsonValue each : descriptions()) {
        if (each[u"name"] == tool)
            return each[u"inputSchema"];
    }
    return QJsonValue::Undefined;
}

bool fits(const QJsonValue &value, const QJsonValue &schema)
{
    const QString type = schema[u"type"].toString();
    if (type == u"array") {
        const QJsonArray items = value.toArray();
        return value.isArray()
               && std::all_of(items.begin(), items.end(), [&schema](const QJsonValue &item) {
                      return fits(item, schema[u"items"]);
                  });
    }
    if (type == u"integer")
        return value.toInteger(-1) >= 0;
    return type == u"string" ? value.isString() : value.isObject();
}

QString wordsFor(const QJsonValue &schema)
{
    const QString type = schema[u"type"].toString();
    if (type == u"array")
        return u"an array, and each of its items "_s + wordsFor(schema[u"items"]);
    if (type == u"integer")
        return u"a whole number that isn't negative"_s;
    return type == u"string" ? u"a string"_s : u"an object"_s;
}

bridge::Failure wrongArguments(const QString &why)
{
    return bridge::failure(bridge::ErrorCode::InvalidArgument, why);
}

} // namespace

const QJsonArray &descriptions()
{
    const auto goingOn = [](const QString &from) {
        return field(u"integer"_s, from + u" of the last answer, to go on"_s);
    };
    const auto sample = [] { return field(u"string"_s, u"A sample's path or SHA-256"_s); };
    static const QJsonArray tools{
        describe(
            overview,
            u"Call this first in a new chat. Gives your current sample, the case's other samples "
            u"and "
            "what was done to each, the notes of earlier chats and of the user, and Evidence ids."_s,
            {{u"offset"_s, goingOn(u"next_offset"_s)}}, {}),
        describe(search,
                 u"Finds exact text, ignoring case, in all earlier results and notes of this case: "
                 u"code, "
                 "strings, names, addresses. Use it before you analyse again, or to get a result's "
                 "id. It "
                 "doesn't look in the sample itself."_s,
                 {{u"text"_s, field(u"string"_s, u"The text, not a pattern"_s)},
                  {u"sample"_s, sample()},
                  {u"before"_s, goingOn(u"next_before"_s)}},
                 {u"text"_s}),
        describe(
            result,
            u"Reads an earlier result or a note in full, a page at a time, without starting an engine."_s,
            {{u"id"_s, field(u"integer"_s, u"From case_search, case_overview or a note's cites"_s)},
             {u"offset"_s, goingOn(u"next_offset"_s)},
             {u"find"_s, field(u"string"_s, u"Start at the next place with this text"_s)}},
            {u"id"_s}),
        describe(
            note,
            u"Records a finding for the user and for later chats. Call it for each conclusion "
            u"that you "
            "reach, and cite what supports it. You can't edit or remove a note."_s,
            {{u"text"_s, field(u"string"_s, u"What you found, and where"_s)},
             {u"cites"_s, listOf(u"integer"_s, u"Result ids, as case_search gives them"_s)},
             {u"evidence_ids"_s,
              listOf(u"string"_s, u"Cites the results with these evidence_id values"_s)},
             {u"sample"_s,
              field(
                  u"string"_s,
                  u"The path or SHA-256 of the sample that it is about, if that isn't the cited or the current one"_s)}},
            {u"text"_s}),
        describe(
            query,
            u"Calls an analysis tool on another sample, and leaves the current one "
            u"open. Use it "
            "in place of open_binary to compare samples, and always if you are a sub-agent. It refuses tools that edit, run programs, use the network or write files."_s,
            {{u"sample"_s, sample()},
             {u"tool"_s, field(u"string"_s, u"Such as procedure_pseudo_code"_s)},
             {u"arguments"_s, field(u"object"_s, u"That tool's arguments"_s)}},
            {u"sample"_s, u"tool"_s})};
    return tools;
}

bool has(const QString &tool)
{
    return tool.startsWith(u"case_") && schemaOf(tool).isObject();
}

QString instruction()
{
    return u"You are working in a case that keeps earlier chats' results and notes: start with "
           "case_overview, try case_search before analysing again, and record each finding with case_note."_s;
}

bridge::Result<> checkArguments(const QString &tool, const QJsonValue &arguments)
{
    const QJsonValue schema = schemaOf(tool);
    const QJsonObject fields = schema[u"properties"].toObject();
    const QJsonObject given = arguments.toObject();
    for (const QString &name : given.keys()) {
        const QJsonValue wanted = fields[name];
        if (!wanted.isObject())
            return wrongArguments(u"%1 has no argument \"%2\". It takes: %3."_s.arg(
                tool, name.left(100), fields.keys().join(u", ")));
        // Some clients fill in null for what the model has left out.
        if (!given[name].isNull() && !fits(given[name], wanted))
            return wrongArguments(u"The argument \"%1\" must be %2."_s.arg(name, wordsFor(wanted)));
    }
    for (const QJsonValue name : schema[u"required"].toArray()) {
        if (const QJsonValue value = given[name.toString()]; value.isUndefined() || value.isNull())
            return wrongArguments(u"%1 needs the argument \"%2\"."_s.arg(tool, name.toString()));
    }
    return {};
}

} // namespace app::agent_tools
