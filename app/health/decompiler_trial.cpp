#include "app/health/decompiler_trial.h"

#include "app/rea/tools/mcp_probe.h"

#include <QFile>
#include <QFileInfo>
#include <QTemporaryDir>

using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

using bridge::ErrorCode;
using bridge::Result;

namespace app {

struct DecompilerTrial
{
    DECLARE_TR_TEXT(app::DecompilerTrial)
};

namespace {

Task<QString> decompileCheckOfKey(const QString &program, const rea::McpClient &client)
{
    // A C function's symbol starts with an underscore on macOS.
    const QString function = QSysInfo::kernelType() == u"darwin" ? u"_check_key"_s : u"check_key"_s;
    const auto decompile = [client, function](const QJsonValue &) {
        return client.callTool(u"procedure_pseudo_code"_s, {{u"procedure"_s, function}});
    };
    return andThen(client.callTool(u"open_binary"_s, {{u"path"_s, program}}), decompile)
        .then([](const Result<QJsonValue> &reply) {
            return reply.and_then([](const QJsonValue &payload) -> Result<QString> {
                if (const QString code = payload.toString().trimmed(); !code.isEmpty())
                    return code;
                return bridge::failure(ErrorCode::BadFormat,
                                       DecompilerTrial::trText("REA's answer holds no code."));
            });
        });
}

} // namespace

Task<QString> tryDecompiler(const Paths &paths, bridge::Launch connector, QObject *context)
{
    // A client with a folder of its own doesn't join the case in use.
    const auto folder = std::make_shared<QTemporaryDir>();
    const QString program = folder->filePath(QFileInfo(paths.sample).fileName());
    if (QFile sample(paths.sample); !sample.copy(program))
        return failed<QString>({ErrorCode::System, DecompilerTrial::trText("%1 can't be copied: %2")
                                                       .arg(paths.sample, sample.errorString())});
    connector.workingDirectory = folder->path();

    return futureOf<Result<QString>>([&](const auto &done) {
        const auto onAnswer = [folder, done](const Result<McpProbe::Answer> &answer) {
            done(answer.map([](const McpProbe::Answer &whole) { return whole.output; }));
        };
        McpProbe::run(paths.keeper, connector, 11min, context, onAnswer,
                      std::bind_front(decompileCheckOfKey, program));
    });
}

} // namespace app
