#include "app/connector/client_roots.h"

#include "bridge/base/this_os.h"
#include "bridge/process/file_names.h"
#include "bridge/protocol/listing_request.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

namespace app {
namespace {

/// Starts the id of our request, and is the key of our question in the stateless revision.
constexpr QByteArrayView rootsKey("rea-bridge-roots");

QString folderAt(const QUrl &url)
{
    if (bridge::isWindows)
        return url.toLocalFile();
    const bool isHere = url.isLocalFile() && (url.host().isEmpty() || url.host() == u"localhost");
    return isHere ? bridge::decodeFileName(
               QByteArray::fromPercentEncoding(url.path(QUrl::FullyEncoded).toLatin1()))
                  : QString();
}

} // namespace

ClientRoots::ClientRoots(QObject *parent)
    : QObject(parent)
{
    m_patience.setSingleShot(true);
    m_patience.setInterval(std::chrono::seconds(10));
    m_patience.callOnTimeout(this, [this] {
        m_state = State::Overdue;
        emit timedOut();
    });
}

bool ClientRoots::read(const bridge::Message &message)
{
    if (!m_isIntroduced && message.isRequest() && message.method != u"ping") {
        const auto kind = bridge::ClientKind::of(message, {}).value_or(bridge::ClientKind());
        m_isIntroduced = !message.isDiscovery(); // The client may yet fall back to a handshake.
        m_isStateless = kind.isStateless;
        if (std::exchange(m_offersRoots, kind.capabilities.contains(u"roots")) && !m_offersRoots)
            emit named({});
    }
    if (message.method == u"notifications/roots/list_changed") {
        m_state = State::Unasked;
        m_outdatedQuestions = m_questions;
        m_patience.stop();
    }
    if (m_questions == 0)
        return false;

    if (m_isStateless && message.isToolCall() && message.bytes.contains(rootsKey))
        readAnswer(QJsonDocument::fromJson(
            message.bytes)[u"params"][u"inputResponses"][QLatin1StringView(rootsKey)]);
    const bool isOurs = message.isReply() && message.id.token.contains(rootsKey);
    const QByteArray &id = message.id.token;
    if (isOurs && id.chopped(1).mid(id.lastIndexOf('-') + 1).toInt() > m_outdatedQuestions)
        readAnswer(QJsonDocument::fromJson(message.bytes)[u"result"]);
    return isOurs;
}

void ClientRoots::readAnswer(const QJsonValue &result)
{
    constexpr qsizetype mostRoots = 64;
    if (m_state != State::Unasked)
        giveUp();
    if (m_folders && !result[u"roots"].isArray()) // An error leaves the earlier roots in force.
        return;
    QStringList folders;
    for (const QJsonValue root : result[u"roots"].toArray()) {
        if (const QString folder = folderAt(QUrl(root[u"uri"].toString())); !folder.isEmpty())
            folders << folder;
    }
    m_folders = folders.mid(0, mostRoots);
    emit named(*m_folders);
}

void ClientRoots::askIfDue(bool isCallWaiting)
{
    const bool isDue = m_state == State::Unasked || (m_state == State::Overdue && isCallWaiting);
    if (!m_offersRoots || m_isStateless || !m_isWanted || !isDue)
        return;
    m_state = State::Asking;
    ++m_questions;
    m_patience.start();
    emit output(R"({"jsonrpc":"2.0","method":"roots/list","id":")" + rootsKey.toByteArray() + '-'
                + QByteArray::number(m_questions) + R"("})");
}

bool ClientRoots::askInReplyTo(const bridge::Message &call)
{
    if (!m_offersRoots || !m_isStateless || !m_isWanted || m_state == State::Settled)
        return false;
    m_state = State::Asking;
    ++m_questions;
    emit output(R"({"jsonrpc":"2.0","result":{"resultType":"input_required","inputRequests":{")"
                + rootsKey.toByteArray() + R"(":{"method":"roots/list"}}},"id":)" + call.id.token
                + '}');
    return true;
}

bool ClientRoots::holdsCalls(bool hasHostAnswered) const
{
    return m_offersRoots && m_state != State::Settled
           && (m_isWanted ? !m_isStateless : !hasHostAnswered);
}

void ClientRoots::giveUp()
{
    m_state = State::Settled;
    m_patience.stop();
}

} // namespace app
