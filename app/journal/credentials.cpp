#include "app/journal/credentials.h"

#include "app/text/config_text.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace app {
namespace {

/// Makes a pattern for the password in the "user:password" that follows an option.
QString passwordAfter(const QString &option)
{
    return uR"((?<!\S))"_s + option
           + uR"((?:"[^\s:"]{0,128}+:\K[^"]++|'[^\s:']{0,128}+:\K[^']++|[^\s:"']{0,128}+:(?!:)\K[^\s"']++))"_s;
}

/// Matches the credential alone, as \K drops what leads up to it. Each repetition is bounded or
/// ends the match, so the time is linear in the text.
const QRegularExpression &credentialShape()
{
    static const QRegularExpression shape = [] {
        const QString hasDigit = uR"((?=[\w.~+/-]{0,64}?[\d=]))"_s;
        const QStringList sources{
            uR"(://[^\s/:@]{0,256}+:\K[^\s/"'%][^\s/"']{0,255}(?=@))"_s,
            passwordAfter(uR"(--(?:proxy-)?user[\h=]{1,16}+)"_s),
            uR"(\bsshpass\h{1,16}+-p\h{0,16}+\K\S++)"_s,
            uR"((?<!\S)--(?:\w{1,16}-)?password=\K[^\s%$<]\S*+)"_s,
            uR"((?i:\bx-api-key:\h{0,16}+))"_s + hasDigit + uR"(\K[\w.~+/=-]{16,}+)"_s,
            uR"((?i:\bauthorization["']?:\h{0,16}+["']?(?:bearer|basic|token)\h{1,16}+)\K[\w.~+/=-]{8,}+)"_s,
            uR"((?:\b[Bb]earer|\ABasic)\h{1,16}+(?![a-z]{1,32}+_[a-z]{1,32}+_))"_s + hasDigit
                + uR"(\K[\w.~+/=-]{12,}+)"_s,
            uR"(\b(?:sk-|gh[pousr]_|github_pat_|glpat-|xox[abpr]-|AKIA|AIza))"_s + hasDigit
                + uR"([\w-]{16,}+)"_s,
            uR"(\beyJ[\w-]{8,512}+\.[\w.-]++)"_s,
            uR"(-----BEGIN [A-Z ]{0,24}?PRIVATE KEY-----\s{0,16}+\K[\w+/=\s]{32,}+)"_s};
        return QRegularExpression(sources.join(u'|'));
    }();
    return shape;
}

} // namespace

QString withoutCredentials(QString text, Masking masking, const bridge::Redactor &redactor)
{
    // A pattern finds nothing in text with a lone surrogate.
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
    text = redactor.redactKnown(text).replace(credentialShape(), u"[REDACTED]"_s);
    // Other programs, such as objdump and sort, have a harmless -u.
    static const QRegularExpression curlLogin(
        passwordAfter(uR"(-[a-zA-Z]{0,8}?[uU][\h=]{0,16}+)"_s));
    if (text.contains(u"curl"))
        text.replace(curlLogin, u"[REDACTED]"_s);
    if (masking == Masking::ByShape)
        return text;
    // The log's patterns would read "TokenStore::decrypt" as a name and its value. So while they
    // look, a noncharacter takes the place of each "::".
    const QString scope(QChar(0xFDD0));
    return redactor.redact(text.replace(u"::"_s, scope)).replace(scope, u"::"_s);
}

QStringList secretsQuotedIn(const QByteArray &json, const bridge::Redactor &redactor)
{
    QStringList secrets = redactor.secrets();
    secrets.removeIf([&json](const QString &secret) {
        return !json.contains(ConfigText::compactJson(secret).sliced(1).chopped(1));
    });
    return secrets + redactor.recognisedIn(QLatin1StringView(json));
}

} // namespace app
