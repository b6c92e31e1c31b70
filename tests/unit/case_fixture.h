#pragma once

#include "bridge/registry/session_registry.h"
#include "bridge/session/session.h"
#include "bridge/workspace/workspace.h"
#include "unit/lazy_chat.h"
#include "unit/session_fixture.h"

#include <QTemporaryDir>

/// A registry with the case "one", whose hooks only note what they are asked. The test plays each
/// REA. The tools are named for their traits: "slow" can be rescued, "look" is read-only, "clear"
/// clears the Evidence, "reset" resets the case, "compare" needs Evidence, and "open" opens a
/// sample. "run" is in two classes, and the classes of "mystery" are unknown at first.
struct CaseWorld : SessionWorld
{
    struct Tools : bridge::ToolCatalog
    {
        void expectCall(const QString & /*tool*/) override {}
        std::optional<bridge::Forecast> forecastFor(const bridge::Message & /*call*/) override
        {
            return bridge::Forecast();
        }
        bridge::ToolTraits traitsOf(const QString &tool) const override
        {
            return {.isReadOnly = tool == "look",
                    .isRepeatable = tool == "slow",
                    .isSafeToFinish = tool == "slow" || tool == "open",
                    .mayClearEvidence = tool == "clear" || tool == "reset",
                    .opensTarget = tool == "open",
                    .resetsCase = tool == "reset"};
        }
        std::optional<QStringList> classesOf(const bridge::Message &call) override
        {
            if (call.name == "mystery" && !knowsMystery)
                return std::nullopt;
            return call.name == "run" ? QStringList{"@run", "@write"} : QStringList();
        }

        bool knowsMystery = false;
    };

    /// A chat starts on `world.firstSample`, and "open" opens the sample "opened".
    struct Samples : bridge::SampleKeeper
    {
        explicit Samples(CaseWorld &in)
            : world(in)
        {
        }
        bridge::Purpose purposeOf(const bridge::Message &request) const override
        {
            return request.name == "open" ? bridge::Purpose::Open : bridge::Purpose::Query;
        }
        QStringList handlesIn(const bridge::Message &) const override { return {}; }
        QJsonObject closingResult() const override { return {}; }
        void findFirst(const Arrival &, QObject *, const Done<Found> &done) override
        {
            done({world.firstSample});
        }
        void identify(const bridge::Message &, const QString &, QObject *,
                      const Done<Identified> &done) override
        {
            done({{"opened", "opened"}, true});
        }
        void checkUnchanged(const bridge::Sample &, QObject *,
                            const Done<bridge::Result<>> &done) override
        {
            done({});
        }
        void checkFiles(const bridge::Message &, const QString &, const bridge::Sample &,
                        const QDateTime &, QObject *, const Done<bool> &done) override
        {
            done(false);
        }
        void note(Event, const bridge::Sample &, const QString &) override {}
        void noteTold(const bridge::Sample &, const bridge::Text &) override { ++world.timesTold; }
        bool wasTold(const bridge::Sample &, const bridge::Text &) const override { return false; }

        CaseWorld &world;
    };

    /// It opens a sample by calling "open", and fails if REA answers with an error.
    struct Target : bridge::TargetKeeper
    {
        explicit Target(bridge::Instance &of)
            : rea(of)
        {
        }
        void open(const bridge::Sample &sample, const bridge::CaseClient &client,
                  const Done &done) override
        {
            rea.calls().askUnderRules(
                client.sessionId, "tools/call", {{"name", "open"}},
                [=, this](const bridge::Result<QByteArray> &reply) {
                    done(reply.and_then([&](const QByteArray &bytes) -> bridge::Result<> {
                        if (bytes.contains("isError"))
                            return bridge::failure(bridge::ErrorCode::ReaRefused,
                                                   QString("It is gone."));
                        path = sample.path;
                        return {};
                    }));
                });
        }
        void repeat(const bridge::Message &, const bridge::CaseClient &, const Done &done) override
        {
            done({});
        }
        bridge::Target target() const override { return {path}; }
        void noteReply(const bridge::Message &call, const bridge::Message &) override
        {
            path = call.name == "open" ? "opened" : path;
        }
        bool gaveOut(const QStringList &) const override { return false; }
        bool isIrreplaceable() const override { return false; }
        void noteEngineGone() override { isEngineGone = true; }
        bool isSuspect(const QString &, const bridge::Message &) const override { return false; }
        void examine(const bridge::Message &,
                     const std::function<void(const bridge::Text &)> &) override
        {
        }

        bridge::Instance &rea;
        QString path;
        bool isEngineGone = false;
    };

    struct NoEdits : bridge::EditKeeper
    {
        bool needsPreparation(const bridge::Message &) const override { return false; }
        std::shared_ptr<void> prepare(const bridge::Message &, const bridge::CaseClient &,
                                      const std::function<void(const bridge::Notice &)> &) override
        {
            return {};
        }
        bool isSupplying() const override { return false; }
        void noteReply(const bridge::Message &, const bridge::Message &) override {}
        void noteCancel(const bridge::Message &) override {}
        void noteCheckpoint() override {}
    };

    struct NoReuse : bridge::ReuseKeeper
    {
        bool mayReuse(const bridge::Message &) const override { return false; }
        bool changesAnswers(const bridge::Message &) const override { return false; }
        void find(const bridge::Message &, const bridge::Sample &,
                  const std::function<void(const Found &)> &) override
        {
        }
        bool confirm(const QByteArray &) override { return false; }
        void noteSent(const bridge::Message &) override {}
        void noteEnd(const bridge::Message &, const bridge::Message &) override {}
    };

    /// Each save and each preparation lasts until the test calls `finishSave`.
    struct Keeper : bridge::EvidenceKeeper
    {
        explicit Keeper(CaseWorld &in)
            : world(in)
        {
        }
        bool needsPreparation(const bridge::Message &request) const override
        {
            return request.name == "compare" || Tools().traitsOf(request.name).mayClearEvidence;
        }
        std::shared_ptr<void>
        prepare(const bridge::Message &, const bridge::CaseClient &,
                const std::function<void(const bridge::Notice &)> &done) override
        {
            world.saves.append([this, done](const bridge::Text &problem) {
                done({problem, [this] { ++world.timesTold; }});
            });
            return {};
        }
        void noteEnd(const bridge::Message &call, const bridge::Message &,
                     const std::shared_ptr<void> &) override
        {
            hasChanged |= call.name != "look";
        }
        bridge::Notice untoldLoss() override { return {}; }
        bool hasUnsaved() const override { return hasChanged; }
        void save(const std::function<void()> &done) override
        {
            world.saves.append([done](const bridge::Text &) { done(); });
        }
        void stop() override { ++world.timesStopped; }
        bridge::Text problem() const override { return {}; }
        bool isSupplying() const override { return false; }

        CaseWorld &world;
        bool hasChanged = false;
    };

    struct Recorder : bridge::CallRecorder
    {
        explicit Recorder(QStringList &into)
            : rows(into)
        {
        }
        Row begin(const bridge::Message &call, const Start &) override
        {
            return (rows << call.name).size();
        }
        void amend(Row, const bridge::Target &, const bridge::ToolTraits &) override {}
        void noteReusable(Row, const QByteArray &, bool) override {}
        void end(Row row, bridge::CallOutcome outcome, const QByteArray &, const QString &,
                 const bridge::Text &) override
        {
            rows[qsizetype(row) - 1] += ' ' + nameOf(outcome);
        }
        void noteEvent(QLatin1StringView, const QString &, const bridge::CaseClient &,
                       const bridge::Target &) override
        {
        }

        QStringList &rows;
    };

    CaseWorld()
    {
        config.slotLimits = {2};
        config.cacheFolder = home.filePath("cache");
        config.cases["one"] = {
            .folder = "/one", .parkTime = 1h, .rescueAfter = 20s, .keepsJournal = true};
        config.makeCaseHooks = [this](const QString &, const std::function<QString()> &) {
            return bridge::CaseHooks{std::make_unique<Samples>(*this),
                                     std::make_unique<Recorder>(journal)};
        };
        config.makeReaHooks = [this](bridge::Instance &rea, const QString &, const QByteArray &) {
            return bridge::ReaHooks{makeTools(), std::unique_ptr<Target>(target = new Target(rea)),
                                    std::make_unique<Keeper>(*this), std::make_unique<NoEdits>(),
                                    std::make_unique<NoReuse>()};
        };
        config.resolveLaunch = [this](const bridge::LaunchRequest &request, QObject *,
                                      const auto &done) {
            done(found.map([&request](bridge::Launch launch) {
                launch.workingDirectory = request.folder;
                return launch;
            }));
        };
        config.makeToolCatalog = [this](bridge::Instance &) { return makeTools(); };
        registry.setConfig(config);
    }

    std::unique_ptr<Tools> makeTools() { return std::unique_ptr<Tools>(tools = new Tools); }

    /// A call of the stateless revision, whose progress token is its id.
    static bridge::Message call(int id, const QByteArray &tool, const QByteArray &arguments = "{}",
                                const QByteArray &capabilities = "{}")
    {
        return sample::request(id, "tools/call",
                               R"({"name":")" + tool + R"(","arguments":)" + arguments
                                   + R"(,"_meta":{"progressToken":)" + QByteArray::number(id)
                                   + R"(,"io.modelcontextprotocol/protocolVersion":"2026-07-28",)"
                                     R"("io.modelcontextprotocol/clientCapabilities":)"
                                   + capabilities + "}}");
    }

    /// Opens a session with this call. A new REA answers its handshake and the requests for its
    /// lists.
    std::unique_ptr<LazyChat> join(const bridge::Message &first,
                                   const bridge::LaunchRequest &launch = {.caseName = "one"})
    {
        const qsizetype before = reas.size();
        auto chat = std::make_unique<LazyChat>(registry, first, launch);
        if (reas.size() > before)
            answerLists(*reas.last());
        return chat;
    }

    static void answerLists(FakeProcess &rea)
    {
        while (!rea.input.isEmpty() && !rea.input.first().contains("tools/call")) {
            if (const bridge::Message message = sample::fromClient(rea.input.takeFirst());
                message.isRequest())
                answer(rea, message);
        }
    }

    /// Returns the one message that REA has been sent since the last look.
    static bridge::Message received(FakeProcess &rea)
    {
        REQUIRE(rea.input.size() == 1);
        return sample::fromClient(rea.input.takeFirst());
    }

    static void answer(FakeProcess &rea, const bridge::Message &request,
                       const QByteArray &result = "{}")
    {
        rea.say(sample::line(R"("id":)" + request.id.token + R"(,"result":)" + result));
    }

    /// The bridge adds to each result what a client of the stateless revision needs.
    static bool isResultOf(int id, const QByteArray &reply)
    {
        return parseJson(reply)["id"] == id
               && parseJson(reply)["result"]["resultType"] == "complete";
    }

    static void reportProgress(FakeProcess &rea, const bridge::Message &request)
    {
        rea.say(sample::line(
            R"("method":"notifications/progress","params":{"progress":1,"progressToken":)"
            + request.progressToken.token + '}'));
    }

    /// Has a client call this tool, get its answer, and leave.
    void visit(const QByteArray &tool = "look")
    {
        const auto chat = join(call(1, tool));
        answer(*reas.last(), received(*reas.last()));
    }

    void finishSave(const QString &problem = {})
    {
        REQUIRE(saves.size() == 1);
        saves.takeFirst()(problem);
        time.advance(0s);
    }

    QStringList states() const
    {
        QStringList names;
        for (const bridge::SessionInfo &session : registry.snapshot()) {
            if (session.isLive())
                names.append(nameOf(session.state));
        }
        return names;
    }

    bridge::SessionRow &firstSession() const
    {
        return **registry.findByPrefix(registry.snapshot().first().id);
    }

    QTemporaryDir home;
    QList<FakeProcess *> reas;
    Tools *tools = nullptr;   ///< The catalog that was made last.
    Target *target = nullptr; ///< The target that was made last.
    bridge::Sample firstSample;
    QList<std::function<void(const bridge::Text &)>> saves;
    QStringList journal;
    int timesTold = 0;
    int timesStopped = 0;
    bridge::SessionRegistry registry{bridge::Logger(log), time, [this](const QString &) {
                                         return reas.emplace_back(new FakeProcess(time));
                                     }};
};
