#include "bridge/log/redactor.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <cctype>

using namespace Qt::StringLiterals;

namespace bridge {
namespace {

constexpr auto mask = "[REDACTED]"_L1;
constexpr qsizetype tokenLength = 64;
/// A shorter start of a secret gives too little away to be worth hiding.
constexpr qsizetype shortestPrefix = 8;

/// Each pattern matches the secret alone (\K drops what leads up to it). Every repetition is
/// bounded, or ends where the next attempt would begin, so no input is scanned over and over.
const QList<QRegularExpression> &patterns()
{
    static const QList<QRegularExpression> compiled = [] {
        const QString headers = u"(?:authorization|cookie)"_s;
        const QString words = u"(?:token|secret|pass(?:word|wd|phrase)|_pass\\b|_pwd\\b|credential"
                              "|(?:api|access|private)[-_ ]?key)"_s;
        const QString anyName = u"(?:%1|%2)"_s.arg(headers, words);
        const QString colour = uR"((?:\x1b\[[\d;]{0,16}+m){0,4}+)"_s;
        const QString endOfName =
            uR"([\w-]{0,32}+\\{0,3}+["']?+\]?+)"_s + colour + uR"(\h{0,16}+)"_s;
        const QString isSetTo = endOfName + uR"((?:=>|[:=])\h{0,16}+)"_s + colour;
        // This matches what separates a name from its value in an argument list, in a list of
        // header pairs, or in {"name": ..., "value": ...}.
        const QString isPairedWith = uR"(["']\h{0,16}+,\h{0,16}+(?:["']?value["']?:\h{0,16}+)?+)"_s;
        const QStringList sources{
            anyName + isPairedWith + uR"(["']\K(?:[^"'\\]++|\\.)++(?=["']\h{0,16}+(?:[,\]}]|$)))"_s,
            anyName + isSetTo + uR"("\K(?:[^"\\]++|\\.)++)"_s,
            anyName + isSetTo + uR"('\K(?:[^'\\]++|\\.)++)"_s,
            anyName + isSetTo + uR"(\\{1,3}+"\K(?:[^\\]++|\\(?!\\{0,2}"))++)"_s, // JSON in JSON
            anyName + isSetTo + uR"(\K(?!\[REDACTED)(?:\[[^\[\]]*+\]|\{[^{}]*+\}|[\[{].*+))"_s,
            headers + isSetTo + uR"(\K(?!\\*+["']|\[REDACTED).++)"_s,
            uR"(\bbearer\h{1,16}+\K(?!realm=|token\b)[\w.~+/=-]++)"_s,
            words + isSetTo
                + uR"(\K(?!\\*+["']|\[REDACTED)(?:[^\s,;&]|[,;&](?![\s"']|\w{1,32}+=))++)"_s,
            uR"(--[\w-]{0,32}?)"_s + words + uR"(\h{1,16}+\K(?:"[^"]*+"?|'[^']*+'?|[^\s-]\S*+))"_s,
            uR"(://(?:[^\s/:@]{0,256}+:)?+\K[^\s/"']{1,256}(?=@))"_s,
            uR"((?-i)\b(?:sk-|gh[pousr]_|github_pat_|glpat-|xox[abpr]-|AKIA|AIza)[\w-]{16,}+)"_s,
            uR"((?-i)\beyJ[\w-]{8,512}+\.[\w.-]++)"_s,
        };
        QList<QRegularExpression> list;
        for (const QString &source : sources)
            list.append(QRegularExpression(source, QRegularExpression::CaseInsensitiveOption));
        return list;
    }();
    return compiled;
}

/// A quick test that lets ordinary lines skip the patterns. A host that logs only such lines never
/// has to compile them.
bool mayHoldSecret(const QString &text)
{
    static constexpr std::array hints{
        "authorization"_L1, "cookie"_L1, "token"_L1,  "secret"_L1, "pass"_L1, "credential"_L1,
        "key"_L1,           "_pwd"_L1,   "bearer"_L1, "@"_L1,      "sk-"_L1,  "gh"_L1,
        "github_pat_"_L1,   "glpat-"_L1, "xox"_L1,    "akia"_L1,   "aiza"_L1, "eyj"_L1};
    const QString lower = text.toLower();
    return std::any_of(hints.begin(), hints.end(),
                       [&](QLatin1StringView hint) { return lower.contains(hint); });
}

/// Masks the start of `secret` at the end of `text`, because a line that was cut may end in the
/// middle of a secret.
void hideCutOff(QString &text, const QString &secret)
{
    const qsizetype from = std::max<qsizetype>(0, text.size() - secret.size());
    const QString start = secret.left(shortestPrefix);
    for (qsizetype at = text.indexOf(start, from); at >= 0; at = text.indexOf(start, at + 1)) {
        if (secret.startsWith(QStringView(text).sliced(at))) {
            text.replace(at, text.size() - at, mask);
            return;
        }
    }
}

bool isHexDigit(char byte)
{
    return std::isxdigit(static_cast<uchar>(byte)) != 0;
}

bool isHexDigit(QChar character)
{
    return isHexDigit(character.toLatin1());
}

/// Returns what may be a token: the two ends of each long run of hex digits. A run is longer than a
/// token if, say, an escape such as "%20" comes before that.
template <typename View>
QStringList tokenShapesIn(View text)
{
    QStringList found;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        if (at < text.size() && isHexDigit(text[at]))
            continue;
        if (at - start >= tokenLength)
            found << text.sliced(start, tokenLength).toString();
        if (at - start > tokenLength)
            found << text.sliced(at - tokenLength, tokenLength).toString();
        start = at + 1;
    }
    return found;
}

} // namespace

void Redactor::addSecret(const QString &secret)
{
    if (!secret.isEmpty() && !m_secrets.contains(secret))
        m_secrets.append(secret);
}

void Redactor::addDigest(const QByteArray &digest)
{
    if (!m_digests.contains(digest))
        m_digests.append(digest);
}

QByteArray Redactor::digestOf(const QString &token)
{
    return QCryptographicHash::hash(token.toUtf8(), QCryptographicHash::Sha256).toHex();
}

QStringList Redactor::recognisedIn(QAnyStringView text) const
{
    if (m_digests.isEmpty())
        return {};
    QStringList tokens = text.visit([](auto view) { return tokenShapesIn(view); });
    tokens.removeDuplicates();
    tokens.removeIf([this](const QString &each) { return !m_digests.contains(digestOf(each)); });
    return tokens;
}

QString Redactor::redactKnown(QString text) const
{
    for (const QString &secret : m_secrets + recognisedIn(text)) {
        text.replace(secret, mask);
        hideCutOff(text, secret);
    }
    return text;
}

QString Redactor::redact(QString text) const
{
    text = redactKnown(std::move(text));
    if (!mayHoldSecret(text))
        return text;
    // A pattern finds nothing in text with a lone surrogate.
    if (!text.isValidUtf16())
        text = QString::fromUtf8(text.toUtf8());
    for (const QRegularExpression &pattern : patterns())
        text.replace(pattern, mask);
    return text;
}

QString Redactor::redactCut(const QString &text) const
{
    QString clean = redact(text);
    qsizetype digits = 0;
    while (digits < std::min(tokenLength, clean.size()) && isHexDigit(clean.crbegin()[digits]))
        ++digits;
    if (digits >= shortestPrefix)
        clean.replace(clean.size() - digits, digits, mask);
    return clean;
}

} // namespace bridge
