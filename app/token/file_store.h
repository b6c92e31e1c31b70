#pragma once

#include "app/core/serial_worker.h"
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
    void changeFile(const std::function<bridge::Result<>()> &change, const Done &done);

    QString m_path;
    /// It makes the changes in order, off the event loop. Its destructor waits for them, so a token
    /// that is in use is stored before the host exits.
    SerialWorker m_writer{SerialWorker::Hooks()};
};

} // namespace app
