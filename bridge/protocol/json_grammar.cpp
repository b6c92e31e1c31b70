#include "bridge/protocol/json_grammar.h"

#include <simdjson.h>

#include <string>
#include <string_view>

namespace bridge {
namespace {

class Grammar
{
public:
    Grammar(std::string_view text, int maxDepth)
        : m_rest(text)
        , m_maxDepth(maxDepth)
    {
    }

    JsonVerdict verdict()
    {
        do {
            const size_t depth = m_closers.size();
            if (!beginValue())
                return JsonVerdict::Invalid;
            if (std::ssize(m_closers) > m_maxDepth)
                return JsonVerdict::TooDeep;
            const bool hasOpened = m_closers.size() > depth;
            const bool hasClosed = closeContainers();
            const bool isAtFirstMember = hasOpened && !hasClosed;
            if (!m_closers.empty()
                && !((isAtFirstMember || take(",")) && (m_closers.back() == ']' || key())))
                return JsonVerdict::Invalid;
        } while (!m_closers.empty());
        return m_rest.empty() ? JsonVerdict::Valid : JsonVerdict::Invalid;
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

    /// Takes a whole scalar, or the bracket that opens a container.
    bool beginValue()
    {
        space();
        if (take("\""))
            return restOfString();
        if (m_rest.starts_with('{') || m_rest.starts_with('[')) {
            m_closers.push_back(m_rest.front() == '{' ? '}' : ']');
            m_rest.remove_prefix(1);
            return true;
        }
        return take("true") || take("false") || take("null") || number();
    }

    /// Takes the brackets that close open containers, and says whether there was one.
    bool closeContainers()
    {
        const size_t depth = m_closers.size();
        for (space(); !m_closers.empty() && take({&m_closers.back(), 1}); space())
            m_closers.pop_back();
        return m_closers.size() < depth;
    }

    std::string_view m_rest;
    int m_maxDepth;
    /// The closing bracket of each open container. This stack is used instead of recursion, which
    /// would limit the depth.
    std::string m_closers;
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
