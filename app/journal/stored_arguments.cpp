#include "app/journal/stored_arguments.h"

#include "app/platform/files.h"
#include "app/text/config_text.h"
#include "bridge/base/fixed_limits.h"
#include "bridge/base/utf8.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringDecoder>

using namespace Qt::StringLiterals;

namespace app {
namespace {

constexpr qsizetype longestArguments = 64 * bridge::limits::KiB;

/// Whether a value that is given under this name or after this option is a credential.
bool namesSecret(const QJsonValue &name, const bridge::Redactor &redactor)
{
    constexpr qsizetype longestName = 128;
    const QString word = name.toString();
    return !word.isEmpty() && word.size() <= longestName && !word.contains(u'=')
           && !word.contains(u' ') && !redactor.redact(word + "=value"_L1).endsWith(u"=value");
}

/// Redacts each string by itself, because redacting the JSON's text could break its syntax.
QJsonValue redactedValue(const QJsonValue &value, bool isSecret, const bridge::Redactor &redactor)
{
    if (value.isString())
        return isSecret ? u"[REDACTED]"_s
                        : redactor.redact(value.toString().left(2 * longestArguments));
    if (value.isArray()) {
        QJsonArray items;
        QJsonValue previous;
        for (const QJsonValue item : value.toArray()) {
            // Two items may be a name and its value, unless the first is a path with folders.
            const QString word = previous.toString();
            const bool isPath =
                isAbsolutePath(word) && QDir::fromNativeSeparators(word).count(u'/') > 1;
            const bool followsName =
                word.startsWith(u'-') || (value.toArray().size() == 2 && !isPath);
            items.append(redactedValue(
                item, isSecret || (followsName && namesSecret(previous, redactor)), redactor));
            previous = item;
        }
        return items;
    }
    if (!value.isObject())
        return value;
    QJsonObject members = value.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        const QJsonValue name = member.key() == u"value" ? value[u"name"] : member.key();
        *member = redactedValue(*member, isSecret || namesSecret(name, redactor), redactor);
    }
    return members;
}

} // namespace

StoredArguments StoredArguments::of(const QByteArray &call, const bridge::Redactor &redactor)
{
    // Qt can't read JSON that is nested as deeply as REA allows.
    const QJsonDocument whole = bridge::decodeJson(call);
    if (whole.isNull())
        return {{}, true};
    const QJsonValue arguments = whole[u"params"][u"arguments"];
    const QByteArray json = ConfigText::compactJson(
        arguments.isUndefined() ? QJsonObject() : redactedValue(arguments, false, redactor));
    // The decoder holds back a character that the cut has split.
    return {QStringDecoder(QStringDecoder::Utf8).decode(json.left(longestArguments)),
            json.size() > longestArguments};
}

} // namespace app
