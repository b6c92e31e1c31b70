#pragma once

#include "app/platform/paths.h"
#include "app/rea/launch/rea_locator.h"
#include "app/settings/settings_store.h"

namespace app {

class CaseArchives;
class Host;

/// The outcome of a change that was written to disk.
struct Saved
{
    /// Why the running host couldn't apply the change, if it couldn't.
    std::optional<bridge::Error> notApplied;
};

/// What the operations act on: one user's folders and settings, and the `Host` if this process is
/// the host. The same operation can therefore run inside or outside the host. A backend is a value
/// that may be copied.
class Backend
{
public:
    using Write = std::function<bridge::Result<>(const SettingsStore &)>;
    /// Whether a change affects the address that the host listens at.
    enum class Address { Unchanged, Changed };

    explicit Backend(Host &host);
    /// Makes the backend of a process that isn't the host. `notifyHost` must ask the host in
    /// another process, if one runs, to read the settings again.
    Backend(Paths paths, SettingsStore store, std::function<void()> notifyHost);

    /// Returns null unless this process is the host.
    Host *host() const { return m_host; }
    const Paths &paths() const { return m_paths; }
    const SettingsStore &store() const;
    /// Outside the host, use these only while no host runs.
    CaseArchives &archives() const;

    /// Returns the settings that the host has applied. If it has applied none, or this process
    /// isn't the host, they are loaded from the store now.
    bridge::Result<Settings> settings() const;
    /// Returns a locator that finds REA as a session would with `settings()`.
    bridge::Result<ReaLocator> locator() const;

    /// Makes the host read the settings again, whether it runs in this process or in another.
    Task<> applySettings(QObject *context) const;
    /// Has a host in this process apply an edit by hand that it hasn't noticed yet, so that the
    /// file says what is enforced. It fails if the host has to keep earlier settings.
    Task<> catchUp(QObject *context) const;
    /// Runs `write` on another thread, because it may wait for a file's lock, and then applies the
    /// settings. If the host then can't listen, that is reported in `Saved::notApplied` only when
    /// the change was to the host's address.
    Task<Saved> save(const Write &write, QObject *context,
                     Address address = Address::Unchanged) const;

private:
    Host *m_host = nullptr;
    Paths m_paths;
    SettingsStore m_store;
    std::function<void()> m_notifyHost;
    std::shared_ptr<CaseArchives> m_archives; ///< It is null in the host, which has its own.
};

} // namespace app
