#include "app/setup/cache_filler.h"

#include "bridge/stages/cache_files.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;
using bridge::ClientKind;
using bridge::ListingRequest;

namespace app::cache_filler {
namespace {

/// Each kind may cost a start of REA, which takes some seconds.
constexpr qsizetype mostKinds = 4;

/// The requests of a client that uses the official SDK's defaults, and those of Claude Code.
QList<ListingRequest> commonRequests()
{
    const ClientKind claudeCode{
        true, u"2026-07-28"_s,
        QJsonDocument::fromJson(
            R"({"roots":{"listChanged":true},"elicitation":{"form":{},"url":{}}})")
            .object()};
    QJsonObject everyList;
    for (const bridge::ListKind &list : bridge::listKinds)
        everyList.insert(list.filter, true);
    return {{ClientKind::plain(), u"initialize"_s},
            {claudeCode, u"subscriptions/listen"_s, everyList}};
}

/// Asking for one list is enough, because a REA that is started for a lazy session is asked for all
/// of them.
McpProbe::Opening openingOf(const ClientKind &client, const QList<ListingRequest> &known)
{
    McpProbe::Opening opening{client, own_clients::cacheFiller};
    if (client.isStateless)
        opening.requests.append({client, u"server/discover"_s});
    for (const ListingRequest &request : known) {
        if (request.client == client && request.method == u"subscriptions/listen")
            opening.requests.append(request);
    }
    return opening;
}

void probeWithEach(const QString &keeper, const bridge::Launch &connector,
                   const QList<McpProbe::Opening> &openings, QObject *context,
                   const std::function<void(const bridge::Result<> &)> &done)
{
    if (openings.isEmpty())
        return done({});
    const auto goOn = [=](const bridge::Result<McpProbe::Answer> &answer) {
        // The host may be quitting, and then another connector would start it again.
        if (!answer)
            return done(bridge::failure(answer.error()));
        probeWithEach(keeper, connector, openings.sliced(1), context, done);
    };
    McpProbe::run(keeper, connector, 1min, context, goOn, openings.first());
}

/// `plan` gives the openings, and may block.
Task<>
probeAsPlanned(const Paths &paths, const bridge::Launch &connector, QObject *context,
               const std::function<QList<McpProbe::Opening>(const bridge::CacheFiles &)> &plan)
{
    return futureOf<bridge::Result<>>([&](const auto &done) {
        bridge::offThread(
            context,
            [plan, folder = paths.cacheFolder] { return plan(bridge::CacheFiles(folder)); },
            [=, keeper = paths.keeper](const QList<McpProbe::Opening> &openings) {
                probeWithEach(keeper, connector, openings, context, done);
            });
    });
}

} // namespace

QList<McpProbe::Opening> openingsFor(const QList<ListingRequest> &recent)
{
    QList<ListingRequest> known = recent;
    for (const ListingRequest &request : commonRequests()) {
        if (!known.contains(request))
            known.append(request);
    }
    QList<ClientKind> kinds;
    QList<McpProbe::Opening> openings;
    for (const ListingRequest &request : std::as_const(known)) {
        if (kinds.size() < mostKinds && !kinds.contains(request.client)) {
            kinds.append(request.client);
            openings.append(openingOf(request.client, known));
        }
    }
    return openings;
}

Task<> run(const Paths &paths, const bridge::Launch &connector, QObject *context)
{
    return probeAsPlanned(paths, connector, context, [](const bridge::CacheFiles &files) {
        return openingsFor(files.requests());
    });
}

Task<> fillGaps(const Paths &paths, const bridge::Launch &connector, const QByteArray &fingerprint,
                QObject *context)
{
    return probeAsPlanned(
        paths, connector, context, [fingerprint](const bridge::CacheFiles &files) {
            const QList<ListingRequest> known = files.requests();
            QList<McpProbe::Opening> openings = openingsFor(known);
            openings.removeIf([&](const McpProbe::Opening &opening) {
                const ListingRequest tools{opening.kind, bridge::toolList.method};
                return !known.contains(tools)
                       || files.read(bridge::CacheFiles::nameOf(fingerprint, tools));
            });
            return openings;
        });
}

} // namespace app::cache_filler
