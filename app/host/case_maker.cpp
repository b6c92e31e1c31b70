#include "app/host/case_maker.h"

#include "app/host/host.h"

#include <QFutureWatcher>

using bridge::Result;

namespace app {

CaseMaker::CaseMaker(Host &host)
    : m_host(host)
{
}

bridge::CaseProvider CaseMaker::provider()
{
    return [this, finder = m_host.finder()](const QString &path, QObject *context,
                                            const auto &done) {
        const auto onPlaced = [=, this](const bridge::Placement &placed) {
            if (placed.futureCaseFolder.isEmpty())
                return done(placed.launch.caseName);
            // The watcher brings the outcome back from the host's thread, and dies with the
            // context.
            auto *watcher = new QFutureWatcher<Result<QString>>(context);
            connect(watcher, &QFutureWatcherBase::resultReadyAt, context, [watcher, done] {
                watcher->deleteLater();
                done(watcher->result());
            });
            watcher->setFuture(futureOf<Result<QString>>([&](const auto &finish) {
                QMetaObject::invokeMethod(this, [=, this] { provideCaseOf(path).then(finish); });
            }));
        };
        bridge::offThread(
            context, [=] { return finder.placePath(path); }, onPlaced);
    };
}

Task<QString> CaseMaker::provideCaseOf(const QString &path)
{
    return futureOf<Result<QString>>([&](const auto &done) {
        m_requests.push_back({path, done});
        if (m_requests.size() == 1)
            serveFirst();
    });
}

void CaseMaker::serveFirst()
{
    // The path is placed only now, because the request before may have made its case.
    inBackground(this, [finder = m_host.finder(),
                        path = m_requests.front().path] { return finder.placePath(path); })
        .then([this](const bridge::Placement &placed) {
            return placed.futureCaseFolder.isEmpty()
                       ? finished<Result<QString>>(placed.launch.caseName)
                       : make(placed.futureCaseFolder);
        })
        .unwrap()
        .then([this](const Result<QString> &name) {
            const Request served = m_requests.front();
            m_requests.pop_front();
            if (!m_requests.empty())
                serveFirst();
            served.done(name);
        });
}

Task<QString> CaseMaker::make(const QString &folder)
{
    const CaseOperations cases{Backend(m_host)};
    const QString name = CaseSettings::nameFor(folder, m_host.settings().cases.byName.keys());
    return cases.add(name, folder, this)
        .then([this, name, folder](const Result<CaseOperations::Added> &added) -> Result<QString> {
            if (const std::optional<bridge::Error> error =
                    added ? added->notApplied : added.error())
                return bridge::failure(error->code(),
                                       trText("%1 can't be made a case. %2").arg(folder, *error));
            emit made({name, folder, added->setAsideAs});
            return name;
        });
}

} // namespace app
