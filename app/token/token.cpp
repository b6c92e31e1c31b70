#include "app/token/token.h"

#include <QRandomGenerator>

#include <algorithm>
#include <array>

namespace app {

QString makeToken()
{
    std::array<quint32, 8> words{};
    QRandomGenerator::system()->generate(words.begin(), words.end());
    return QString::fromLatin1(
        QByteArray(reinterpret_cast<const char *>(words.data()), sizeof words).toHex());
}

bool isValidToken(const QString &token)
{
    return token.size() >= 32 && std::none_of(token.begin(), token.end(), [](QChar c) {
               return c.category() == QChar::Other_Control;
           });
}

} // namespace app
