#include "bridge/http/access.h"

#include <QCryptographicHash>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

QByteArray digestOf(QByteArrayView token)
{
    return QCryptographicHash::hash(token, QCryptographicHash::Blake2b_256);
}

bool equalInConstantTime(const QByteArray &a, const QByteArray &b)
{
    if (a.size() != b.size())
        return false;
    volatile int difference = 0;
    for (qsizetype index = 0; index < a.size(); ++index)
        difference = difference | (a[index] ^ b[index]);
    return difference == 0;
}

std::optional<QByteArray> bearerOf(const RequestHead &head)
{
    constexpr QByteArrayView scheme("bearer ");
    const QByteArray value = head.fields.value("authorization"_ba) + ' ';
    if (value.left(scheme.size()).toLower() != scheme)
        return std::nullopt;
    return value.sliced(scheme.size()).trimmed();
}

} // namespace

void Access::setToken(const QByteArray &token)
{
    m_formerDigests.append(m_tokenDigest);
    m_tokenDigest = digestOf(token);
}

void Access::setCaseToken(const QByteArray &caseName, const std::optional<QByteArray> &token)
{
    if (const QByteArray former = m_caseDigests.take(caseName); !former.isEmpty())
        m_formerDigests.append(former);
    if (token)
        m_caseDigests.insert(caseName, token->isEmpty() ? QByteArray() : digestOf(*token));
}

bool Access::awaitsToken(const RequestHead &head) const
{
    const auto ofCase = m_caseDigests.constFind(caseIn(head));
    return m_tokenDigest.isEmpty()
           || (ofCase != m_caseDigests.constEnd() && ofCase->isEmpty() && !isAuthorized(head));
}

bool Access::isHealthCheck(const RequestHead &head)
{
    return head.method == "GET" && head.path == "/healthz";
}

std::optional<Refusal> Access::checkTarget(const RequestHead &head) const
{
    if (!isHealthCheck(head) && head.path != m_config.path
        && QByteArray::fromPercentEncoding(head.path) != m_config.path && caseIn(head).isEmpty())
        return refuse::notFound();
    if (m_config.allowedHosts.contains("*"))
        return std::nullopt;
    if (!m_config.allowedHosts.contains(hostOf(head.fields.value("host"_ba))))
        return refuse::host();
    const auto origin = head.fields.constFind("origin"_ba);
    if (origin != head.fields.end() && !allowsOrigin(origin->toLower()))
        return refuse::origin();
    return std::nullopt;
}

QByteArray Access::caseIn(const RequestHead &head) const
{
    if (head.path.size() <= m_config.path.size())
        return {};
    const QByteArray prefix = m_config.casePrefix();
    const QByteArray path =
        head.path.startsWith(prefix) ? head.path : QByteArray::fromPercentEncoding(head.path);
    return path.startsWith(prefix) ? QByteArray::fromPercentEncoding(path.sliced(prefix.size()))
                                   : QByteArray();
}

bool Access::allowsOrigin(const QByteArray &origin) const
{
    const qsizetype scheme = origin.indexOf("://");
    return m_config.allowedOrigins.contains(origin)
           || (scheme > 0 && m_config.allowedHosts.contains(hostOf(origin.sliced(scheme + 3))));
}

bool Access::isAuthorized(const RequestHead &head) const
{
    const std::optional<QByteArray> token = bearerOf(head);
    return token && equalInConstantTime(digestOf(*token), m_tokenDigest);
}

bool Access::hasCaseToken(const RequestHead &head) const
{
    const auto digest = m_caseDigests.constFind(caseIn(head));
    if (digest == m_caseDigests.constEnd())
        return false;
    const std::optional<QByteArray> token = bearerOf(head);
    return token && equalInConstantTime(digestOf(*token), *digest);
}

TokenFault Access::diagnose(const RequestHead &head) const
{
    const QByteArray value = head.fields.value("authorization"_ba);
    const std::optional<QByteArray> token = bearerOf(head);
    if (value.isEmpty() || (token && token->isEmpty()))
        return TokenFault::Missing;
    if (std::any_of(value.begin(), value.end(),
                    [](char c) { return QByteArrayView("$%{<").contains(c); }))
        return TokenFault::Placeholder;
    if (!token)
        return TokenFault::NotBearer;
    return m_formerDigests.contains(digestOf(*token)) ? TokenFault::Replaced : TokenFault::Unknown;
}

} // namespace bridge
