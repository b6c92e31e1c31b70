#include "bridge/protocol/json_grammar.h"

#include <simdjson.h>

#include <string_view>

namespace bridge {
namespace {

class Grammar
{
public:
    Grammar(std::string_view text, int maxDepth)
        : m_rest(text)
        , m_depthLeft(maxDepth)
    {
    }

    JsonVerdict verdict()
    {
        if (value() && m_rest.empty())
            return JsonVerdict::Valid;
        return m_depthLeft < 0 ? JsonVerdict::TooDeep : JsonVerdict::Invalid;
    }

    qsizetype unread() const { return std::ssize(m_rest); }

private:
    static constexpr std::string_view hex = "0123456789abcdefABCDEF";

    bool take(std::string_view word)
    {
        const bool found = m_rest.starts_with(word);
        if (found)
            m_rest.remove_prefix(word.size());
        return found;
    }

    bool takeOneOf(std::string_view set)
    {
        const bool found = !m_rest.empty() && set.find(m_rest.front()) != std::string_view::npos;
        if (found)
            m_rest.remove_prefix(1);
        return found;
    }

    template <typename Predicate>
    bool takeWhile(Predicate matches)
    {
        const auto count = std::find_if_not(m_rest.begin(), m_rest.end(), matches) - m_rest.begin();
        m_rest.remove_prefix(count);
        return count > 0;
    }

    void space()
    {
        takeWhile([](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; });
    }

    bool digits()
    {
        return takeWhile([](char c) { return c >= '0' && c <= '9'; });
    }

    bool number()
    {
        take("-");
        if (!take("0") && !digits())
            return false;
        if (take(".") && !digits())
            return false;
        if (!takeOneOf("eE"))
            return true;
        takeOneOf("+-");
        return digits();
    }

    bool escape()
    {
        if (take("u"))
            return takeOneOf(hex) && takeOneOf(hex) && takeOneOf(hex) && takeOneOf(hex);
        return takeOneOf(R"("\/bfnrt)");
    }

    bool restOfString()
    {
        do {
            takeWhile([](uchar c) { return c >= ' ' && c != '"' && c != '\\'; });
            if (take("\""))
                return true;
        } while (take("\\") && escape());
        return false;
    }

    bool key()
    {
        space();
        if (!take("\"") || !restOfString())
            return false;
        space();
        return take(":");
    }

    bool restOfContainer(std::string_view closer)
    {
        if (--m_depthLeft < 0)
            return false;
        space();
        if (!m_rest.starts_with(closer)) {
            do {
                if ((closer == "}" && !key()) || !value())
                    return false;
            } while (take(","));
        }
        ++m_depthLeft;
        return take(closer);
    }

    bool bareValue()
    {
        if (take("\""))
            return restOfString();
        if (take("{"))
            return restOfContainer("}");
        if (take("["))
            return restOfContainer("]");
        return take("true") || take("false") || take("null") || number();
    }

    bool value()
    {
        space();
        const bool valid = bareValue();
        space();
        return valid;
    }

    std::string_view m_rest;
    int m_depthLeft;
};

} // namespace

JsonVerdict checkJson(QByteArrayView text, int maxDepth, qsizetype *stoppedAt)
{
    const std::string_view bytes(text.data(), text.size());
    if (!simdjson::validate_utf8(bytes))
        return JsonVerdict::Invalid;
    Grammar grammar(bytes, maxDepth);
    const JsonVerdict verdict = grammar.verdict();
    if (stoppedAt)
        *stoppedAt = text.size() - grammar.unread();
    return verdict;
}

} // namespace bridge
