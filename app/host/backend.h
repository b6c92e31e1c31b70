#pragma once

#include "app/platform/paths.h"
#include "app/rea/rea_locator.h"
#include "app/settings/settings_store.h"

namespace app {

class Host;

/// The outcome of a change that was written to disk.
struct Saved
{
    /// Why the running host couldn't apply the change, if it couldn't.
    std::optional<bridge::Error> notApplied;
};

/// What the operations act on: one user's folders and settings, and the host if this process is
/// the host. It hides from them whether it is. A backend is a value that may be copied.
class Backend
{
public:
    using Write = std::function<bridge::Result<>(const SettingsStore &)>;
    /// Whether a change is to the address that the host listens at.
    enum class Address { Unchanged, Changed };

    explicit Backend(Host &host);
    /// For a process that isn't the host. `tellHost` has a host in another process, if there is
    /// one, read the settings again.
    Backend(Paths paths, SettingsStore store, std::function<void()> tellHost);

    /// Null unless this process is the host.
    Host *host() const { return m_host; }
    const Paths &paths() const { return m_paths; }
    const SettingsStore &store() const;

    /// The settings that the host has applied, or without those the ones that it would get now.
    bridge::Result<Settings> settings() const;
    /// Finds REA as a session would with those settings.
    bridge::Result<ReaLocator> locator() const;

    /// Has the host, wherever it runs, read the settings again.
    Task<> applySettings(QObject *context) const;
    /// Runs `write` on another thread, because it may wait for a file's lock, and then applies the
    /// settings. A host that can't listen counts as not having applied the change only if the
    /// change was to its address.
    Task<Saved> save(const Write &write, QObject *context,
                     Address address = Address::Unchanged) const;

private:
    Host *m_host = nullptr;
    Paths m_paths;
    SettingsStore m_store;
    std::function<void()> m_tellHost;
};

} // namespace app
