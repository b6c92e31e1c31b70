#pragma once

#include "app/platform/paths.h"
#include "app/token/token_service.h"

#include <map>

namespace app {

/// The tokens that each open only one case. A case has none until the user asks for it. Each is
/// kept as the main token is.
class CaseTokens : public QObject
{
    Q_OBJECT

public:
    explicit CaseTokens(Paths paths, QObject *parent = nullptr);

    static QString keychainKeyOf(const Paths &paths, const QString &caseName);
    static QString fileOf(const Paths &paths, const QString &caseName);

    /// Takes up the tokens that the settings speak of, and deletes those of cases that are gone.
    void configure(const Settings &settings);
    /// Asks the keychain for this case's token, if the case has one and it hasn't been read yet.
    void need(const QString &caseName);
    bool hasUnasked() const;
    /// Returns the case's token, and makes one if it has none. The caller must then note that in
    /// the settings, or the token lasts only until the host stops.
    TokenService &ensure(const QString &caseName, TokenStorage storage);

signals:
    /// Emitted when a case's token has changed. It is empty until it has been loaded, and absent
    /// once the case has none.
    void changed(const QString &caseName, const std::optional<QString> &token);
    /// Emitted with the digest of a case's token that the keychain hasn't been asked for.
    void digestFound(const QByteArray &digest);

private:
    TokenService &add(const QString &caseName);

    Paths m_paths;
    std::map<QString, std::unique_ptr<TokenService>> m_tokens;
};

} // namespace app
