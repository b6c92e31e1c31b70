#include "app/token/token_service.h"

#include "app/token/token.h"
#include "bridge/log/redactor.h"

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace app {

TokenService::TokenService(const QString &keychainKey, const QString &file,
                           const QString &digestFile, QObject *parent)
    : QObject(parent)
    , m_filePath(file)
    , m_keychain(keychainKey)
    , m_file(file)
    , m_digestFile(digestFile)
{
    m_storeTimeout.setSingleShot(true);
    m_storeTimeout.setTimerType(Qt::PreciseTimer);
    m_storeTimeout.setInterval(10s);
    m_storeTimeout.callOnTimeout(this, [this] {
        settleTemporary(trText("it is locked or slow, and hasn't answered in 10 seconds"));
    });
}

void TokenService::configure(TokenStorage storage, const QString &fixed)
{
    if (m_nextStorage || (m_source == Source::Unasked && m_storage != storage)) {
        m_nextStorage = storage;
        return need();
    }
    if (m_storage == storage)
        return;
    if (!m_storage && storage == TokenStorage::Keychain && fixed.isEmpty()) {
        m_storage = storage;
        m_source = Source::Unasked;
        return m_digestFile.read([this](const SecretStore::Reading &digest) {
            if (!digest || !*digest)
                learnDigest();
            else if (!(*digest)->isEmpty())
                emit digestFound((*digest)->toLatin1());
        });
    }
    SecretStore &old = store();
    m_storage = storage;
    beginAttempt();
    if (!fixed.isEmpty()) {
        adopt(fixed);
        settle(Source::Environment);
    } else if (isStored() || m_storedIsStale) {
        save([this, &old] {
            if (&old != &store())
                old.remove({});
        });
    } else {
        load();
    }
}

void TokenService::need()
{
    if (m_source != Source::Unasked)
        return;
    m_source = Source::Pending;
    beginAttempt();
    load();
}

void TokenService::create(TokenStorage storage)
{
    m_storage = storage;
    m_storedIsStale = true;
    beginAttempt();
    save();
}

void TokenService::discard()
{
    ++m_attempt;
    store().remove({});
    m_digestFile.remove({});
}

void TokenService::retry()
{
    if (m_source != Source::Temporary)
        return;
    beginAttempt();
    // If a rotation couldn't be saved, the store still holds the token that the user replaced, so
    // overwrite it instead of loading it.
    if (m_storedIsStale)
        save();
    else
        load();
}

Task<TokenStatus> TokenService::rotate(QObject *context)
{
    if (m_source == Source::Environment)
        return failed<TokenStatus>(
            {bridge::ErrorCode::Unsupported,
             trText("The token is fixed by REA_BRIDGE_TOKEN; change it there.")});
    // Only the keychain can say whether there is an old token that must not come back.
    if (m_source == Source::Unasked)
        return whenSettled(context)
            .then([this, context](const TokenStatus &) { return rotate(context); })
            .unwrap();
    const bool wasStored = isStored();
    m_token = makeToken();
    m_storedIsStale = true;
    if (m_storage != TokenStorage::File)
        // A failed move from the file to the keychain leaves the old token in the file.
        m_file.remove({});
    emit tokenChanged(true);
    beginAttempt();
    save();
    return whenSettled(context).then(
        [wasStored](const TokenStatus &settledAs) -> bridge::Result<TokenStatus> {
            if (!wasStored || settledAs.source != Source::Temporary)
                return settledAs;
            return bridge::failure(
                bridge::ErrorCode::Keychain,
                trText(
                    "A new token is in use, but the old one is still stored, and will be back at "
                    "the next start. %1")
                    .arg(settledAs.problem));
        });
}

QFuture<TokenStatus> TokenService::whenSettled(QObject *context)
{
    need();
    if (!m_storeTimeout.isActive())
        return finished(status());
    return futureOf<TokenStatus>([&](const auto &done) {
        connect(
            this, &TokenService::settled, context, [this, done] { done(status()); },
            Qt::SingleShotConnection);
    });
}

bridge::Text TokenService::sourceDescription() const
{
    switch (m_source) {
    case Source::Unasked:
        return trText("In the OS keychain, which is asked when the token is first needed");
    case Source::Pending:
        return trText("Waiting for the OS keychain");
    case Source::Environment:
        return trText("From the environment (REA_BRIDGE_TOKEN)");
    case Source::Keychain:
        return trText("In the OS keychain");
    case Source::File:
        return trText("In the file %1").arg(m_filePath);
    case Source::Temporary:
        break;
    }
    return trText("Temporary, until the host stops");
}

SecretStore &TokenService::store()
{
    return m_storage == TokenStorage::File ? static_cast<SecretStore &>(m_file) : m_keychain;
}

void TokenService::beginAttempt()
{
    m_storeTimeout.start();
    ++m_attempt;
}

/// Reads a token that was stored without its digest, and so couldn't be masked. As nothing needs
/// the token yet, this makes none, and reports no failure.
void TokenService::learnDigest()
{
    m_keychain.read([this](const SecretStore::Reading &reading) {
        if (!reading || !isUnasked())
            return;
        const QString stored = reading->value_or(QString());
        if (!isValidToken(stored))
            return m_digestFile.write({}, {});
        adopt(stored);
        settleStored();
    });
}

void TokenService::load()
{
    store().read([this, attempt = m_attempt](const SecretStore::Reading &reading) {
        if (attempt != m_attempt)
            return;
        if (!reading) {
            settleTemporary(reading.error());
        } else if (const std::optional<QString> &stored = *reading; !stored) {
            save();
        } else if (isValidToken(*stored)) {
            adopt(*stored);
            settleStored();
        } else {
            settleTemporary(trText("what it holds isn't valid; rotating replaces it"));
        }
    });
}

/// Stores the token in use, so clients that were given a temporary one keep working.
void TokenService::save(std::function<void()> onSaved)
{
    ensureToken();
    store().write(m_token, [this, attempt = m_attempt,
                            onSaved = std::move(onSaved)](const bridge::Result<> &written) {
        if (attempt != m_attempt)
            return;
        if (written && onSaved)
            onSaved();
        if (written)
            settleStored();
        else
            settleTemporary(written.error());
    });
}

void TokenService::ensureToken()
{
    if (m_token.isEmpty())
        adopt(makeToken());
}

void TokenService::adopt(const QString &token)
{
    if (std::exchange(m_token, token) != token)
        emit tokenChanged(false);
}

void TokenService::settleStored()
{
    if (m_storage == TokenStorage::Keychain)
        m_digestFile.write(QString::fromLatin1(bridge::Redactor::digestOf(m_token)), {});
    else
        m_digestFile.remove({});
    m_storedIsStale = false;
    settle(m_storage == TokenStorage::File ? Source::File : Source::Keychain);
}

void TokenService::settleTemporary(const bridge::Text &cause)
{
    ensureToken();
    settle(
        Source::Temporary,
        m_storage == TokenStorage::File
            ? trText("The token's file can't be used (%1).").arg(cause)
            : trText("The OS keychain can't be used (%1). Unlock or start it, or keep the token in "
                     "an owner-only file: rea-bridge config set token_storage file")
                  .arg(cause));
}

void TokenService::settle(Source source, const bridge::Text &problem)
{
    m_storeTimeout.stop();
    m_source = source;
    m_problem = problem;
    if (const std::optional<TokenStorage> next = std::exchange(m_nextStorage, {});
        next && next != m_storage)
        return configure(*next);
    emit settled();
}

} // namespace app
