#include "app/token/stored_tokens.h"

#include "app/token/case_tokens.h"
#include "app/token/file_store.h"
#include "app/token/keychain_store.h"
#include "app/token/token_digests.h"

#include <QTimer>

namespace app {

QFuture<QStringList> storedTokens(const Paths &paths, const Settings &settings, QObject *context)
{
    QList<SecretStore *> stores;
    const auto addStore = [&](const QString &key, const QString &file) {
        stores.append(settings.tokenStorage == TokenStorage::File
                          ? static_cast<SecretStore *>(new FileStore(file))
                          : new KeychainStore(key));
    };
    if (settings.token.isEmpty()
        && (settings.tokenStorage == TokenStorage::File || !token_digests::hasNoToken(paths)))
        addStore(paths.keychainKey, paths.tokenFile);
    for (const CaseSettings &each : settings.cases.byName) {
        if (each.hasToken)
            addStore(CaseTokens::keychainKeyOf(paths, each.name),
                     CaseTokens::fileOf(paths, each.name));
    }
    return futureOf<QStringList>([&](const auto &done) {
        const auto tokens = std::make_shared<QStringList>();
        auto *end = new QTimer(context);
        end->setSingleShot(true);
        end->callOnTimeout([=, fixed = settings.token] {
            qDeleteAll(stores);
            done(*tokens << fixed);
        });
        end->start(std::chrono::seconds(stores.isEmpty() ? 0 : 5));
        for (SecretStore *store : std::as_const(stores)) {
            store->setParent(end);
            store->read([=](const SecretStore::Reading &token) {
                tokens->append(token.value_or(std::nullopt).value_or(QString()));
                if (tokens->size() == stores.size())
                    end->start(0);
            });
        }
    });
}

} // namespace app
