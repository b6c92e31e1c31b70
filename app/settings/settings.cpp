#include "app/settings/settings.h"

#include "bridge/base/fixed_limits.h"

using namespace Qt::StringLiterals;

namespace app {

QString Settings::url() const
{
    bridge::ListenAddress reachable = listen;
    if (listen.address == QHostAddress::AnyIPv4)
        reachable.address = QHostAddress::LocalHost;
    else if (listen.address == QHostAddress::AnyIPv6)
        reachable.address = QHostAddress::LocalHostIPv6;
    return u"http://"_s + reachable.authority()
           + QString::fromLatin1(access.path.toPercentEncoding("/%:@!$&'()*+,;="_ba));
}

QString Settings::urlOfCase(const QString &name) const
{
    Settings atCase = *this;
    atCase.access.path = access.casePrefix() + name.toLatin1();
    return atCase.url();
}

GuardSettings Settings::guardOf(const QString &caseName) const
{
    const auto found = cases.byName.constFind(caseName);
    return found == cases.byName.constEnd() ? guard : found->guard;
}

QStringList Settings::warnings() const
{
    QStringList found;
    if (!listen.address.isLoopback())
        found.append(u"the setting host isn't a loopback address: other machines can reach the "
                     "bridge, and its traffic isn't encrypted"_s);
    if (access.maxBodyBytes > bridge::limits::longestReaLine)
        found.append(u"the setting max_body_bytes is over 10 MiB: REA exits on a longer line"_s);
    return found;
}

bool isValidToken(const QString &token)
{
    return token.size() >= 32 && std::none_of(token.begin(), token.end(), [](QChar c) {
               return c.category() == QChar::Other_Control;
           });
}

bool isBridgeSetting(const QString &name)
{
    return name.startsWith(u"REA_BRIDGE_") && name != u"REA_BRIDGE_MAX_REQUEST_BYTES"
           && name != u"REA_BRIDGE_MAX_REPLY_BYTES";
}

} // namespace app
