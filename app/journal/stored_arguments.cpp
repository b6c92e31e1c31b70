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

/// Redacts each string by itself, because redacting the JSON's text could break its syntax.
struct ValueRedactor
{
    Masking masking;
    const bridge::Redactor &redactor;

    QJsonValue redacted(const QJsonValue &value, bool isSecret) const
    {
        if (value.isString())
            return isSecret ? u"[REDACTED]"_s
                            : withoutCredentials(value.toString().left(2 * longestArguments),
                                                 masking, redactor);
        if (value.isArray())
            return redactedItems(value.toArray(), isSecret);
        if (!value.isObject())
            return value;
        QJsonObject members = value.toObject();
        for (auto member = members.begin(); member != members.end(); ++member) {
            const QString name =
                member.key() == u"value" ? value[u"name"].toString() : member.key();
            *member = redacted(*member, isSecret || namesSecret(name));
        }
        return members;
    }

    QJsonArray redactedItems(const QJsonArray &given, bool isSecret) const
    {
        QJsonArray items;
        QString previous;
        for (const QJsonValue item : given) {
            // Two items may be a name and its value, unless the first is a path with folders.
            const bool isPath =
                isAbsolutePath(previous) && QDir::fromNativeSeparators(previous).count(u'/') > 1;
            const bool followsName = previous.startsWith(u'-') || (given.size() == 2 && !isPath);
            const bool isLogin =
                (previous == u"-u" || previous == u"--user" || previous == u"--proxy-user")
                && item.toString().contains(u':') && !item.toString().contains(u"::");
            items.append(
                redacted(item, isSecret || isLogin || (followsName && namesSecret(previous))));
            previous = item.toString();
        }
        return items;
    }

    /// Whether a value that is given under this name or after this option is a credential.
    bool namesSecret(const QString &name) const
    {
        constexpr qsizetype longestName = 128;
        return masking == Masking::ByShapeAndName && !name.isEmpty() && name.size() <= longestName
               && !name.contains(u'=') && !name.contains(u' ') && !name.contains(u"::")
               && !redactor.redact(name + "=value"_L1).endsWith(u"=value");
    }
};

} // namespace

StoredArguments StoredArguments::of(const QByteArray &call, Masking masking,
                                    const bridge::Redactor &redactor)
{
    // Qt can't read JSON that is nested as deeply as REA allows.
    const QJsonDocument whole = bridge::decodeJson(call);
    if (whole.isNull())
        return {{}, true};
    const QJsonValue arguments = whole[u"params"][u"arguments"];
    const QByteArray json = ConfigText::compactJson(
        arguments.isUndefined() ? QJsonObject()
                                : ValueRedactor{masking, redactor}.redacted(arguments, false));
    // The decoder holds back a character that the cut has split.
    return {QStringDecoder(QStringDecoder::Utf8).decode(json.left(longestArguments)),
            json.size() > longestArguments};
}

} // namespace app
