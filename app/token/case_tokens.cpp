#include "app/token/case_tokens.h"

#include "app/token/token_digests.h"

using namespace Qt::StringLiterals;

namespace app {

CaseTokens::CaseTokens(Paths paths, QObject *parent)
    : QObject(parent)
    , m_paths(std::move(paths))
{
}

QString CaseTokens::keychainKeyOf(const Paths &paths, const QString &caseName)
{
    return u"case:%1:%2"_s.arg(caseName, paths.keychainKey);
}

QString CaseTokens::fileOf(const Paths &paths, const QString &caseName)
{
    return paths.caseTokenFolder + u'/' + caseName;
}

void CaseTokens::configure(const Settings &settings)
{
    for (auto each = m_tokens.begin(); each != m_tokens.end();) {
        if (settings.cases.byName.contains(each->first)) {
            (each++)->second->configure(settings.tokenStorage);
            continue;
        }
        each->second->discard();
        emit changed(each->first, std::nullopt);
        each = m_tokens.erase(each);
    }
    for (const CaseSettings &each : settings.cases.byName) {
        if (each.hasToken && !m_tokens.contains(each.name))
            add(each.name).configure(settings.tokenStorage);
    }
}

void CaseTokens::need(const QString &caseName)
{
    if (const auto found = m_tokens.find(caseName); found != m_tokens.end())
        found->second->need();
}

bool CaseTokens::hasUnasked() const
{
    return std::any_of(m_tokens.begin(), m_tokens.end(),
                       [](const auto &each) { return each.second->isUnasked(); });
}

TokenService &CaseTokens::ensure(const QString &caseName, TokenStorage storage)
{
    // The storage may still hold the token of an earlier case of this name, which must stay dead.
    if (!m_tokens.contains(caseName))
        add(caseName).create(storage);
    return *m_tokens.at(caseName);
}

TokenService &CaseTokens::add(const QString &caseName)
{
    auto &service = m_tokens[caseName] =
        std::make_unique<TokenService>(keychainKeyOf(m_paths, caseName), fileOf(m_paths, caseName),
                                       token_digests::fileOf(m_paths, caseName));
    connect(service.get(), &TokenService::digestFound, this, &CaseTokens::digestFound);
    connect(service.get(), &TokenService::tokenChanged, this,
            [this, caseName, token = service.get()] { emit changed(caseName, token->token()); });
    emit changed(caseName, QString());
    return *service;
}

} // namespace app
