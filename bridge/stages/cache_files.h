#pragma once

#include "bridge/protocol/listing_request.h"

namespace bridge {

/// One of REA's answers to a ListingRequest, ready to be given to any client.
struct Listing
{
    Message answer;
    /// A hash of the answer without its id. Two answers say the same if their digests are equal.
    QByteArray digest;

    /// `answer` is a reply, or the acknowledgement of a subscription.
    static Listing of(const Message &answer);
    /// Returns REA's own bytes, with this id in place of the one that REA wrote.
    Message addressedTo(const RpcId &id) const;
};

/// The folder in which listings outlive the host. It holds one file for each: a line of JSON with
/// the request and the digest, and then the answer. Every function here blocks.
class CacheFiles
{
public:
    /// With an empty path, nothing is kept.
    explicit CacheFiles(QString folder = {})
        : m_folder(std::move(folder))
    {
    }

    /// Names the listing that the REA with this fingerprint gives for this request.
    static QString nameOf(const QByteArray &fingerprint, const ListingRequest &request);

    /// Returns nothing if the file is missing or damaged.
    std::optional<Listing> read(const QString &name) const;
    /// Saves a listing, and removes the least recently used ones that no longer fit. Returns the
    /// digest of the listing that had this name before, which is empty if there was none.
    QByteArray write(const QString &name, const ListingRequest &request,
                     const Listing &listing) const;
    void remove(const QString &name) const;
    /// The requests that have a listing from any REA, with the most recently used first.
    QList<ListingRequest> requests() const;

private:
    void prune() const;

    QString m_folder;
};

} // namespace bridge
