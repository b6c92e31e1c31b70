#pragma once

#include "bridge/model/session_config.h"
#include "bridge/stages/listing_cache.h"

namespace bridge {

/// Looks for one lazy session's listings in the cache, one at a time. If another session's REA is
/// about to give the same listing, this waits for that.
class CacheLookup : public QObject
{
    Q_OBJECT

public:
    enum class State {
        Idle,
        Searching,
        AwaitingOther,
        Found,
        Missed, ///< The session needs a REA of its own. It has claimed the key, if REA was found.
    };

    /// `launch` says how the session's REA would be started, and `owner` is who claims keys.
    CacheLookup(ListingCache &cache, const SessionConfig &config, LaunchRequest launch,
                const QObject *owner);

    /// Either `finished` or `failed` follows, perhaps from within this call.
    void start(const ListingRequest &request);
    /// Returns the listing if it has been found, and makes the lookup idle again.
    std::optional<Listing> takeResult();
    State state() const { return m_state; }

signals:
    void finished();
    /// Emitted when the awaited REA couldn't start. One that is started in the same way would fail
    /// in the same way, and only later.
    void failed(const bridge::Text &why);

private:
    void search();
    void onSearched(const std::optional<Listing> &listing);

    ListingCache &m_cache;
    const SessionConfig &m_config;
    const LaunchRequest m_launch;
    const QObject *m_owner;

    State m_state = State::Idle;
    ListingRequest m_request;
    ListingCache::Key m_key;
    std::optional<Listing> m_result;
    quint64 m_searches = 0; ///< Only the result of the latest search counts.
};

} // namespace bridge
