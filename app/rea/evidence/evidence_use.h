#pragma once

#include "bridge/protocol/message.h"

#include <QByteArrayList>

namespace app::rea {

/// What one request needs of the Evidence that its REA holds, and what it adds that its reply
/// doesn't show.
struct EvidenceUse
{
    /// The request reads all the records, or all that fit a filter. An empty filter fits any.
    struct Everything
    {
        QByteArray sample;
        QByteArray operation;
        /// REA should hold no more than this afterwards, or the request would fail, or leave no
        /// room for the next analysis.
        qint64 mostBytes = 0;
        qint64 mostRecords = 0;
    };

    enum class Unknowns {
        Untouched,
        Read,
        Changed,        ///< The reply is the new revision.
        AddedOnRequest, ///< The call has asked for its open questions to be kept as unknowns.
        MaybeAdded,     ///< REA 6 keeps them unasked, if there are any.
    };

    QByteArrayList named; ///< The ids of the records that the request names.
    std::optional<Everything> everything;
    Unknowns unknowns = Unknowns::Untouched;
    bool readsFiles = false; ///< REA may take records out of a file.

    /// `version` is REA's, and `sample` is the SHA-256 of its target.
    static EvidenceUse of(const bridge::Message &request, const QString &version,
                          const QByteArray &sample);

    bool needsEvidence() const
    {
        return !named.isEmpty() || everything || unknowns != Unknowns::Untouched;
    }
    /// Whether the request must have the case's unknowns to itself. A call that only may add one
    /// goes without, or it would hold up other chats for as long as an analysis takes.
    bool needsTurn() const
    {
        return unknowns == Unknowns::Changed || unknowns == Unknowns::AddedOnRequest;
    }
};

/// Whether this is a request for a resource that shows Evidence.
bool readsEvidence(const bridge::Message &request);

} // namespace app::rea
