#pragma once

#include "app/settings/settings_store.h"

namespace app {

/// Changes the cases in the settings file. Each function makes one atomic write.
class CaseStore
{
public:
    /// `store` must outlive this object.
    explicit CaseStore(const SettingsStore &store)
        : m_store(store)
    {
    }

    /// This and `save` take a case's folder as the user gave it, and store its real path too.
    bridge::Result<> add(const QString &name, const QString &folder) const;
    /// Sets each of these keys and variables of the case, or with no value removes it.
    bridge::Result<> save(const QString &name, const QMap<QString, std::optional<QString>> &changes,
                          const QMap<QString, std::optional<QString>> &variables = {}) const;
    bridge::Result<> remove(const QString &name) const;
    /// Chooses the case in use. An empty name chooses none.
    bridge::Result<> use(const QString &name) const;
    bridge::Result<> noteHasToken(const QString &name) const;

    /// Fails if a new case can't have this name beside those.
    static bridge::Result<> checkFree(const QString &name, const QStringList &taken);

private:
    /// Makes the change only if there is a case of this name.
    bridge::Result<> edit(const QString &name, const SettingsStore::Change &change) const;
    bridge::Result<> setFolder(ConfigText &document, const QString &name,
                               const QString &typed) const;

    const SettingsStore &m_store;
};

} // namespace app
