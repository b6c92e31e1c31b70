#include "bridge/stages/listing_cache.h"

#include "bridge/base/memory.h"
#include "bridge/process/off_thread.h"

#include <QPointer>

namespace bridge {

ListingCache::Key ListingCache::keyOf(const QByteArray &fingerprint, const ClientKind &client)
{
    return CacheFiles::nameOf(fingerprint, {client});
}

void ListingCache::find(const QByteArray &fingerprint, const ListingRequest &request,
                        QObject *context,
                        const std::function<void(const std::optional<Listing> &)> &done)
{
    const QString name = CacheFiles::nameOf(fingerprint, request);
    const Claim claim = m_claims.value(keyOf(fingerprint, request.client));
    if (m_unsaved.contains(name))
        done(m_unsaved.value(name));
    else if (claim.errors.contains(name))
        done(claim.errors.value(name));
    else
        offThread(
            context, [files = m_files, name] { return files.read(name); }, done);
    returnFreeMemorySoon();
}

void ListingCache::keep(const QByteArray &fingerprint, const ListingRequest &request,
                        const Listing &listing, QObject *context,
                        const std::function<void()> &onReplaced)
{
    const QString name = CacheFiles::nameOf(fingerprint, request);
    const Key key = keyOf(fingerprint, request.client);
    if (listing.answer.kind != Message::Kind::Error) {
        m_unsaved.insert(name, listing);
        offThread(
            this, [=, files = m_files] { return files.write(name, request, listing); },
            [this, name, onReplaced, digest = listing.digest,
             alive = QPointer(context)](const QByteArray &before) {
                if (m_unsaved.value(name).digest == digest)
                    m_unsaved.remove(name);
                if (alive && !before.isEmpty() && before != digest)
                    onReplaced();
            });
    } else if (m_claims.contains(key)) {
        m_claims[key].errors.insert(name, listing);
    }
    emit changed(key);
}

void ListingCache::forgetOthers(const QByteArray &fingerprint, const ListingRequest &kept)
{
    const auto forget = [=, files = m_files] {
        for (const ListingRequest &request : files.requests()) {
            if (request.method == kept.method && request != kept)
                files.remove(CacheFiles::nameOf(fingerprint, request));
        }
    };
    runOffThread(this, forget, [] {});
}

bool ListingCache::claim(const Key &key, const QObject *owner)
{
    if (!m_claims.contains(key))
        m_claims.insert(key, {owner});
    return m_claims[key].owner == owner;
}

void ListingCache::release(const QObject *owner, const Text &failure)
{
    for (const Key &key : m_claims.keys()) {
        if (m_claims.value(key).owner != owner)
            continue;
        m_claims.remove(key);
        if (failure.isEmpty())
            emit changed(key);
        else
            emit failed(key, failure);
    }
}

} // namespace bridge
