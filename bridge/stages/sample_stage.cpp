#include "bridge/stages/sample_stage.h"

#include "bridge/call/pipeline.h"
#include "bridge/protocol/envelope.h"
#include "bridge/protocol/rpc_error.h"
#include "bridge/protocol/stand_in.h"
#include "bridge/workspace/chat.h"
#include "bridge/workspace/route.h"
#include "bridge/workspace/workspace.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace bridge {

namespace {

void refuse(Call &call, const Text &why)
{
    if (call.state == Call::State::Done)
        return;
    const QByteArray reply = rpcError(RpcCode::ServerError,
                                      u"This call wasn't run. "_s + why.english(), call.request.id);
    CallEnd end = CallEnd::by(readServerLine(reply).first());
    end.problem = why;
    call.finish(end);
}

} // namespace

bool SampleStage::concerns(const Call &call) const
{
    // A call that has its route must not wait here behind a later one.
    const bool isSettled = call.route && call.route->identification != Route::Lookup::Pending;
    return m_seat.chat() && !call.isOwn() && call.request.isRequest()
           && call.request.method != u"ping" && !isSettled;
}

Stage::Step SampleStage::take(Call &call)
{
    Chat &chat = *m_seat.chat();
    if (!call.route) {
        if (m_changing != 0 || !chat.findSample())
            return Step::Wait;
        call.route = std::make_shared<Route>(Route{purposeOf(call.request)});
        if (call.route->purpose == Purpose::Query)
            call.route->handles = m_seat.workspace().samples().handlesIn(call.request);
        if (call.route->purpose != Purpose::Private)
            call.route->sample = chat.sample();
        if (call.route->changesSample())
            m_changing = call.place;
        if (call.route->purpose == Purpose::Open)
            identify(call);
        else if (const QString file = fileToFollow(call); !file.isEmpty())
            findCaseOf(call, file);
    }
    return call.route->identification == Route::Lookup::Pending ? Step::Wait : Step::Pass;
}

Purpose SampleStage::purposeOf(const Message &request) const
{
    const Workspace &workspace = m_seat.workspace();
    if (request.isInitialize() || request.isDiscovery())
        return Purpose::Private;
    if (request.isToolCall() && workspace.settings().hasAgentTools
        && workspace.agentTools().has(request.name))
        return Purpose::AgentTool;
    return workspace.samples().purposeOf(request);
}

QString SampleStage::fileToFollow(const Call &call) const
{
    if (!m_seat.client().followsSamples || !call.request.isToolCall()
        || call.route->purpose != Purpose::Query || !call.route->handles.isEmpty())
        return {};
    // In another case, a relative path would start from another folder.
    const QString file = m_seat.context().config.fileNamedBy(call.request);
    return QDir::isAbsolutePath(file) ? file : QString();
}

void SampleStage::identify(Call &call)
{
    call.route->identification = Route::Lookup::Pending;
    m_seat.workspace().samples().identify(
        call.request, m_seat.chat()->request().folder, this,
        [this, open = call.shared_from_this()](const SampleKeeper::Identified &found) {
            // A file that is missing now may be there when REA looks, so it goes to one that has no
            // target.
            open->route->opens = found.sample;
            open->route->sample = found.exists ? found.sample : Sample();
            if (found.exists && m_seat.client().followsSamples)
                findCaseOf(*open, found.sample.path);
            else
                settle(*open->route);
        });
}

void SampleStage::findCaseOf(Call &call, const QString &file)
{
    call.route->identification = Route::Lookup::Pending;
    m_seat.context().config.provideCase(
        file, this, [this, held = call.shared_from_this()](const Result<QString> &itsCase) {
            if (itsCase)
                planMove(*held, *itsCase);
            else
                refuse(*held, itsCase.error());
            settle(*held->route);
        });
}

void SampleStage::settle(Route &route)
{
    route.identification = Route::Lookup::Done;
    wake();
}

void SampleStage::planMove(Call &call, const QString &otherCase)
{
    if (call.state == Call::State::Done || otherCase.isEmpty()
        || otherCase == m_seat.workspace().caseName())
        return;
    m_changing = call.place;
    call.route->purpose = Purpose::Move;
    call.route->otherCase = otherCase;
    const CaseConfig here = m_seat.workspace().settings();
    const CaseConfig there = m_seat.context().config.cases.value(otherCase);
    if (there.guard.isLooserThan(here.guard) || (here.keepsJournal && !there.keepsJournal))
        call.ownRuling = {u"moving to the case %1, which is guarded less:"_s.arg(otherCase),
                          Verdict::Ask};
}

void SampleStage::beforeEnd(const Call &call, CallEnd &end)
{
    if (!call.route)
        return;
    const Route &route = *call.route;
    Chat &chat = *m_seat.chat();
    const bool hasSucceeded = end.outcome == CallOutcome::Done && !isQuestion(end.reply);
    // REA closes the target even if it then fails to clean up.
    const bool hasLostTarget = route.purpose == Purpose::CloseInRea && end.reply.isReply()
                               && route.desk && !route.desk->target().isOpen();
    if (hasSucceeded && route.purpose == Purpose::Open) {
        chat.open(route.opens, route.desk);
    } else if ((hasSucceeded && route.changesSample()) || hasLostTarget) {
        chat.close();
    } else if (hasSucceeded && route.purpose == Purpose::Unsubscribe) {
        chat.unsubscribe(call.request);
    } else if (hasSucceeded && route.purpose == Purpose::SetUp) {
        chat.addSetUpCall(call.request);
        if (route.desk)
            route.desk->noteSetUp(chat, call.request);
    }
    if (hasSucceeded && route.namesSample)
        m_seat.workspace().samples().note(SampleKeeper::Event::Used, route.sample,
                                          chat.request().folder);
    if (route.desk && end.reply.kind == Message::Kind::Result)
        chat.noteUseOf(route.sample);
    if (route.purpose == Purpose::Open)
        chat.noteOpeningAt(nullptr);
}

void SampleStage::onEnd(const Call &call, const CallEnd & /*end*/)
{
    if (call.place == m_changing) {
        m_changing = 0;
        wake();
    }
}

bool StandInStage::concerns(const Call &call) const
{
    return call.route && !call.route->needsRea();
}

Stage::Step StandInStage::take(Call &call)
{
    const Route &route = *call.route;
    if (route.purpose != Purpose::Move) {
        const QJsonObject result = route.purpose == Purpose::Close
                                       ? m_seat.workspace().samples().closingResult()
                                       : QJsonObject();
        call.finish(CallEnd::by(stand_in::reply(call.request, result)));
        return Step::Pass;
    }
    // The connector makes each unanswered request again in the other case, so none may be earlier.
    const QHash<RpcId, CallPtr> &open = pipeline().requests();
    if (std::none_of(open.begin(), open.end(), [&call](const CallPtr &other) {
            return other->place < call.place && !other->request.isSubscription;
        }))
        emit m_seat.wantsCase(route.otherCase);
    return Step::SetAside;
}

void StandInStage::onEnd(const Call & /*call*/, const CallEnd & /*end*/)
{
    if (!waiting().isEmpty())
        wake();
}

} // namespace bridge
