#include "bridge/stages/cache_lookup.h"

namespace bridge {

CacheLookup::CacheLookup(ListingCache &cache, const SessionConfig &config, LaunchRequest launch,
                         const QObject *owner)
    : m_cache(cache)
    , m_config(config)
    , m_launch(std::move(launch))
    , m_owner(owner)
{
    connect(&cache, &ListingCache::changed, this, [this](const QString &key) {
        if ((m_state == State::Searching || m_state == State::AwaitingOther) && key == m_key)
            search();
    });
    connect(&cache, &ListingCache::failed, this, [this](const QString &key, const Text &why) {
        if (m_state == State::AwaitingOther && key == m_key)
            emit failed(why);
    });
}

void CacheLookup::start(const ListingRequest &request)
{
    m_request = request;
    search();
}

std::optional<Listing> CacheLookup::takeResult()
{
    m_state = State::Idle;
    return std::exchange(m_result, {});
}

/// Finds REA again for each request, so that one which was replaced a moment ago is never answered
/// for by its predecessor.
void CacheLookup::search()
{
    m_state = State::Searching;
    const auto isLatest = [this, number = ++m_searches] {
        return m_state == State::Searching && number == m_searches;
    };
    m_config.resolveLaunch(m_launch, this, [this, isLatest](const Result<Launch> &launch) {
        if (!isLatest())
            return;
        if (!launch) { // The start will fail too, and is reported like any other failed start.
            m_state = State::Missed;
            emit finished();
            return;
        }
        m_key = ListingCache::keyOf(launch->fingerprint, m_request.client);
        m_cache.find(launch->fingerprint, m_request, this,
                     [this, isLatest](const std::optional<Listing> &listing) {
                         if (isLatest())
                             onSearched(listing);
                     });
    });
}

void CacheLookup::onSearched(const std::optional<Listing> &listing)
{
    m_result = listing;
    if (!listing && !m_cache.claim(m_key, m_owner)) {
        m_state = State::AwaitingOther;
        return;
    }
    m_state = listing ? State::Found : State::Missed;
    emit finished();
}

} // namespace bridge
