#include "app/present/report_text.h"
#include "app/present/wording.h"
#include "app/rea/observing/log_line.h"
#include "support/basics.h"

TEST_CASE("each of pino's levels becomes one of the log's")
{
    using bridge::LogLevel;
    const QMap<int, LogLevel> levels{{10, LogLevel::Debug}, {20, LogLevel::Debug},
                                     {30, LogLevel::Info},  {40, LogLevel::Warn},
                                     {50, LogLevel::Error}, {60, LogLevel::Error}};
    for (const auto &[number, level] : levels.asKeyValueRange()) {
        const QString line = QString(R"({"level":%1,"msg":"x"})").arg(number);
        CHECK(app::rea::parseLogLine(line).value_or(bridge::LogEntry()).level == level);
    }
}

TEST_CASE("a line of stderr that isn't a whole log record is shown as it is")
{
    const QString line = GENERATE("plain", R"({"level":40,"msg":"cut)", R"({"msg":"no level"})",
                                  R"({"level":40,"msg":1})");
    CHECK(app::Wording::errorLine(line) == line);
}

TEST_CASE("a log record keeps its fields, and can't replace the bridge's")
{
    const bridge::LogEntry entry = app::rea::unwrapped(
        {.message = R"({"level":50,"msg":"a\nb","mode":"mcp","err":{"code":7},"source":"qt"})",
         .fields = {{"source", "rea"}}});
    CHECK(entry.fields["source"] == "rea");
    CHECK(app::Wording::logText(entry.message, entry.fields) == R"(a\u000ab err={"code":7})");
}

TEST_CASE("a denial that lacks no scope doesn't say that nothing is missing")
{
    const auto explained = [](const QByteArray &details) {
        return app::ReportText::explanation(app::rea::Explanation::read(
            parseJson(R"({"allowed":false,"error":{"message":"No grant.","details":)" + details
                      + "}}")
                .toObject()));
    };
    CHECK(explained(R"({"ceiling":null,"missing":{}})").contains("is switched off"));
    CHECK(explained(R"({"ceiling":{},"missing":{}})") == "Denied. No grant.");
}
