#include "app/setup/cache_filler.h"

#include "app/connector/host_link.h"
#include "app/rea/tools/mcp_client.h"
#include "app/rea/tools/own_clients.h"
#include "bridge/protocol/conversation.h"
#include "bridge/stages/cache_files.h"

#include <QDir>
#include <QJsonDocument>
#include <QTimer>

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
Opening openingOf(const ClientKind &client, const QList<ListingRequest> &known)
{
    Opening opening{client};
    if (client.isStateless)
        opening.requests.append({client, u"server/discover"_s});
    for (const ListingRequest &request : known) {
        if (request.client == client && request.method == u"subscriptions/listen")
            opening.requests.append(request);
    }
    return opening;
}

/// One session that asks for the lists and leaves. It deletes itself when that has ended.
class ListingSession : public QObject
{
public:
    using Done = std::function<void(const bridge::Result<> &)>;

    ListingSession(const Opening &opening, Done done, QObject *parent)
        : QObject(parent)
        , m_opening(opening)
        , m_done(std::move(done))
        , m_conversation(opening.kind, own_clients::cacheFiller,
                         [this](const QByteArray &line) { m_link.send(line); })
    {
    }

    void start(const QString &socket, const bridge::LaunchRequest &launch)
    {
        connect(&m_link, &HostLink::welcomed, this, [this] { shakeHands(); });
        connect(&m_link, &HostLink::received, this,
                [this](const bridge::Message &message) { m_conversation.read(message); });
        connect(&m_link, &HostLink::ended, this, [this] { finish(); });
        QTimer::singleShot(1min, this, [this] { finish(); });
        if (!m_link.open(
                socket,
                {.launch = launch, .isLazy = true, .connectorId = own_clients::cacheFiller}))
            finish();
    }

private:
    void shakeHands()
    {
        if (m_opening.kind.isStateless)
            return askForLists();
        m_conversation.ask(u"initialize"_s, {}, [this](const bridge::Result<QByteArray> &reply) {
            if (!reply)
                return m_link.endInput();
            m_conversation.confirmHandshake();
            askForLists();
        });
    }

    void askForLists()
    {
        for (const ListingRequest &request : m_opening.requests)
            m_conversation.ask(request.method, request.params(), {});
        rea::McpClient(std::bind_front(&bridge::Conversation::ask, &m_conversation), this)
            .listTools()
            .then([this](const bridge::Result<rea::ToolList> &tools) {
                m_outcome = tools.map([](const rea::ToolList &) {});
                m_link.endInput();
            });
    }

    void finish()
    {
        deleteLater();
        if (const Done done = std::exchange(m_done, {}))
            done(m_outcome);
    }

    const Opening m_opening;
    Done m_done;
    HostLink m_link;
    bridge::Conversation m_conversation;
    bridge::Result<> m_outcome = bridge::failure(bridge::ErrorCode::HostLost, u"No list came."_s);
};

void openEach(const QString &socket, const bridge::LaunchRequest &launch,
              const QList<Opening> &openings, QObject *context, const ListingSession::Done &done)
{
    if (openings.isEmpty())
        return done({});
    const auto goOn = [=](const bridge::Result<> &listed) {
        if (!listed)
            return done(listed);
        openEach(socket, launch, openings.sliced(1), context, done);
    };
    (new ListingSession(openings.first(), goOn, context))->start(socket, launch);
}

/// `plan` gives the openings, and may block.
Task<> openAsPlanned(const Paths &paths, const bridge::LaunchRequest &launch, QObject *context,
                     const std::function<QList<Opening>(const bridge::CacheFiles &)> &plan)
{
    return futureOf<bridge::Result<>>([&](const auto &done) {
        bridge::offThread(
            context,
            [plan, folder = paths.cacheFolder] { return plan(bridge::CacheFiles(folder)); },
            [=, socket = paths.socket](const QList<Opening> &openings) {
                openEach(socket, launch, openings, context, done);
            });
    });
}

} // namespace

QList<Opening> openingsFor(const QList<ListingRequest> &recent)
{
    QList<ListingRequest> known = recent;
    for (const ListingRequest &request : commonRequests()) {
        if (!known.contains(request))
            known.append(request);
    }
    QList<ClientKind> kinds;
    QList<Opening> openings;
    for (const ListingRequest &request : std::as_const(known)) {
        if (kinds.size() < mostKinds && !kinds.contains(request.client)) {
            kinds.append(request.client);
            openings.append(openingOf(request.client, known));
        }
    }
    return openings;
}

Task<> run(const Paths &paths, QObject *context)
{
    return openAsPlanned(
        paths, {.folder = QDir::rootPath()}, context,
        [](const bridge::CacheFiles &files) { return openingsFor(files.requests()); });
}

Task<> fillGaps(const Paths &paths, const QString &caseName, const QByteArray &fingerprint,
                QObject *context)
{
    // No case can hold the cache's folder, and a client with a folder doesn't join the case in use.
    return openAsPlanned(paths, {.folder = paths.cacheFolder, .caseName = caseName}, context,
                         [fingerprint](const bridge::CacheFiles &files) {
                             const QList<ListingRequest> known = files.requests();
                             QList<Opening> openings = openingsFor(known);
                             openings.removeIf([&](const Opening &opening) {
                                 const ListingRequest tools{opening.kind, bridge::toolList.method};
                                 return !known.contains(tools)
                                        || files.read(
                                            bridge::CacheFiles::nameOf(fingerprint, tools));
                             });
                             return openings;
                         });
}

} // namespace app::cache_filler
