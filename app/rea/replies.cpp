#include "app/rea/replies.h"

#include "bridge/protocol/json_outline.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace app::rea {

QJsonValue payloadOf(const QJsonValue &toolResult)
{
    if (QJsonValue structured = toolResult[u"structuredContent"]; structured.isObject())
        return structured;
    for (const QJsonValue item : toolResult[u"content"].toArray()) {
        if (const auto parsed = QJsonDocument::fromJson(item[u"text"].toString().toUtf8());
            parsed.isObject())
            return parsed.object();
    }
    return QJsonValue::Undefined;
}

bridge::ErrorCode codeOfRefusal(const QJsonValue &error)
{
    using bridge::ErrorCode;
    const QString code = error[u"code"].toString();
    const QJsonValue details = error[u"details"];
    const QString limit = details[u"limit"].toString();
    if (code == u"truncated")
        return limit == u"records" || limit == u"bytes" ? ErrorCode::ReaFull : ErrorCode::TooLarge;
    // REA 6 has this code for each of its many budgets, and advises a reset only for the one of its
    // Evidence.
    if (code == u"resource_constraint") {
        const QString advice =
            error[u"remediation"][u"action"].toString() + error[u"message"].toString();
        return details[u"resource"].toString() != u"transport"
                       && advice.contains(u"reset_investigation")
                   ? ErrorCode::ReaFull
                   : ErrorCode::TooLarge;
    }
    // REA never answers a call that was itself cancelled. Such an error comes to the calls that
    // waited for the same import.
    return code == u"cancelled"
                   || (code == u"execution_failure" && details[u"provider_id"].isString())
               ? ErrorCode::EngineFailed
               : ErrorCode::ReaRefused;
}

QString evidenceIdIn(QByteArray &reply)
{
    static constexpr auto keys =
        std::to_array<std::string_view>({"result", "structuredContent", "evidence_id"});
    const std::optional<bridge::JsonNode> root =
        reply.contains("evidence_id") ? bridge::outlineObject(reply, keys) : std::nullopt;
    if (!root)
        return {};
    const bridge::JsonNode &content = (*root)["result"]["structuredContent"];
    const bridge::JsonNode &own = content["evidence_id"];
    return (own.exists() ? own : content["result"]["evidence_id"]).text().left(200);
}

QString textOf(const QJsonValue &value)
{
    constexpr qsizetype longest = 4096;
    return value.isDouble() ? QString::number(value.toDouble(), 'g', 16)
                            : value.toString().left(longest);
}

QStringList textsOf(const QJsonValue &array)
{
    constexpr qsizetype most = 128;
    QStringList texts;
    for (const QJsonValue item : array.toArray()) {
        if (const QString text = textOf(item); !text.isEmpty() && texts.size() < most)
            texts.append(text);
    }
    return texts;
}

std::optional<bool> boolOf(const QJsonValue &value)
{
    return value.isBool() ? std::optional(value.toBool()) : std::nullopt;
}

std::optional<qint64> integerOf(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toInteger()) : std::nullopt;
}

bool reportsFailedReload(QByteArrayView errors)
{
    // REA logs nothing when a reload works, so either of these lines means that it failed.
    return errors.contains("Reloaded permission policy ")
           || errors.contains("Reloaded project grants ");
}

} // namespace app::rea
