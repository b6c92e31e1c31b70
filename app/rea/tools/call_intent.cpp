#include "app/rea/tools/call_intent.h"

#include <QJsonArray>

namespace app::rea {

CallIntent CallIntent::of(const QJsonObject &arguments)
{
    const auto textsUnder = [&arguments](std::initializer_list<QStringView> keys) {
        QStringList texts;
        for (const QStringView key : keys) {
            const QJsonValue value = arguments[key];
            for (const QJsonValue item : value.isArray() ? value.toArray() : QJsonArray{value}) {
                if (item.isString())
                    texts.append(item.toString());
            }
        }
        return texts;
    };
    const QJsonValue browser = arguments[u"browser"];
    return {textsUnder({u"executable", u"executable_path", u"program"})
                .value(0, browser[u"executable_path"].toString()),
            textsUnder({u"application_path", u"arguments", u"args"}),

            textsUnder(
                {u"start_url", u"url", u"cdp_endpoint", u"inspector_endpoint", u"allowed_origins"}),
            textsUnder({u"output_root", u"output_directory", u"snapshot_path", u"save_path"})};
}

} // namespace app::rea
