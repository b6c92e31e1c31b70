#include "bridge/stages/agent_tool_stage.h"

#include "bridge/instance/instance.h"
#include "bridge/protocol/listing_request.h"
#include "bridge/protocol/stand_in.h"
#include "bridge/workspace/chat.h"
#include "bridge/workspace/route.h"
#include "bridge/workspace/workspace.h"

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

/// The agent gets a tool's error, which it can act on, and not one of the protocol.
void failToolCall(Call &call, const Text &why, const QString &code)
{
    // The cause may repeat what the agent has sent, however long that was.
    constexpr qsizetype longest = 1200;
    call.finish({CallOutcome::ToolError,
                 stand_in::denial(call.request, why.english().left(longest)), code, why});
}

} // namespace

AgentToolStage::AgentToolStage(Seat &seat)
    : Stage(Call::State::Gated)
    , m_seat(seat)
{
    connect(&seat.workspace(), &Workspace::settingsApplied, this, &AgentToolStage::announceChange);
}

bool AgentToolStage::concerns(const Call &call) const
{
    return call.route && call.route->purpose == Purpose::AgentTool;
}

Stage::Step AgentToolStage::take(Call &call)
{
    if (std::exchange(call.route->isWithAgentTools, true))
        return Step::SetAside;
    const CaseConfig settings = m_seat.workspace().settings();
    const AgentTools::Asker asker{m_seat.client().identity, call.route->sample,
                                  m_seat.chat()->request().folder, settings.keepsJournal,
                                  settings.keepsResults};
    AgentTools &tools = m_seat.workspace().agentTools();
    const CallPtr asked = call.shared_from_this();
    if (tools.carriesQuery(call.request.name)) {
        tools.unwrap(call.request, asker, this,
                     [this, asked](const Result<AgentTools::Query> &query) {
                         if (query)
                             becomeQuery(asked, *query);
                         else
                             failToolCall(*asked, query.error(), u"invalid_request"_s);
                     });
        return Step::SetAside;
    }
    tools.answer(call.request, asker, this, [asked](const Result<QJsonObject> &result) {
        if (result)
            asked->finish(CallEnd::by(stand_in::reply(asked->request, *result)));
        else
            failToolCall(*asked, result.error(),
                         result.error().code() == ErrorCode::FileAccess ? u"execution_failure"_s
                                                                        : u"invalid_request"_s);
    });
    return Step::SetAside;
}

void AgentToolStage::becomeQuery(const CallPtr &call, const AgentTools::Query &query)
{
    m_seat.chat()->findNamedSample(query.path, this, [=, this](const SampleKeeper::Found &found) {
        if (call->state == Call::State::Done)
            return;
        if (!found.problem.isEmpty())
            return failToolCall(*call, found.problem, u"invalid_request"_s);
        if (!query.hash.isEmpty() && found.sample.hash != query.hash)
            return failToolCall(
                *call, u"%1 has changed, and no longer has that SHA-256."_s.arg(query.path),
                u"invalid_request"_s);
        call->carrier = std::exchange(call->request, query.call).name;
        call->info.tool = query.call.name;
        call->isApproved = false;
        call->route = std::make_shared<Route>(Route{.sample = found.sample, .namesSample = true});
        wake();
    });
}

void AgentToolStage::beforeEnd(const Call &call, CallEnd &end)
{
    const Message &request = call.request;
    const bool isToolList = request.method == toolList.method;
    if (end.reply.kind != Message::Kind::Result
        || !(isToolList || request.isInitialize() || request.isDiscovery()))
        return;
    const bool isOffered = m_seat.workspace().settings().hasAgentTools;
    if (isToolList)
        m_wereListed = isOffered;
    if (isOffered && isToolList)
        stand_in::addTools(end.reply, m_seat.workspace().agentTools().listing());
    else if (isOffered)
        stand_in::addInstruction(end.reply, m_seat.workspace().agentTools().instruction());
}

void AgentToolStage::announceChange()
{
    if (m_wereListed != !m_seat.workspace().settings().hasAgentTools)
        return;
    m_wereListed.reset();
    emit m_seat.heard({.bytes = stand_in::notification(toolList.changed),
                       .method = QString::fromLatin1(toolList.changed)});
}

bool ReadOnlyStage::concerns(const Call &call) const
{
    return call.route && call.route->namesSample && call.instance;
}

Stage::Step ReadOnlyStage::take(Call &call)
{
    ToolCatalog &tools = call.instance->work()->tools();
    const std::optional<QStringList> classes = tools.classesOf(call.request);
    if (!classes)
        return Step::Wait;
    const ToolTraits traits = tools.traitsOf(call.request.name);
    if (classes->isEmpty() && !traits.changesAnalysis)
        return Step::Pass;
    const QString why =
        traits.isKnown
            ? u"which edits the sample, runs a program, uses the network or writes a file"_s
            : u"because REA lists no such tool"_s;
    failToolCall(call, u"%1 can't run \"%2\", %3."_s.arg(call.carrier, call.request.name, why),
                 u"invalid_request"_s);
    return Step::Pass;
}

} // namespace bridge
