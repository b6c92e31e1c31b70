#pragma once

#include "bridge/base/text.h"
#include "bridge/stages/cache_files.h"

#include <QHash>
#include <QObject>

namespace bridge {

/// What fresh REAs have answered to listing requests, shared by all lazy sessions. The files are
/// read and written on other threads, and no listing stays in memory.
///
/// A session that misses claims its key before it starts a REA. The others that miss on that key
/// wait for that REA's answers, and start none of their own.
class ListingCache : public QObject
{
    Q_OBJECT

public:
    /// Stands for one REA build, started in one way, as one kind of client sees it.
    using Key = QString;
    static Key keyOf(const QByteArray &fingerprint, const ClientKind &client);

    void setFolder(const QString &folder) { m_files = CacheFiles(folder); }

    /// Looks for a listing. `done` may be called from within this function, and isn't called if
    /// `context` is destroyed first.
    void find(const QByteArray &fingerprint, const ListingRequest &request, QObject *context,
              const std::function<void(const std::optional<Listing> &)> &done);
    /// Keeps what a REA with no tool call has answered. An error is never saved: it is only shared
    /// with other sessions for as long as the key is claimed. `onReplaced` is called later if the
    /// cache held a different answer, unless `context` is destroyed first.
    void keep(const QByteArray &fingerprint, const ListingRequest &request, const Listing &listing,
              QObject *context, const std::function<void()> &onReplaced);

    /// Forgets what this REA has answered other kinds of client to the same request.
    void forgetOthers(const QByteArray &fingerprint, const ListingRequest &kept);

    /// Returns false if another owner has claimed the key.
    bool claim(const Key &key, const QObject *owner);
    /// Gives up the owner's claims. `failure` says why its REA couldn't start, if it couldn't.
    void release(const QObject *owner, const Text &failure = {});

signals:
    /// Emitted when the key has a new listing, or is no longer claimed.
    void changed(const QString &key);
    /// Emitted instead of `changed` when the REA for a claimed key couldn't start.
    void failed(const QString &key, const bridge::Text &why);

private:
    struct Claim
    {
        const QObject *owner = nullptr;
        QHash<QString, Listing> errors; ///< They are found by the names that files would have.
    };

    CacheFiles m_files;
    QHash<Key, Claim> m_claims;
    QHash<QString, Listing> m_unsaved; ///< The listings whose files are still being written.
};

} // namespace bridge
