#include "probes.h"
#include "support/cases.h"

#include <QRandomGenerator>

#include <csignal>

namespace {

constexpr int sampleCount = 5;

/// What all chats know of the edits. Each edit is named after its sample.
struct EditLog
{
    QMap<QString, QSet<QString>> confirmed; ///< By the sample's name, which is its text too.
    int made = 0;
};

/// A connector that makes calls without waiting, and checks that each reply is about the sample
/// which its own earlier calls have chosen.
class SampleVisitor
{
public:
    SampleVisitor(const Sandbox &box, bool isStateless, EditLog &edits)
        : m_client(box, {"--case", "one"})
        , m_isStateless(isStateless)
        , m_edits(edits)
    {
        if (!isStateless)
            m_client.shakeHands();
    }

    /// With an empty name, it closes its sample.
    void choose(const QString &name)
    {
        m_choices.insert(send(name.isEmpty() ? "close_binary" : "open_binary", {{"path", name}}),
                         name);
    }
    void read(const QString &gate)
    {
        m_lastRead = send("procedure_pseudo_code", {{"until", gate}});
    }
    void edit() { send("set_comment", {{"comment", QString::number(++m_edits.made)}}); }
    void killEngine() { send("kill_engine", {}); }
    void cancel()
    {
        if (m_open.remove(m_lastRead) > 0)
            m_client.send(
                rpc("notifications/cancelled", QJsonValue::Undefined, {{"requestId", m_lastRead}}));
    }

    /// Reads until every request is answered, or with `onlyPing` until the connector has read all.
    void await(bool onlyPing = false)
    {
        const int ping = ++m_lastId;
        m_open.insert(ping, {"ping"});
        m_client.send(m_isStateless ? statelessRpc("ping", {}, ping) : rpc("ping", ping));
        REQUIRE(eventually(
            [&] {
                while (m_client.process.canReadLine())
                    hear(parseJson(m_client.process.readLine()));
                return onlyPing ? !m_open.contains(ping) : m_open.isEmpty();
            },
            90s));
    }

    void signalConnector(int number) const
    {
        REQUIRE(m_client.process.processId() > 0);
        REQUIRE(::kill(static_cast<pid_t>(m_client.process.processId()), number) == 0);
    }

    QMap<QString, int> tally;

private:
    struct Request
    {
        QString tool;
        QString comment;
        QMap<QString, QSet<QString>> editsBefore;
    };

    int send(const QString &tool, const QJsonObject &arguments)
    {
        m_open.insert(++m_lastId, {tool, arguments["comment"].toString(), m_edits.confirmed});
        m_client.send(m_isStateless ? statelessRpc(
                          "tools/call", {{"name", tool}, {"arguments", arguments}}, m_lastId)
                                    : toolCall(tool, m_lastId, arguments));
        return m_lastId;
    }

    void hear(const QJsonValue &message)
    {
        const int id = message["id"].toInt();
        if (message["method"].isString() || !m_open.contains(id))
            return;
        const Request request = m_open.take(id);
        const QJsonValue content = message["result"]["structuredContent"];
        const bool hasSucceeded = content.isObject() && !message["result"]["isError"].toBool();
        CAPTURE(message, m_choices.keys(), m_choices.values());
        REQUIRE(
            (!content.isObject() || message["result"]["resultType"].isString() == m_isStateless));
        if (m_choices.contains(id) && !hasSucceeded)
            m_choices.remove(id);
        if (request.tool != "procedure_pseudo_code" && request.tool != "set_comment")
            return;
        ++tally[hasSucceeded         ? "answered"
                : content.isObject() ? content["error"]["code"].toString()
                                     : "failed"];
        // Until its first choice, a chat is on whatever it has inherited.
        const auto later = m_choices.lowerBound(id);
        const QString about = resultIn(content)["code"].toString();
        if (later != m_choices.begin()
            && (hasSucceeded || content["error"]["code"] == "target_unavailable"))
            REQUIRE(about == *std::prev(later));
        if (hasSucceeded && request.tool == "set_comment")
            m_edits.confirmed[about] += request.comment;
        else if (hasSucceeded)
            checkComments(about, resultIn(content)["comments"].toVariant().toStringList(), request);
    }

    void checkComments(const QString &sample, const QStringList &comments,
                       const Request &request) const
    {
        const QSet<QString> shown(comments.begin(), comments.end());
        REQUIRE(shown.size() == comments.size());
        REQUIRE(shown.contains(request.editsBefore.value(sample)));
        for (const auto &[other, theirs] : m_edits.confirmed.asKeyValueRange())
            REQUIRE((other == sample || !shown.intersects(theirs)));
    }

    StdioClient m_client;
    const bool m_isStateless;
    EditLog &m_edits;
    int m_lastId = 0;
    int m_lastRead = 0;
    QMap<int, Request> m_open;
    QMap<int, QString> m_choices; ///< The opens and closes that haven't failed, by their ids.
};

class SampleSoak
{
public:
    explicit SampleSoak(int seed)
        : m_host({{"MAX_SESSIONS", "3"}}, seed % 2 == 0 ? "6.10.1" : "3.1.0")
        , m_random(seed)
    {
        for (int number = 0; number < sampleCount; ++number)
            writeFile(m_host.folder + "/s" + QString::number(number),
                      's' + QByteArray::number(number));
    }

    void step()
    {
        const int dice = m_random.bounded(100);
        if (m_visitors.size() < 2 || (dice < 8 && m_visitors.size() < 5)) {
            settle(); // Its handshake may need a slot.
            m_visitors.push_back(
                std::make_unique<SampleVisitor>(m_host, m_random.bounded(2) == 0, m_edits));
            return m_visitors.back()->choose(anySample());
        }
        const auto chosen = m_visitors.begin() + m_random.bounded(int(m_visitors.size()));
        SampleVisitor &visitor = **chosen;
        if (dice < 24)
            visitor.choose(dice < 21 ? anySample() : QString());
        else if (dice < 58)
            visitor.read(dice < 48 ? QString() : gate());
        else if (dice < 72)
            visitor.edit();
        else if (dice < 79)
            visitor.cancel();
        else if (dice < 81)
            visitor.killEngine();
        else if (dice < 85)
            leave(chosen);
        else if (dice < 95)
            settle();
        else
            disturb(dice - 95);
    }

    void finish()
    {
        settle();
        while (!m_visitors.empty())
            leave(m_visitors.begin());
        m_host.restart();
        m_visitors.push_back(std::make_unique<SampleVisitor>(m_host, false, m_edits));
        for (int number = 0; number < sampleCount; ++number) {
            m_visitors[0]->choose('s' + QString::number(number));
            m_visitors[0]->read({});
        }
        settle();
        // Its first call may be told of a loss.
        CHECK(m_visitors[0]->tally["answered"] >= sampleCount - 1);
        for (const QString &kind : column(report(m_host, {"journal", "--events"}), "kind"))
            ++tally[kind];
        m_host.signal(SIGTERM);
        CHECK(m_host.exitCode() == 0);
        for (const QString &note : QDir(m_host.path()).entryList({"*.started"}))
            CHECK(eventually([&note] { return !isAlive(note.section('.', 0, 0).toLongLong()); }));
    }

    QMap<QString, int> tally;

private:
    using Visitors = std::vector<std::unique_ptr<SampleVisitor>>;

    QString anySample() { return 's' + QString::number(m_random.bounded(sampleCount)); }
    QString gate() const { return m_host.path(QString("gate-%1").arg(m_gate)); }

    void settle()
    {
        writeFile(gate(), {});
        ++m_gate;
        for (const auto &visitor : m_visitors)
            visitor->await();
    }

    void leave(Visitors::iterator visitor)
    {
        for (const auto &[outcome, count] : (*visitor)->tally.asKeyValueRange())
            tally[outcome] += count;
        m_visitors.erase(visitor);
    }

    void signalConnectors(int number) const
    {
        for (const auto &visitor : m_visitors)
            visitor->signalConnector(number);
    }

    void disturb(int how)
    {
        ++tally[QString("disturbed %1").arg(how)];
        const QJsonArray rows = command(m_host, {{"command", "sessions"}}).toArray();
        const QString victim =
            rows.isEmpty() ? "none" : rows[m_random.bounded(int(rows.size()))]["id"].toString();
        if (how < 3) {
            m_host.cli(QList<QStringList>{{"cancel", victim},
                                          {"kill", "--rea", victim},
                                          {"kill", "--rea", "--force", victim}}[how]);
            return;
        }

        for (const auto &visitor : m_visitors)
            visitor->await(true);
        m_host.shown(); // The edits that are confirmed by now reach the disk.
        const auto confirmed = m_edits.confirmed;
        // After a crash, a connector with a request still to send would start a host of its own.
        if (how == 3)
            signalConnectors(SIGSTOP);
        m_host.signal(how == 3 ? SIGKILL : SIGTERM);
        m_host.exitCode();
        m_host.start();
        signalConnectors(SIGCONT);
        settle();
        if (how == 3)
            m_edits.confirmed = confirmed;
    }

    TwoSamples m_host;
    QRandomGenerator m_random;
    EditLog m_edits;
    Visitors m_visitors;
    int m_gate = 0;
};

} // namespace

TEST_CASE("a soak of samples answers each chat about its own, and loses no edit")
{
    const int seed = fromEnvironment("SOAK_SEED", 1) + GENERATE(0, 1);
    const int steps = fromEnvironment("SOAK_SESSIONS", 2000) / 4;
    CAPTURE(seed, steps);
    SampleSoak soak(seed);
    for (int step = 0; step < steps; ++step)
        soak.step();
    soak.finish();
    qInfo() << soak.tally;
    CHECK(soak.tally["answered"] > soak.tally["failed"]);
    for (const char *done : {"restored", "replaced", "target_unavailable", "disturbed 3"})
        CHECK((steps < 500 || soak.tally.contains(done)));
}
