#include "bridge/protocol/listing_request.h"

#include "bridge/base/fixed_limits.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

/// The members of `initialize` that describe the client. A stateless request has them in `_meta`,
/// under longer names.
struct IntroductionKeys
{
    QLatin1StringView revision;
    QLatin1StringView capabilities;
    QLatin1StringView client;
};

constexpr IntroductionKeys handshakeKeys{"protocolVersion"_L1, "capabilities"_L1, "clientInfo"_L1};
constexpr IntroductionKeys statelessKeys{"io.modelcontextprotocol/protocolVersion"_L1,
                                         "io.modelcontextprotocol/clientCapabilities"_L1,
                                         "io.modelcontextprotocol/clientInfo"_L1};

QJsonObject paramsOf(const Message &request)
{
    return QJsonDocument::fromJson(request.bytes)[u"params"].toObject();
}

std::optional<ClientKind> kindIn(const QJsonObject &members, bool isStateless)
{
    const IntroductionKeys &keys = isStateless ? statelessKeys : handshakeKeys;
    const QJsonValue client = members[keys.client];
    const bool isNamed = client[u"name"].isString() && client[u"version"].isString();
    if (!members[keys.revision].isString() || !members[keys.capabilities].isObject()
        || !(isNamed || (isStateless && client.isUndefined())))
        return std::nullopt;
    return ClientKind{isStateless, members[keys.revision].toString(),
                      members[keys.capabilities].toObject()};
}

} // namespace

std::optional<ClientKind> ClientKind::of(const Message &request, const Handshake &handshake)
{
    if (handshake.initialize)
        return kindIn(paramsOf(*handshake.initialize), false);
    const QJsonObject params = paramsOf(request);
    return request.isInitialize() ? kindIn(params, false)
                                  : kindIn(params[u"_meta"].toObject(), true);
}

QJsonObject ClientKind::toJson() const
{
    return {{u"stateless"_s, isStateless},
            {u"revision"_s, revision},
            {u"capabilities"_s, capabilities}};
}

ClientKind ClientKind::fromJson(const QJsonValue &fields)
{
    return {fields[u"stateless"].toBool(), fields[u"revision"].toString(),
            fields[u"capabilities"].toObject()};
}

QByteArray ClientKind::request(int id, const QString &method, QJsonObject params,
                               const PeerInfo &sender) const
{
    const IntroductionKeys &keys = isStateless ? statelessKeys : handshakeKeys;
    const bool isIntroduced = isStateless || method == u"initialize";
    QJsonObject members = isStateless ? params.value(u"_meta").toObject() : params;
    if (isIntroduced) {
        members.insert(keys.revision, revision);
        members.insert(keys.capabilities, capabilities);
        members.insert(keys.client,
                       QJsonObject{{u"name"_s, sender.name}, {u"version"_s, sender.version}});
    }
    if (isStateless)
        params.insert(u"_meta"_s, members);
    else
        params = members;
    const QJsonObject request{
        {u"jsonrpc"_s, u"2.0"_s}, {u"id"_s, id}, {u"method"_s, method}, {u"params"_s, params}};
    return QJsonDocument(request).toJson(QJsonDocument::Compact);
}

const ListKind *listAskedBy(QStringView method)
{
    const auto *found =
        std::find_if(listKinds.begin(), listKinds.end(),
                     [method](const ListKind &list) { return list.method == method; });
    return found == listKinds.end() ? nullptr : found;
}

std::optional<ListingRequest> ListingRequest::of(const Message &request, const Handshake &handshake)
{
    constexpr qsizetype longest = 16 * limits::KiB;
    const bool isOpening =
        request.isInitialize() || request.isDiscovery() || request.isSubscription;
    const bool mixesProtocols =
        handshake.initialize && (isOpening || !request.protocolVersion.isEmpty());
    if (!request.isRequest() || !(isOpening || listAskedBy(request.method)) || mixesProtocols
        || request.bytes.size() > longest)
        return std::nullopt;
    const std::optional<ClientKind> client = ClientKind::of(request, handshake);
    if (!client)
        return std::nullopt;

    ListingRequest listing{*client, request.method};
    QJsonObject others = paramsOf(request);
    others.remove(u"_meta");
    if (request.isInitialize()) {
        for (const auto key :
             {handshakeKeys.revision, handshakeKeys.capabilities, handshakeKeys.client})
            others.remove(key);
    } else if (request.isSubscription) {
        if (!others.value(u"notifications").isObject())
            return std::nullopt;
        listing.filter = others.take(u"notifications").toObject();
    }
    return others.isEmpty() ? std::optional(listing) : std::nullopt;
}

QJsonObject ListingRequest::toJson() const
{
    return {{u"client"_s, client.toJson()}, {u"method"_s, method}, {u"filter"_s, filter}};
}

ListingRequest ListingRequest::fromJson(const QJsonObject &fields)
{
    return {ClientKind::fromJson(fields[u"client"]), fields[u"method"].toString(),
            fields[u"filter"].toObject()};
}

QJsonObject ListingRequest::params() const
{
    return method == u"subscriptions/listen" ? QJsonObject{{u"notifications"_s, filter}}
                                             : QJsonObject();
}

} // namespace bridge
