#include "app/token/keychain_store.h"

#include "bridge/base/this_os.h"

#include <qt6keychain/keychain.h>

using namespace Qt::StringLiterals;

namespace app {
namespace {

/// A pending job must not be deleted, so it has no parent and deletes itself.
template <typename Job>
Job *newJob(const QString &key)
{
    auto *job = new Job(u"rea-bridge"_s);
    // For the Credential Manager, QtKeychain names an entry by its key alone.
    job->setKey(bridge::isWindows ? job->service() + u'/' + key : key);
    return job;
}

} // namespace

void KeychainStore::read(std::function<void(const Reading &)> done)
{
    // A locked keyring whose prompt is dismissed also says "not found". Taking it at its word
    // would replace the stored token. So prove that it's open, by a write, and ask again.
    lookUp([this, done = std::move(done)](const Reading &first) {
        if (!first || first->has_value()) {
            done(first);
            return;
        }
        const QString probe = m_key + ":probe"_L1;
        store(probe, u"unused"_s, [this, probe, done](const bridge::Result<> &written) {
            if (!written) {
                done(bridge::failure(written.error()));
                return;
            }
            newJob<QKeychain::DeletePasswordJob>(probe)->start();
            lookUp(done);
        });
    });
}

void KeychainStore::write(const QString &secret, Done done)
{
    store(m_key, secret, std::move(done));
}

void KeychainStore::remove(Done done)
{
    auto *job = newJob<QKeychain::DeletePasswordJob>(m_key);
    connect(job, &QKeychain::Job::finished, this, [job, done = std::move(done)] {
        const bool isGone =
            job->error() == QKeychain::NoError || job->error() == QKeychain::EntryNotFound;
        if (done)
            done(isGone ? bridge::Result<>()
                        : bridge::failure(bridge::ErrorCode::Keychain, job->errorString()));
    });
    job->start();
}

void KeychainStore::lookUp(std::function<void(const Reading &)> done)
{
    auto *job = newJob<QKeychain::ReadPasswordJob>(m_key);
    connect(job, &QKeychain::Job::finished, this, [job, done = std::move(done)] {
        if (job->error() == QKeychain::NoError)
            done(job->textData());
        else if (job->error() == QKeychain::EntryNotFound)
            done(std::nullopt);
        else
            done(bridge::failure(bridge::ErrorCode::Keychain, job->errorString()));
    });
    job->start();
}

void KeychainStore::store(const QString &key, const QString &secret, Done done)
{
    auto *job = newJob<QKeychain::WritePasswordJob>(key);
    job->setTextData(secret);
    connect(job, &QKeychain::Job::finished, this, [job, done = std::move(done)] {
        done(job->error() == QKeychain::NoError
                 ? bridge::Result<>()
                 : bridge::failure(bridge::ErrorCode::Keychain, job->errorString()));
    });
    job->start();
}

} // namespace app
