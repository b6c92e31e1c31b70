#pragma once

#include "app/token/secret_store.h"

namespace app {

/// Keeps the secret in the OS keychain. Use it only on the main thread.
class KeychainStore : public SecretStore
{
public:
    explicit KeychainStore(QString key)
        : m_key(std::move(key))
    {
    }

    void read(std::function<void(const Reading &)> done) override;
    void write(const QString &secret, Done done) override;
    void remove(Done done) override;

private:
    void lookUp(std::function<void(const Reading &)> done);
    void store(const QString &key, const QString &secret, Done done);

    QString m_key;
};

} // namespace app
