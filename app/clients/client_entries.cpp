#include "app/clients/client_entries.h"

#include "app/platform/files.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace app {
namespace {

QJsonValue authFor(const ClientSpec &client, const BridgeAddress &bridge)
{
    if (client.auth == ClientSpec::Auth::Helper)
        return shellWord(bridge.program) + " headers"_L1
               + (bridge.home.isEmpty() ? QString() : " --home "_L1 + shellWord(bridge.home));
    const QString token = client.auth == ClientSpec::Auth::Prompt
                              ? u"${input:%1}"_s.arg(tokenPromptId)
                              : bridge.token;
    return QJsonObject{{u"Authorization"_s, u"Bearer "_s + token}};
}

} // namespace

QJsonObject entryFor(const ClientSpec &client, EntryKind kind, const BridgeAddress &bridge)
{
    if (kind == EntryKind::Http) {
        QJsonObject entry = client.httpExtras;
        entry.insert(client.urlKey, bridge.url);
        entry.insert(client.authKey, authFor(client, bridge));
        return entry;
    }
    QJsonObject entry = client.stdioExtras;
    if (client.commandIsList) {
        entry.insert(u"command"_s, QJsonArray{bridge.program, u"connect"_s});
    } else {
        entry.insert(u"command"_s, bridge.program);
        entry.insert(u"args"_s, QJsonArray{u"connect"_s});
    }
    if (!bridge.home.isEmpty())
        entry.insert(client.environmentKey, QJsonObject{{u"REA_BRIDGE_HOME"_s, bridge.home}});
    return entry;
}

QJsonObject mergeEntry(const ClientSpec &client, const QJsonObject &existing, EntryKind kind,
                       const BridgeAddress &bridge)
{
    const QJsonObject wanted = entryFor(client, kind, bridge);
    const bool isHttp = kind == EntryKind::Http;
    QStringList foreign =
        entryFor(client, isHttp ? EntryKind::Connector : EntryKind::Http, bridge).keys();
    foreign +=
        isHttp ? QStringList{client.environmentKey} : QStringList{u"headers"_s, u"http_headers"_s};

    QJsonObject merged = existing;
    for (const QString &key : std::as_const(foreign)) {
        if (!wanted.contains(key))
            merged.remove(key);
    }
    for (auto member = wanted.begin(); member != wanted.end(); ++member) {
        const QJsonValue old = existing[member.key()];
        QJsonValue value = member.value();
        if (value.isObject()) {
            QVariantMap both = old.toObject().toVariantMap();
            both.insert(value.toObject().toVariantMap());
            value = QJsonObject::fromVariantMap(both);
        }
        if (!value.isDouble()
            || old.isUndefined()) // A number is a timeout, which is the user's to tune.
            merged.insert(member.key(), value);
    }
    return merged;
}

QString snippetFor(const BridgeAddress &bridge)
{
    const ClientSpec usual;
    const std::unique_ptr<ConfigText> text = makeJsonText();
    return text->set({usual.table, entryName}, entryFor(usual, EntryKind::Connector, bridge))
        .map([&] { return QString::fromUtf8(text->bytes().trimmed()); })
        .value_or(QString());
}

} // namespace app
