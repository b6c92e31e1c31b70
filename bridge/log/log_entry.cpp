#include "bridge/log/log_entry.h"

#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

constexpr std::array levelNames{"DEBUG"_L1, "INFO"_L1, "WARN"_L1, "ERROR"_L1};

QByteArray membersOf(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

/// Escapes the C1 control characters. JSON allows them unescaped, but a terminal would act on them.
void escapeC1Controls(QByteArray &json)
{
    if (!json.contains('\xC2'))
        return;
    for (int code = 0x80; code < 0xA0; ++code)
        json.replace(QString(QChar(code)).toUtf8(), "\\u00" + QByteArray::number(code, 16));
}

} // namespace

QLatin1StringView nameOf(LogLevel level)
{
    return levelNames.at(static_cast<size_t>(level));
}

std::optional<LogLevel> logLevelNamed(QStringView name)
{
    for (size_t index = 0; index < levelNames.size(); ++index) {
        if (name.compare(levelNames.at(index), Qt::CaseInsensitive) == 0)
            return static_cast<LogLevel>(index);
    }
    return std::nullopt;
}

QByteArray LogEntry::toJsonLine(const QString &service) const
{
    // The line is put together in parts, because QJsonObject sorts its keys, and a reader wants to
    // see these members first.
    QByteArray line =
        R"({"time":")" + time.toString(Qt::ISODateWithMs).toLatin1() + "\","
        + membersOf({{u"level"_s, nameOf(level)}, {u"msg"_s, message}, {u"service"_s, service}});
    if (!fields.isEmpty())
        line += ',' + membersOf(fields);
    escapeC1Controls(line);
    return line + "}\n";
}

} // namespace bridge
