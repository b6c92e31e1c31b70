#pragma once

#include <QString>

/// What differs between the revisions of MCP. Their names are dates, and so sort by age.
namespace bridge::revisions {

inline bool isKnown(QStringView revision)
{
    return revision == u"2024-11-05" || revision == u"2025-03-26" || revision == u"2025-06-18"
           || revision == u"2025-11-25";
}

/// Whether a stream should begin with an empty event, whose id the client can resume from. Clients
/// of older revisions mistake that event for a broken message.
inline bool primesStreams(QStringView revision)
{
    return revision >= u"2025-11-25";
}

} // namespace bridge::revisions
