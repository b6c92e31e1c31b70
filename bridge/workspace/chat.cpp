#include "bridge/workspace/chat.h"

#include "bridge/base/folders.h"
#include "bridge/instance/instance.h"
#include "bridge/protocol/listing_request.h"
#include "bridge/protocol/stand_in.h"
#include "bridge/workspace/desk.h"
#include "bridge/workspace/seat.h"
#include "bridge/workspace/workspace.h"
#include <QJsonDocument>

namespace bridge {
namespace {

QString resourceOf(const Message &message)
{
    return QJsonDocument::fromJson(message.bytes)[u"params"][u"uri"].toString();
}

} // namespace

Chat::Chat(Seat &seat)
    : m_seat(seat)
    , m_request(seat.request())
    , m_caseFolder(seat.workspace().settings().folder)
    , m_setUp(seat.client().earlySetUp)
{
    connect(&seat.workspace(), &Workspace::unblocked, this, &Chat::announceLists);
    connect(&seat, &Seat::heard, this, [this](const Message &news) {
        if (news.method.endsWith(u"/list_changed"))
            m_changedLists.insert(news.method);
    });
}

bool Chat::findSample()
{
    if (m_search == Search::Due) {
        m_search = Search::Running;
        const std::optional<Sample> &own = m_seat.client().sample;
        m_isInherited = !own;
        m_seat.workspace().samples().findFirst(
            {request().folder, own, m_seat.session().clientInfo().transport == Transport::Http},
            this, [this](const SampleKeeper::Found &found) { onFound(found); });
    }
    return m_search == Search::Done;
}

void Chat::onFound(const SampleKeeper::Found &found)
{
    if (m_search != Search::Running)
        return;
    const auto settle = [this](const SampleKeeper::Found &settled) {
        m_search = Search::Done;
        if (!settled.problem.isEmpty())
            m_news.append({settled.problem});
        setSample(settled.sample);
        emit m_seat.unblocked();
    };
    if (client().isScript && !m_isInherited)
        checkCaseOf(found, this, settle);
    else
        settle(found);
}

void Chat::findNamedSample(const QString &path, QObject *context,
                           const SampleKeeper::Done<SampleKeeper::Found> &done) const
{
    m_seat.workspace().samples().findFirst(
        {request().folder, Sample{.name = path}}, context,
        [=, this](const SampleKeeper::Found &found) { checkCaseOf(found, context, done); });
}

void Chat::checkCaseOf(const SampleKeeper::Found &named, QObject *context,
                       const SampleKeeper::Done<SampleKeeper::Found> &done) const
{
    const Placer &place = m_seat.context().config.place;
    if (named.sample.isNone() || !place)
        return done(named);
    place({.folder = named.sample.path}, {}, context, [=, this](const Placement &placed) {
        const QString &itsCase = placed.launch.caseName;
        if (placed.lacksOwnFolder || itsCase.isEmpty() || itsCase == m_request.caseName)
            return done(named);
        // An agent isn't told the names of the other cases.
        done({.problem = client().isScript
                             ? trText("%1 belongs to the case %2. Name that case with --case.")
                                   .arg(named.sample.path, itsCase)
                             : trText("%1 belongs to another case.").arg(named.sample.path)});
    });
}

void Chat::setSample(const Sample &sample)
{
    m_sample = sample;
    m_seat.client().sample = sample;
    emit m_seat.sampleChanged(sample);
}

void Chat::open(const Sample &sample, Desk *desk)
{
    if (sample != m_sample)
        note(SampleKeeper::Event::Used);
    m_isInherited = false;
    setSample(sample);
    sitAt(desk);
    note(SampleKeeper::Event::Opened);
}

void Chat::close()
{
    // The next chat should still start on a sample that another one is working on.
    note(m_seat.workspace().hasOtherChatOn(*this) ? SampleKeeper::Event::Used
                                                  : SampleKeeper::Event::Closed);
    setSample({});
    sitAt(nullptr);
}

void Chat::note(SampleKeeper::Event event) const
{
    if (!m_sample.isNone())
        m_seat.workspace().samples().note(event, m_sample, request().folder);
}

void Chat::loseSample(const Sample &sample, const Text &why)
{
    if (sample != m_sample) {
        // An earlier call of the chat may still be about it.
        if (std::none_of(m_news.cbegin(), m_news.cend(),
                         [&why](const Notice &each) { return each.text == why; })
            && !m_sample.isNone())
            m_news.append({why});
        return;
    }
    SampleKeeper &samples = m_seat.workspace().samples();
    if (!m_isInherited || !samples.wasTold(sample, why))
        m_news.append({why, [&samples, sample, why] { samples.noteTold(sample, why); }});
    setSample({});
}

Notice Chat::news()
{
    QList<Text> texts;
    for (const Notice &each : std::as_const(m_news))
        texts.append(each.text);
    return {Text::join(texts), [this] {
                for (const Notice &each : std::exchange(m_news, {}))
                    each.noteTold();
            }};
}

void Chat::applySettings()
{
    const QString folder = m_seat.workspace().settings().folder;
    if (folder == m_caseFolder || folder.isEmpty())
        return;
    const QString old = std::exchange(m_caseFolder, folder);
    // The sample's path is relative to the case's folder, and so is found anew.
    m_search = Search::Due;
    if (m_request.folder != old && isWithin(m_request.folder, old)
        && !isWithin(m_request.folder, folder))
        m_news.append({trText("This chat's folder, %1, is no longer in the case. Relative paths "
                              "now start from %2.")
                           .arg(m_request.folder, folder)});
    emit m_seat.unblocked();
}

LaunchRequest Chat::request() const
{
    return m_seat.context().config.complete(m_request);
}

void Chat::noteWorkingFolder(const QString &folder)
{
    const QString own = request().folder;
    if (folder == own)
        return;
    m_news.append({trText("This chat's folder, %1, has gone. Relative paths now start from %2.")
                       .arg(own, folder)});
    m_request = {.variables = m_request.variables, .caseName = m_request.caseName};
}

void Chat::addSetUpCall(const Message &call)
{
    constexpr qsizetype most = 256;
    m_setUp.append(call);
    if (m_setUp.size() > most)
        m_setUp.removeFirst();
}

void Chat::unsubscribe(const Message &request)
{
    m_setUp.removeIf([uri = resourceOf(request)](const Message &each) {
        return each.method == u"resources/subscribe" && resourceOf(each) == uri;
    });
}

bool Chat::watches(const Message &update) const
{
    return std::any_of(
        m_setUp.begin(), m_setUp.end(), [uri = resourceOf(update)](const Message &each) {
            return each.method == u"resources/subscribe" && uri.startsWith(resourceOf(each));
        });
}

Desk *Chat::desk() const
{
    return m_desk && m_desk->serves(m_sample) ? m_desk : nullptr;
}

void Chat::sitAt(Desk *desk)
{
    const QList<QPointer<Desk>> left{std::exchange(m_desk, desk), std::exchange(m_firstDesk, {})};
    if (left == QList<QPointer<Desk>>{desk, nullptr})
        return;
    if (desk) {
        desk->welcome(*this);
        if (desk->isKeptAlive())
            m_seat.session().setKeptAlive(true);
    }
    for (Desk *each : left) {
        if (each)
            each->reviewSoon();
    }
    announceLists();
    m_seat.workspace().updateRows();
}

void Chat::keepFirstDesk(Desk *desk)
{
    if (Desk *old = std::exchange(m_firstDesk, desk))
        old->reviewSoon();
}

void Chat::noteOpeningAt(Desk *desk)
{
    if (std::exchange(m_openingAt, desk) != desk)
        m_seat.workspace().updateRows();
}

bool Chat::uses(const Desk &desk) const
{
    return (m_desk == &desk && desk.state() <= Desk::State::Serving) || m_firstDesk == &desk;
}

Desk *Chat::shownDesk() const
{
    for (Desk *desk : {m_desk, m_openingAt, m_firstDesk}) {
        if (desk && desk->instance() && desk->state() <= Desk::State::Serving)
            return desk;
    }
    return nullptr;
}

/// Tells the client of each list that may differ between its last REA and its present one.
void Chat::announceLists()
{
    if (!m_desk || m_desk == m_listsOf || m_desk->state() != Desk::State::Serving)
        return;
    m_listsOf = m_desk;
    Instance &rea = *m_desk->instance();
    const QSet<QString> itsChanges = rea.calls().sharing().value_or(Sharing()).listChanges();
    const QByteArray lastBuild = std::exchange(m_listsFrom, rea.process().fingerprint());
    QSet<QString> changed = m_changedLists + itsChanges;
    for (const ListKind &list : listKinds) {
        if (!lastBuild.isEmpty() && lastBuild != m_listsFrom)
            changed.insert(QString::fromLatin1(list.changed));
    }
    for (const QString &method : std::as_const(changed))
        emit m_seat.heard({.bytes = stand_in::notification(qPrintable(method)), .method = method});
    m_changedLists = itsChanges;
}

const CaseClient &Chat::client() const
{
    return m_seat.client().identity;
}

} // namespace bridge
