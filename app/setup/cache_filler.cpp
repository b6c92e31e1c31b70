#include "app/setup/cache_filler.h"

#include "app/rea/tools/own_clients.h"
#include "bridge/process/run_command.h"
#include "bridge/protocol/envelope.h"
#include "bridge/protocol/stand_in.h"
#include "bridge/session/cache_files.h"

#include <QCoreApplication>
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
    const ClientKind plain{false, u"2025-11-25"_s, {}};
    const ClientKind claudeCode{
        true, u"2026-07-28"_s,
        QJsonDocument::fromJson(
            R"({"roots":{"listChanged":true},"elicitation":{"form":{},"url":{}}})")
            .object()};
    QJsonObject everyList;
    for (const bridge::ListKind &list : bridge::listKinds)
        everyList.insert(list.filter, true);
    return {{plain, u"initialize"_s}, {claudeCode, u"subscriptions/listen"_s, everyList}};
}

/// Asking for one list is enough, because a REA that is started for a lazy session is asked for all
/// of them.
QByteArrayList openingOf(const ClientKind &client, const QList<ListingRequest> &known)
{
    const bridge::PeerInfo sender{own_clients::cacheFiller, QCoreApplication::applicationVersion()};
    QByteArrayList lines;
    const auto add = [&](const ListingRequest &request) {
        lines.append(request.toLine(static_cast<int>(lines.size()), sender));
    };
    add({client, client.isStateless ? u"server/discover"_s : u"initialize"_s});
    if (!client.isStateless)
        lines.append(bridge::stand_in::notification("notifications/initialized"));
    for (const ListingRequest &request : known) {
        if (request.client == client && request.method == u"subscriptions/listen")
            add(request);
    }
    add({client, bridge::toolList.method});
    return lines;
}

/// The last line of an opening asks for the tools, and a line's id is its place in the opening.
bool hasGotTools(const QByteArrayList &opening, const QByteArray &output)
{
    const QList<QByteArray> lines = output.split('\n');
    return std::any_of(lines.begin(), lines.end(), [&opening](const QByteArray &line) {
        const bridge::Message reply = bridge::readServerLine(line).value(0);
        return reply.kind == bridge::Message::Kind::Result
               && reply.id.token == QByteArray::number(opening.size() - 1);
    });
}

Task<> sendEach(const QString &keeper, const bridge::Launch &connector,
                const QList<QByteArrayList> &openings, QObject *context)
{
    if (openings.isEmpty())
        return finished(bridge::Result<>());
    const auto send = [&](const auto &done) {
        bridge::runCommand(keeper, connector, 1min, context, done, openings.first());
    };
    const auto goOn = [=](const bridge::CommandOutput &output) {
        // The host may be quitting, and then another connector would start it again.
        if (!hasGotTools(openings.first(), output.out))
            return failed({bridge::ErrorCode::ProgramFailed, u"REA listed no tools."_s});
        return sendEach(keeper, connector, openings.sliced(1), context);
    };
    return andThen(futureOf<bridge::Result<bridge::CommandOutput>>(send), goOn);
}

} // namespace

QList<QByteArrayList> openingsFor(const QList<ListingRequest> &recent)
{
    QList<ListingRequest> known = recent;
    for (const ListingRequest &request : commonRequests()) {
        if (!known.contains(request))
            known.append(request);
    }
    QList<ClientKind> kinds;
    QList<QByteArrayList> openings;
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
    const auto plan = [files = bridge::CacheFiles(paths.cacheFolder)] {
        return openingsFor(files.requests());
    };
    const auto send = [keeper = paths.keeper, connector,
                       context](const QList<QByteArrayList> &openings) {
        return sendEach(keeper, connector, openings, context);
    };
    return inBackground(context, plan).then(send).unwrap();
}

} // namespace app::cache_filler
