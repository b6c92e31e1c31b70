#include "app/host/backend.h"

#include "app/host/host.h"

#include <QPointer>

using bridge::ErrorCode;
using bridge::Result;

namespace app {
namespace {

Saved savedAfter(const Result<> &applied, Backend::Address address)
{
    if (applied)
        return {};
    const ErrorCode code = applied.error().code();
    const bool cannotListen = code == ErrorCode::PortInUse || code == ErrorCode::CannotListen;
    return cannotListen && address == Backend::Address::Unchanged ? Saved()
                                                                  : Saved{applied.error()};
}

} // namespace

Backend::Backend(Host &host)
    : m_host(&host)
    , m_paths(host.paths())
    , m_store(host.store())
{
}

Backend::Backend(Paths paths, SettingsStore store, std::function<void()> notifyHost)
    : m_paths(std::move(paths))
    , m_store(std::move(store))
    , m_notifyHost(std::move(notifyHost))
    , m_archives(std::make_shared<CaseArchives>(m_paths.casesFolder))
{
}

const SettingsStore &Backend::store() const
{
    // The host's store changes when the user has it ignore a flag or a variable.
    return m_host ? m_host->store() : m_store;
}

CaseArchives &Backend::archives() const
{
    return m_host ? m_host->archives() : *m_archives;
}

Result<Settings> Backend::settings() const
{
    return m_host && m_host->locator() ? m_host->settings() : store().load();
}

Result<ReaLocator> Backend::locator() const
{
    if (m_host && m_host->locator())
        return *m_host->locator();
    return store().load().map([this](const Settings &loaded) {
        return ReaLocator(loaded, m_paths, store().environment());
    });
}

Task<> Backend::applySettings(QObject *context) const
{
    if (m_host)
        return m_host->applySettings(context);
    m_notifyHost();
    return finished(Result<>());
}

Task<> Backend::catchUp(QObject *context) const
{
    return m_host ? m_host->catchUp(context) : finished(Result<>());
}

Task<Saved> Backend::save(const Write &write, QObject *context, Address address) const
{
    // The host owns the work, so a change that was written is applied even if its caller has gone.
    QObject *owner = m_host ? m_host : context;
    const auto apply = [*this, owner, address](const Result<> &written) {
        if (!written)
            return failed<Saved>(written.error());
        return applySettings(owner).then([address](const Result<> &applied) {
            return Result<Saved>(savedAfter(applied, address));
        });
    };
    return futureOf<Result<Saved>>([&](const auto &done) {
        inBackground(owner, [write, copy = store()] { return write(copy); })
            .then(apply)
            .unwrap()
            .then([caller = QPointer(context), done](const Result<Saved> &saved) {
                if (caller)
                    done(saved);
            });
    });
}

} // namespace app
