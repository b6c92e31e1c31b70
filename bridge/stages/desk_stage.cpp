#include "bridge/stages/desk_stage.h"

#include "bridge/instance/instance.h"
#include "bridge/protocol/stand_in.h"
#include "bridge/stages/case_stages.h"
#include "bridge/workspace/chat.h"
#include "bridge/workspace/route.h"
#include "bridge/workspace/workspace.h"

using namespace Qt::StringLiterals;

namespace bridge {

Stage::Step DeskStage::take(Call &call)
{
    Route &route = *call.route;
    Chat &chat = *m_seat.chat();
    if (!route.needsRea())
        return Step::Pass;
    if (!route.failure.isEmpty()) {
        refuseWith(call, {route.failure}, u"no_rea"_s);
        return Step::Pass;
    }
    if (tell(call, chat.news()))
        return Step::Pass;

    Desk *desk = deskAtHand(call);
    // The guard holds the call of a chat that is paused, and no REA is started for it until then.
    const bool isHeld = call.request.isToolCall() && m_seat.session().isPaused();
    // Nor is a private one, which might cost another its slot, if the guard may yet refuse the
    // call.
    const bool asksFirst = call.request.isToolCall() && route.purpose == Purpose::Private
                           && !route.hasPassedGuard && m_seat.instance();
    if (!desk && (isHeld || asksFirst))
        return Step::Pass;
    if (desk = desk ? desk : findDesk(call); !desk)
        return Step::Wait;
    bind(call, *desk);
    if (!desk->makeReady(call, chat))
        return isHeld ? Step::Pass : Step::SetAside;

    call.instance = desk->instance();
    route.sharedServer =
        desk->isPrivate() ? std::nullopt : std::optional(call.instance->process().server());
    tell(call, call.instance->work()->evidence().untoldLoss());
    return Step::Pass;
}

Desk *DeskStage::deskAtHand(const Call &call) const
{
    const Route &route = *call.route;
    const Chat &chat = *m_seat.chat();
    Workspace &workspace = m_seat.workspace();
    if (Desk *giver =
            route.handles.isEmpty() ? nullptr : workspace.deskThatGaveOut(route.handles, chat))
        return giver;
    call.route->handles.clear();
    if (route.desk && route.desk->serves(route.sample))
        return route.desk;
    if (route.purpose == Purpose::Private) {
        Desk *own = workspace.privateDeskOf(chat);
        return own && own->serves({}) ? own : nullptr;
    }
    // Opening a sample is the moment at which a chat takes up new settings, or a replaced folder.
    const bool isNewChoice = route.purpose == Purpose::Open && route.opens == route.sample;
    return !isNewChoice && route.sample == chat.sample() ? chat.desk() : nullptr;
}

Desk *DeskStage::findDesk(Call &call)
{
    const std::shared_ptr<Route> route = call.route;
    Chat &chat = *m_seat.chat();
    Workspace &workspace = m_seat.workspace();
    if (route->purpose == Purpose::Private)
        return &workspace.addPrivateDesk(chat);
    if (route->launchLookup == Route::Lookup::NotAsked) {
        route->launchLookup = Route::Lookup::Pending;
        m_seat.context().config.resolveLaunch(workspace.requestFor(route->sample, chat), this,
                                              [this, route](const Result<Launch> &launch) {
                                                  route->launchLookup = Route::Lookup::Done;
                                                  if (launch) {
                                                      route->launch = *launch;
                                                      m_seat.chat()->noteWorkingFolder(
                                                          launch->workingDirectory);
                                                  } else {
                                                      route->failure = launch.error();
                                                  }
                                                  wake();
                                              });
        return nullptr;
    }
    if (route->launchLookup == Route::Lookup::Pending)
        return nullptr;
    route->launchLookup = Route::Lookup::NotAsked;
    return &workspace.deskFor(route->sample, std::exchange(route->launch, {}), chat);
}

void DeskStage::bind(Call &call, Desk &desk) const
{
    const Route &route = *call.route;
    if (route.desk == &desk)
        return;
    Chat &chat = *m_seat.chat();
    if (route.desk)
        route.desk->reviewSoon();
    desk.hold(call);
    if (route.purpose == Purpose::Open)
        chat.noteOpeningAt(&desk);
    else if (!desk.isPrivate() && route.handles.isEmpty() && route.sample == chat.sample())
        chat.sitAt(&desk);
    chat.keepFirstDesk(nullptr);
    desk.requestInstance();
}

bool DeskStage::tell(Call &call, const Notice &news) const
{
    if (!call.request.isToolCall() || news.text.isEmpty())
        return false;
    // A script has no next call.
    const Text next =
        m_seat.client().identity.isScript ? Text() : trText("The next call will be run.");
    refuseWith(call, {Text::join({news.text, next}), news.noteTold}, u"not_restored"_s);
    return true;
}

void DeskStage::beforeEnd(const Call &call, CallEnd &end)
{
    const std::optional<PeerInfo> server = call.route ? call.route->sharedServer : std::nullopt;
    const bool isStateless =
        !m_seat.client().handshake.initialize && !call.request.protocolVersion.isEmpty();
    // The bridge's own refusals are in the chat's revision already.
    if (server && isStateless && end.problem.isEmpty())
        end.reply = stand_in::asStateless(std::move(end.reply), call.request.method, *server);
}

void DeskStage::onEnd(const Call &call, const CallEnd & /*end*/)
{
    if (call.route && call.route->desk && call.route->desk != m_seat.chat()->desk())
        call.route->desk->reviewSoon();
}

bool AdmissionStage::concerns(const Call &call) const
{
    return call.route && call.route->needsRea() && !call.instance;
}

Stage::Step AdmissionStage::take(Call &call)
{
    if (!std::exchange(call.route->hasPassedGuard, true))
        wake();
    return Step::SetAside;
}

} // namespace bridge
