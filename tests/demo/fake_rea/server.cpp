#include "fake.h"

#include <QDir>
#include <QJsonDocument>
#include <QThread>

#include <csignal>
#include <iostream>

#include <QCryptographicHash>
#include <fcntl.h>
#include <unistd.h>

namespace fake {
namespace {

QByteArray hangUpNote;

/// Stands still for as long as the test keeps a file of this name.
void waitWhile(const QString &name)
{
    while (QFile::exists(qEnvironmentVariable("DEMO_NOTES") + '/' + name))
        QThread::msleep(5);
}

QJsonObject toolResult(const QJsonObject &payload)
{
    const bool failed = payload.contains("error");
    QJsonObject result{
        {"isError", failed},
        {"content", QJsonArray{QJsonObject{{"type", "text"}, {"text", serialize(payload)}}}}};
    if (isOld() || !failed)
        result["structuredContent"] = payload;
    return result;
}

class FakeServer
{
public:
    void handle(const QJsonValue &request)
    {
        const QString method = request["method"].toString();
        const QJsonValue params = request["params"];
        const bool isStateless =
            params["_meta"]["io.modelcontextprotocol/protocolVersion"].isString();
        if (method.isEmpty() || request["id"].isUndefined())
            return;
        if (!m_isStateless && method != "server/discover")
            m_isStateless = isStateless;

        const QJsonObject self{{"name", "rea"}, {"version", version()}};
        QJsonObject result = method == "initialize" ? QJsonObject{{"protocolVersion", "2025-11-25"},
                                                                  {"serverInfo", self}}
                                                    : answer(method, params);
        if (isStateless)
            result["_meta"] = QJsonObject{{"io.modelcontextprotocol/serverInfo", self}};
        if (m_isStateless.value_or(isStateless) == isStateless)
            print(QJsonObject{{"jsonrpc", "2.0"}, {"id", request["id"]}, {"result", result}});
        else
            print(QJsonObject{{"jsonrpc", "2.0"},
                              {"id", request["id"]},
                              {"error", json("{'code':-32602,'message':'Wrong era'}")}});
    }

private:
    QJsonObject answer(const QString &method, const QJsonValue &params)
    {
        if (method == "tools/list" && qEnvironmentVariableIsSet("FAKE_CRASH"))
            ::_exit(1);
        if (method == "tools/list" && !params["cursor"].isString())
            return json("{'tools':[{'name':'open_binary'}],'nextCursor':'more'}").toObject();
        if (method == "tools/list")
            return {{"tools", laterTools()}};
        if (method == "resources/read" && params["uri"] == "rea://evidence-bundle/1")
            return {{"contents", QJsonArray{QJsonObject{{"text", R"({"records":["old"]})"}}}}};
        if (method != "tools/call")
            return {};
        waitWhile("busy");
        if (params["name"] == "reply_with")
            return params["arguments"].toObject();
        if (params["name"] == "say")
            print(params["arguments"]);
        return toolResult(call(params["name"].toString(), params["arguments"]));
    }

    /// With $FAKE_TOOLS, each of the 19 families adds that many.
    QJsonArray laterTools() const
    {
        const char *evidence = isOld()            ? "snapshot_evidence_bundle"
                               : m_isExportLoaded ? "export_evidence_bundle"
                                                  : "discover_tools";
        const QByteArray all = isOld() ? "full" : "complete";
        QJsonArray tools{QJsonObject{{"name", evidence}},
                         json("{'name':'binary_session','inputSchema':{'properties':{'detail':{'"
                              "enum':['summary','"
                              + all + "']}}}}")};
        const QString families = qEnvironmentVariable("REA_MCP_TOOL_FAMILIES");
        const qsizetype count = isOld() || families.isEmpty() ? 19 : families.count(',') + 1;
        for (qsizetype number = 0; number < count * qEnvironmentVariableIntValue("FAKE_TOOLS");
             ++number)
            tools.append(QJsonObject{{"name", QString("tool_%1").arg(number)}});
        return tools;
    }

    QJsonObject call(const QString &tool, const QJsonValue &arguments)
    {
        if (tool.startsWith("open_"))
            return open(tool, arguments);
        if (tool.contains("evidence") || tool == "discover_tools")
            return evidence(tool, arguments);
        if (tool == "complain")
            std::cerr << arguments["text"].toString().toStdString() << std::endl;
        if (tool == "close_binary" || tool == "gdb_console" || arguments["closes"].toBool())
            m_target = {};
        if (arguments["fail"].isString())
            return {{"error", QJsonObject{{"code", arguments["fail"]}}}};
        if (tool == "grant")
            m_granted = arguments["path"];
        if (tool == "analyze" && arguments["path"] != m_granted
            && !roots().toArray().contains(arguments["path"]))
            return {{"error", denial(arguments["path"])}};
        if (tool == "procedure_pseudo_code" && QFile::exists(m_target["path"].toString()))
            return {{"result", "bool " + arguments["procedure"].toString() + "(char *param_1)"}};
        if (tool == "binary_session")
            return {{"result", unlessOverridden(status(arguments))}};
        return {{"result", QJsonValue()}};
    }

    /// The path "/missing" fails before the old target is closed, and "/broken" after.
    QJsonObject open(const QString &tool, const QJsonValue &arguments)
    {
        const QJsonValue path = arguments["path"];
        if (tool == "open_bundle_resources") {
            const QJsonObject root{{"caller_path", path},
                                   {"canonical_path", path},
                                   {"executable_sha256", QJsonValue()}};
            m_target = {{"session_kind", "bundle_resources"}, {"resource_root", root}};
            return {{"result", root}};
        }
        QFile file(path.toString());
        const QByteArray hash =
            file.open(QIODevice::ReadOnly)
                ? QCryptographicHash::hash(file.readAll(), QCryptographicHash::Sha256).toHex()
                : "abc123";
        if (path != "/missing" && path != "/broken")
            return {{"result", m_target = {{"path", path},
                                           {"sha256", QString(hash)},
                                           {"pad", QString(arguments["pad"].toInt(), 'x')}}}};
        if (isOld())
            return json("{'error':{'code':'target_unavailable'}}").toObject();
        if (path == "/broken")
            m_target = {};
        QJsonObject selection = m_target;
        selection["kind"] = m_target.isEmpty() ? "none" : "binary";
        const QJsonObject details{
            {"selection_at_failure", selection},
            {"target_at_open_completion", m_target.isEmpty() ? QJsonValue() : m_target}};
        return {{"error", QJsonObject{{"code", "target_unavailable"}, {"details", details}}}};
    }

    QJsonObject evidence(const QString &tool, const QJsonValue &arguments)
    {
        if (tool == "release_evidence_bundle")
            QFile::copy(notePath("started"), notePath("released"));
        if (tool == "snapshot_evidence_bundle")
            return json("{'result':{'bundle_uri':'rea://evidence-bundle/1','bundle_digest':'1'}}")
                .toObject();
        if (tool == "discover_tools")
            m_isExportLoaded |= arguments["names"].toArray().contains("export_evidence_bundle");
        if (tool == "get_evidence_bundle")
            return json("{'error':{'code':'resource_constraint','message':'Too large.'}}")
                .toObject();
        if (tool != "export_evidence_bundle")
            return {{"result", QJsonValue()}};
        QFile file(arguments["path"].toString());
        if (!m_isExportLoaded || QDir::isRelativePath(file.fileName())
            || !file.open(QIODevice::NewOnly))
            return json("{'error':{'code':'invalid_request','message':'It cannot be written.'}}")
                .toObject();
        // This is more than a reply may hold.
        const qint64 bytes =
            file.write(R"({"records":["new"],"pad":")" + QByteArray(11 << 20, 'x') + "\"}");
        return {{"result", QJsonObject{{"path", file.fileName()},
                                       {"bytes", bytes},
                                       {"records", 1},
                                       {"unknowns", 0}}}};
    }

    QJsonObject status(const QJsonValue &arguments) const
    {
        QJsonObject all = m_target;
        all["open"] = !m_target.isEmpty();
        if (arguments != json(isOld() ? "{'detail':'full'}" : "{'detail':'complete'}"))
            return all;
        all["server_identity"] = json("{'package':{'name':'rea-agents','version':'"
                                      + version().toUtf8() + "'},'sdk':{'server':'2.0.0'}}");
        all["analysis_provider_binding"] =
            json("{'provider':{'id':'ghidra','version':'12'},'selection_source':'request','"
                 "analysis_profile':{'digest':'p1'}}");
        all["analysis_provider_candidates"] =
            json("[{'provider':{'id':'hopper'},'availability':{'status':'unavailable','reason':'No "
                 "licence'}}]");
        all["analysis_run"] =
            json("{'run_id':'run-1','process_lineage':{'status':'snapshots','snapshots':[{'"
                 "provider':{'id':'ghidra'},"
                 "'observation':{'status':'verified','observed_at':'2026-01-02T03:04:05.000Z','"
                 "launcher_pid':7,'descendants':[{'pid':8}]}}]}}");
        const QByteArray lacking =
            "'available':false,'reason':'provider_missing','remediation':'Install <b>one</b>.',"
            "'client_requirements':{'required':['roots'],'missing_required':['roots']}";
        const QByteArray ready = "'available':true,'reason':'available','remediation':null";
        const QByteArray flags =
            ",'effects':['mutatesSession','idempotent'],'annotations':['idempotentHint']";
        all["tool_availability"] = json(
            isOld() ? "[{'name':'open_binary'," + ready + "},{'name':'decompile'," + lacking + "}]"
                    : "{'client_requirements':{'required':[],'missing_required':[]},'groups':["
                      "{'names':['open_binary'],"
                          + ready + flags + "},{'names':['decompile']," + lacking + flags
                          + ",'alternatives':['inspect_artifact']}]}");
        return all;
    }

    QJsonObject m_target;
    QJsonValue m_granted;
    bool m_isExportLoaded = qgetenv("REA_MCP_TOOL_CATALOG_PROFILE") != "hot-cold";
    std::optional<bool> m_isStateless;
};

} // namespace

int serve()
{
    if (!QFile(notePath("started")).open(QIODevice::WriteOnly))
        return 1;
    waitWhile("starting");
    const QJsonArray all = roots().toArray();
    if (isOld() && std::any_of(all.begin(), all.end(), [](const QJsonValue &root) {
            return !QFile::exists(root.toString());
        })) {
        std::cerr
            << "REA configuration is invalid. Run `rea doctor` and fix the reported setting.\n";
        return 1;
    }
#ifdef SIGHUP
    // Until here SIGHUP kills it, and in a new version it always does.
    hangUpNote = notePath("hup").toUtf8();
    if (isOld() && std::signal(SIGHUP, [](int) {
                       ::close(::creat(hangUpNote.constData(), 0600));
                   }) == SIG_ERR)
        return 1;
#endif
    FakeServer server;
    for (std::string line; std::getline(std::cin, line);)
        server.handle(QJsonDocument::fromJson(QByteArray::fromStdString(line)).object());
    return 0;
}

} // namespace fake
