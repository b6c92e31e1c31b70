#include "bridge/workspace/workspace.h"

#include "bridge/base/folders.h"
#include "bridge/instance/instance.h"
#include "bridge/workspace/chat.h"
#include "bridge/workspace/instance_row.h"
#include "bridge/workspace/route.h"
#include "bridge/workspace/seat.h"

namespace bridge {

Workspace::Workspace(QString caseName, Context context, QObject *parent)
    : QObject(parent)
    , m_caseName(std::move(caseName))
    , m_context(std::move(context))
    , m_hooks(isCase() ? m_context.config.makeCaseHooks(m_caseName, [this] { return m_folder; })
                       : CaseHooks())
    , m_folder(settings().folder)
{
}

Workspace::~Workspace()
{
    // The REAs' calls refer to the hooks, so they must be destroyed before them.
    qDeleteAll(QObjectList(children()));
}

void Workspace::own(Instance &instance)
{
    if (m_instances.contains(&instance))
        return;
    instance.setParent(this);
    m_instances.append(&instance);
    connect(&instance, &Instance::gone, this, [this, &instance] {
        m_instances.removeOne(&instance);
        if (Desk *desk = deskOf(&instance)) {
            m_desks.removeOne(desk);
            desk->deleteLater();
            emit unblocked();
        }
        checkEmptied();
    });
}

void Workspace::assign(Seat &seat, Instance &instance)
{
    own(instance);
    seat.attach(instance);
}

Desk &Workspace::addDesk(const Desk::Plan &plan, const Chat &first)
{
    auto *desk = new Desk(*this, plan, first);
    m_desks.append(desk);
    connect(desk, &Desk::changed, this, [this] {
        updateRows();
        emit unblocked();
    });
    connect(desk, &Desk::listed, this, [this, desk](const QByteArray &reply) {
        emit listed(desk->instance()->process().fingerprint(), reply);
    });
    connect(desk, &Desk::ended, this, [this, desk] {
        if (!desk->instance()) {
            m_desks.removeOne(desk);
            desk->deleteLater();
        }
    });
    return *desk;
}

Desk &Workspace::deskFor(const Sample &sample, const Launch &launch, const Chat &chat)
{
    Desk *unused = nullptr;
    for (Desk *desk : std::as_const(m_desks)) {
        if (!desk->isOpenTo(launch.fit()))
            continue;
        if (desk->serves(sample))
            return *desk;
        const bool isOthers = desk->worksForOtherThan(chat) || anyChat([&](const Chat &other) {
                                  return &other != &chat && other.uses(*desk);
                              });
        if (!unused && desk->serves({}) && desk->target().isFresh() && !isOthers)
            unused = desk;
    }
    // A chat usually looks around before it opens a sample, and needn't wait for a second REA.
    if (unused) {
        unused->target().setSample(sample);
        return *unused;
    }
    return addDesk({requestFor(sample, chat), launch.fit(), sample}, chat);
}

Desk &Workspace::addPrivateDesk(const Chat &chat)
{
    return addDesk({.request = chat.request(), .isPrivate = true}, chat);
}

LaunchRequest Workspace::requestFor(const Sample &sample, const Chat &chat) const
{
    LaunchRequest request = chat.request();
    for (const QString &folder : m_sandboxFolders) {
        if (isWithin(sample.path, folder))
            request.borrowedFolder = folder;
    }
    return request;
}

void Workspace::connectChatsTo(Desk &desk)
{
    Instance &rea = *desk.instance();
    const auto forEachChat = [this, &desk](const std::function<void(Seat &)> &visit) {
        for (const Chat *chat : chats()) {
            if (desk.isPrivate() ? desk.isPrivateTo(*chat) : chat->uses(desk))
                visit(chat->seat());
        }
    };
    connect(&rea, &Instance::changed, &desk, [this, &desk, &rea, forEachChat] {
        const QString folder = rea.process().child().temporaryFolder();
        if (rea.process().sandbox() != SandboxMode::Off && !folder.isEmpty()
            && !m_sandboxFolders.contains(folder))
            m_sandboxFolders.append(folder);
        if (!rea.calls().rescued().isEmpty() && desk.state() != Desk::State::Ended)
            updateRows();
        forEachChat([](Seat &seat) { emit seat.changed(); });
    });
    connect(&rea.calls(), &ReaCalls::received, &desk, [&desk, forEachChat](const Message &message) {
        // The lists that a chat sees are never those of its private REA.
        if (!desk.isPrivate())
            forEachChat([&message](Seat &seat) { emit seat.heard(message); });
        else if (!message.method.endsWith(u"/list_changed"))
            forEachChat([&message](Seat &seat) { emit seat.received(message); });
    });
    connect(&rea.calls(), &ReaCalls::needsGuard, &desk,
            [this, &rea](const CallPtr &call, const QString &clientId) {
                call->instance = &rea;
                if (const Chat *chat = chatOf(clientId))
                    emit chat->seat().needsStages(call);
                else
                    call->finish(CallEnd::interrupted());
            });
    connect(&rea.calls(), &ReaCalls::needsRepeating, &desk,
            [this](const CallPtr &call, const CallEnd &end) { repeat(call, end); });
}

/// Makes a call again, in place of one that has met a REA which is spent. The client's own call
/// stays open meanwhile, as a retry does that has joined another.
void Workspace::repeat(const CallPtr &call, const CallEnd &end) const
{
    const Chat *chat = chatOf(call->clientId);
    if (!chat || !call->route || call->route->hasMetSpentRea
        || call->route->purpose != Purpose::Query)
        return call->finish(end);
    const auto again = std::make_shared<Call>();
    again->request = call->request;
    again->clientId = call->clientId;
    again->info = call->info;
    again->isApproved = true;
    again->route = std::make_shared<Route>(Route{.sample = call->route->sample,
                                                 .namesSample = call->route->namesSample,
                                                 .hasMetSpentRea = true});
    again->retry = call;
    call->joined = again;
    emit chat->seat().needsStages(again);
}

InstanceRow *Workspace::leave(Seat &seat, const SessionEnd &how)
{
    m_seats.removeOne(&seat);
    seat.disconnectInstance();
    InstanceRow *row = nullptr;
    if (seat.chat()) {
        row = leaveDesks(seat, how);
    } else if (Instance *own = seat.instance()) {
        if (!own->howItEnded())
            own->end(how.reason, how.detail);
        row = &addRow(new InstanceRow(seat, *own, nullptr, this));
    }
    checkEmptied();
    return row;
}

InstanceRow *Workspace::leaveDesks(Seat &seat, const SessionEnd &how)
{
    const Chat &chat = *seat.chat();
    if (!chat.sample().isNone())
        samples().note(SampleKeeper::Event::Used, chat.sample(), chat.request().folder);
    Desk *last = chat.shownDesk();
    const bool isShown = anyChat([last](const Chat &other) { return other.shownDesk() == last; });
    // The REA takes the session's place in the list. This comes first, or it would get another row.
    InstanceRow *row =
        last && !isShown ? &addRow(new InstanceRow(seat, *last->instance(), last, this)) : nullptr;
    const bool hasClientLeft = how.reason == EndReason::ClosedByClient
                               || how.reason == EndReason::IdleTimeout
                               || how.reason == EndReason::Moved;
    for (const QPointer<Desk> &desk : QList<QPointer<Desk>>(m_desks.begin(), m_desks.end())) {
        const bool isItsAlone = desk == last && !hasChatAt(*desk) && !desk->worksForOtherThan(chat);
        if (isItsAlone && seat.session().isKeptAlive())
            desk->setKeptAlive(true);
        if (desk->isPrivateTo(chat)
            || (isItsAlone
                && (!hasClientLeft
                    || (settings().parkTime.count() == 0 && !desk->activity().isWorking))))
            desk->stop(how.reason, how.detail);
        else
            desk->removeChat(chat);
    }
    updateRows();
    return row;
}

InstanceRow &Workspace::addRow(InstanceRow *row)
{
    m_rows.append(row);
    connect(row, &SessionRow::finished, this, [this, row] {
        m_rows.removeOne(row);
        row->deleteLater();
    });
    return *row;
}

void Workspace::updateRows()
{
    for (Desk *desk : QList(m_desks)) {
        Instance *rea = desk->instance();
        if (!rea || rea->state() == Instance::State::Gone)
            continue;
        QList<SessionRow *> showing;
        for (const Chat *chat : chats()) {
            if (chat->shownDesk() == desk)
                showing.append(&chat->seat().session());
        }
        const auto own =
            std::find_if(m_rows.cbegin(), m_rows.cend(),
                         [rea](const InstanceRow *row) { return row->instance() == rea; });
        if (own != m_rows.cend() && !showing.isEmpty()) {
            (*own)->handOver();
        } else if (own != m_rows.cend()) {
            showing.append(*own);
        } else if (showing.isEmpty()) {
            InstanceRow &row = addRow(new InstanceRow(*desk, this));
            showing.append(&row);
            emit rowAdded(row);
        }
        listRescuedCalls(*desk, showing);
    }
    for (const Chat *chat : chats())
        emit chat->seat().changed();
}

/// Ensures that each rescued call is listed in one of the rows that show its REA.
void Workspace::listRescuedCalls(const Desk &desk, const QList<SessionRow *> &rows) const
{
    for (const CallPtr &call : desk.instance()->calls().rescued()) {
        if (std::none_of(rows.begin(), rows.end(),
                         [&call](const SessionRow *row) { return row->id() == call->clientId; })) {
            call->clientId = rows.first()->id();
            call->info.number = rows.first()->nextCallNumber();
        }
    }
}

void Workspace::applySettings()
{
    // A slip in the settings must not cost the case its REAs.
    const QString folder = settings().folder.isEmpty() ? m_folder : settings().folder;
    const bool hasMoved = std::exchange(m_folder, folder) != folder;
    for (Chat *chat : chats())
        chat->applySettings();
    for (Desk *desk : QList(m_desks)) {
        if (hasMoved)
            desk->retire(EndReason::ParkReplaced);
        desk->reviewSoon();
    }
    emit settingsApplied();
}

void Workspace::stopAll(EndReason reason)
{
    for (Desk *desk : QList(m_desks)) {
        if (desk->state() != Desk::State::Ended)
            desk->stop(reason);
    }
}

void Workspace::reset(QObject *context, const std::function<void()> &done)
{
    const auto left = std::make_shared<qsizetype>(1);
    const auto countDown = [left, done] {
        if (--*left == 0)
            done();
    };
    for (Desk *desk : QList(m_desks)) {
        desk->setAside();
        if (desk->instance() && desk->instance()->isStopping()) {
            ++*left;
            connect(desk->instance(), &Instance::gone, context, countDown);
        }
    }
    countDown();
}

void Workspace::noteResetAt(const Desk &desk)
{
    for (Desk *other : QList(m_desks)) {
        if (other != &desk)
            other->retire(EndReason::CaseReset);
    }
}

Desk *Workspace::deskOf(const Instance *instance) const
{
    const auto found = std::find_if(m_desks.begin(), m_desks.end(), [instance](const Desk *desk) {
        return desk->instance() == instance;
    });
    return instance && found != m_desks.end() ? *found : nullptr;
}

Desk *Workspace::privateDeskOf(const Chat &chat) const
{
    const auto found = std::find_if(m_desks.rbegin(), m_desks.rend(), [&chat](const Desk *desk) {
        return desk->isPrivateTo(chat) && desk->state() != Desk::State::Ended;
    });
    return found == m_desks.rend() ? nullptr : *found;
}

Desk *Workspace::deskThatGaveOut(const QStringList &handles, const Chat &chat) const
{
    const auto hasThem = [&](const Desk *desk) {
        const CaseWork *work = desk && desk->instance() ? desk->instance()->work() : nullptr;
        return work && desk->state() != Desk::State::Ended
               && (!desk->isPrivate() || desk->isPrivateTo(chat))
               && work->target().gaveOut(handles);
    };
    if (hasThem(chat.desk()))
        return chat.desk();
    const auto found = std::find_if(m_desks.rbegin(), m_desks.rend(), hasThem);
    return found == m_desks.rend() ? nullptr : *found;
}

QList<Chat *> Workspace::chats() const
{
    QList<Chat *> found;
    for (const Seat *seat : m_seats) {
        if (seat->chat())
            found.append(seat->chat());
    }
    return found;
}

bool Workspace::anyChat(const std::function<bool(const Chat &)> &isWanted) const
{
    return std::any_of(m_seats.begin(), m_seats.end(), [&isWanted](const Seat *seat) {
        return seat->chat() && isWanted(*seat->chat());
    });
}

Chat *Workspace::chatOf(const QString &sessionId) const
{
    for (const Seat *seat : m_seats) {
        if (seat->session().id() == sessionId)
            return seat->chat();
    }
    return nullptr;
}

bool Workspace::hasChatAt(const Desk &desk) const
{
    return anyChat([&desk](const Chat &chat) { return chat.uses(desk); });
}

bool Workspace::hasKeptChatAt(const Desk &desk) const
{
    return anyChat([&desk](const Chat &chat) {
        return chat.uses(desk) && chat.seat().session().isKeptAlive();
    });
}

bool Workspace::wantsSampleOf(const Desk &desk) const
{
    return anyChat([&desk](const Chat &chat) { return chat.desk() == &desk; });
}

bool Workspace::hasOtherChatOn(const Chat &chat) const
{
    return anyChat(
        [&chat](const Chat &other) { return &other != &chat && other.sample() == chat.sample(); });
}

bool Workspace::hasOtherWorker(const Seat &seat) const
{
    // An HTTP client may have gone without a word.
    return anyChat([&](const Chat &chat) {
        return &chat.seat() != &seat
               && !chat.seat().session().activity().isAbandoned(m_context.scheduler.now());
    });
}

bool Workspace::isCheckpointLocked(const Desk &desk) const
{
    return std::any_of(m_desks.begin(), m_desks.end(), [&desk](const Desk *other) {
        return other != &desk && other->state() >= Desk::State::Retired && other->instance()
               && other->instance()->process().savesAtExit()
               && other->target().sample().hash == desk.target().sample().hash
               && (other->instance()->isStopping() || !other->activity().isSpared);
    });
}

void Workspace::checkEmptied()
{
    if (m_seats.isEmpty() && m_instances.isEmpty())
        emit emptied();
}

} // namespace bridge
