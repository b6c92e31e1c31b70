#pragma once

#include "app/token/secret_store.h"

namespace app {

/// An owner-only file, for a user who has chosen to do without a keychain.
class FileStore : public SecretStore
{
public:
    explicit FileStore(QString path)
        : m_path(std::move(path))
    {
    }

    void read(std::function<void(const Reading &)> done) override;
    void write(const QString &secret, Done done) override;
    void remove(Done done) override;

private:
    QString m_path;
};

} // namespace app
