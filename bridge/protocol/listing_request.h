#pragma once

#include "bridge/protocol/handshake.h"

#include <QJsonObject>

#include <array>

namespace bridge {

/// All that a client says about itself that may change what REA offers it. The client's name is no
/// part of this.
struct ClientKind
{
    bool isStateless = false;
    QString revision;
    QJsonObject capabilities;

    /// Returns the kind that the bridge is by itself: one with a handshake, and no capabilities.
    static ClientKind plain() { return {.revision = QStringLiteral("2025-11-25")}; }
    /// Reads the kind from the client's handshake, or else from `request`. Returns nothing if
    /// neither states a revision and capabilities.
    static std::optional<ClientKind> of(const Message &request, const Handshake &handshake);
    QJsonObject toJson() const;
    static ClientKind fromJson(const QJsonValue &fields);
    /// Writes a request as a client of this kind, and with this name, would send it.
    QByteArray request(int id, const QString &method, QJsonObject params,
                       const PeerInfo &sender) const;

    friend bool operator==(const ClientKind &, const ClientKind &) = default;
};

/// One of the four lists that a server offers.
struct ListKind
{
    QLatin1StringView method;
    const char *changed;      ///< The notification which says that the list has changed.
    QLatin1StringView filter; ///< The member with which a subscription asks for that notification.
};

inline constexpr std::array<ListKind, 4> listKinds{{
    {QLatin1StringView("tools/list"), "notifications/tools/list_changed",
     QLatin1StringView("toolsListChanged")},
    {QLatin1StringView("prompts/list"), "notifications/prompts/list_changed",
     QLatin1StringView("promptsListChanged")},
    {QLatin1StringView("resources/list"), "notifications/resources/list_changed",
     QLatin1StringView("resourcesListChanged")},
    {QLatin1StringView("resources/templates/list"), "notifications/resources/list_changed",
     QLatin1StringView("resourcesListChanged")},
}};
inline constexpr const ListKind &toolList = listKinds[0];

/// Returns the list that this method asks for, or null if it asks for none.
const ListKind *listAskedBy(QStringView method);

/// A request that only asks what REA is and what it offers: the handshake, `server/discover`, a
/// subscription, or the first page of a list. A fresh REA gives each client of one kind the same
/// answer to it.
struct ListingRequest
{
    ClientKind client;
    QString method;
    QJsonObject filter; ///< The notifications that a subscription asks for.

    /// Returns nothing for any other request, and for one that REA might refuse, such as a list
    /// before the handshake or with a parameter that we don't know.
    static std::optional<ListingRequest> of(const Message &request, const Handshake &handshake);

    QJsonObject toJson() const;
    static ListingRequest fromJson(const QJsonObject &fields);
    /// Returns the request's parameters, apart from those that describe the client.
    QJsonObject params() const;

    friend bool operator==(const ListingRequest &, const ListingRequest &) = default;
};

} // namespace bridge
