#include "app/host/reports.h"

using namespace Qt::StringLiterals;

namespace app::report {
namespace {

QJsonValue orNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

} // namespace

QJsonObject of(const bridge::SessionInfo &session)
{
    return {
        {u"id"_s, session.id},
        {u"pid"_s, session.pid == 0 ? QJsonValue() : session.pid},
        {u"client"_s, session.client.name},
        {u"client_version"_s, session.client.version},
        {u"state"_s, nameOf(session.state)},
        {u"protocol"_s, orNull(session.protocolVersion)},
        {u"started"_s, session.startedAt.toString(Qt::ISODateWithMs)},
        {u"in_flight"_s, session.requestsInFlight},
    };
}

QJsonObject of(const bridge::Result<FoundRea> &rea)
{
    if (!rea)
        return {{u"found"_s, false}, {u"problem"_s, rea.error()}};
    return {
        {u"found"_s, true},
        {u"path"_s, rea->launch.program},
        {u"version"_s, orNull(rea->version)},
        {u"node"_s, orNull(rea->node)},
    };
}

QJsonObject of(const SettingValue &value)
{
    const bridge::Result<> valid = value.spec->check(value.text);
    return {
        {u"key"_s, value.spec->key},
        {u"variable"_s, value.spec->variable()},
        {u"value"_s, value.text},
        {u"source"_s, value.sourceName()},
        {u"problem"_s, valid ? QJsonValue() : valid.error()},
    };
}

} // namespace app::report
