#pragma once

#include "app/core/task.h"
#include "app/settings/settings.h"
#include "app/token/file_store.h"
#include "app/token/keychain_store.h"
#include "app/token/token_status.h"

#include <QTimer>

namespace app {

/// Gives the host a token whenever it needs one. If the keychain is locked, slow or missing, the
/// token is a temporary one.
class TokenService : public QObject
{
    Q_OBJECT
    DECLARE_TR_TEXT(app::TokenService)

public:
    /// The token is kept under `keychainKey` or in `file`, as `configure` says. While it is in the
    /// keychain, `digestFile` has its digest.
    TokenService(const QString &keychainKey, const QString &file, const QString &digestFile,
                 QObject *parent = nullptr);

    /// Says where the token is kept, and moves it if that has changed. A `fixed` token is used in
    /// place of the stored one. The keychain may prompt for a password, so it is asked now only if
    /// the digest's file is missing.
    void configure(TokenStorage storage, const QString &fixed = {});
    /// Asks the keychain for the token, unless that has been done.
    void need();
    /// Makes and stores a new token, in place of the first `configure`. Whatever the storage holds
    /// is never used.
    void create(TokenStorage storage);
    /// Removes the token from its storage. The service is of no use afterwards.
    void discard();
    /// Tries the store again, if the token is a temporary one.
    void retry();
    /// Replaces the token. The old one stops working at once. This fails if the new one couldn't
    /// take the old one's place in storage.
    Task<TokenStatus> rotate(QObject *context);
    /// Calls `need`, and finishes once the store has answered or timed out.
    QFuture<TokenStatus> whenSettled(QObject *context);

    bool isUnasked() const { return m_source == Source::Unasked; }
    const QString &token() const { return m_token; }
    TokenStatus status() const { return {m_token, m_source, sourceDescription(), m_problem}; }

signals:
    void tokenChanged(bool rotated);
    /// Emitted when the keychain holds a token that hasn't been asked for. With its digest, that
    /// token can be masked all the same.
    void digestFound(const QByteArray &digest);
    /// Emitted when the token's source is decided, such as when the store answers or times out.
    void settled();

private:
    using Source = TokenStatus::Source;

    bridge::Text sourceDescription() const;
    bool isStored() const { return m_source == Source::Keychain || m_source == Source::File; }
    SecretStore &store();
    void beginAttempt();
    void learnDigest();
    void load();
    void save(std::function<void()> onSaved = {});
    void ensureToken();
    void adopt(const QString &token);
    void settleStored();
    void settleTemporary(const bridge::Text &cause);
    void settle(Source source, const bridge::Text &problem = {});

    QString m_filePath;
    KeychainStore m_keychain;
    FileStore m_file;
    FileStore m_digestFile;
    std::optional<TokenStorage> m_storage;
    std::optional<TokenStorage> m_nextStorage; ///< The token moves there once it has been read.
    QString m_token;
    Source m_source = Source::Pending;
    bridge::Text m_problem;
    bool m_storedIsStale = false;
    /// Counts the attempts, so that a late answer to an earlier one can be ignored.
    quint64 m_attempt = 0;
    QTimer m_storeTimeout;
};

} // namespace app
