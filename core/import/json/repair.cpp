#include "core/import/json/repair.h"

#include "core/import/limits.h"

#include <simdjson.h>

#include <algorithm>

namespace twintrace {
namespace {

using Outcome = RepairedValue::Outcome;
constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t longestBrokenName = 8 << 10;
constexpr std::string_view profilerOrder[] = {"ph", "cat", "name"};

bool opensWithPhase(std::string_view text, std::size_t brace)
{
    return text.substr(skipJsonSpace(text, brace + 1)).starts_with("\"ph\"");
}

std::size_t nextEventStart(std::string_view text, std::size_t from)
{
    for (std::size_t at = text.find('{', from); at != nowhere; at = text.find('{', at + 1)) {
        if (opensWithPhase(text, at) || commaBeforeElement(text, at) != nowhere)
            return at;
    }
    return nowhere;
}

/// Whether a bracket between events ends their array, and is not what remains of a broken one.
bool closesEvents(std::string_view text, std::size_t bracket)
{
    const std::string_view rest = text.substr(skipJsonSpace(text, bracket + 1), longestBrokenName);
    if (rest.starts_with(',') && rest.substr(skipJsonSpace(rest, 1)).starts_with('{'))
        return false;
    const std::string_view beforeNextEvent = rest.substr(0, rest.find("\"ph\""));
    return beforeNextEvent.find("\"pid\":") == nowhere || beforeNextEvent.find("\"ts\":") == nowhere;
}

class Repairer
{
public:
    Repairer(std::string_view text, bool moreFollows, std::string& json)
        : m_text(text), m_moreFollows(moreFollows), m_json(json)
    {
    }

    RepairedValue run()
    {
        const std::size_t before = m_json.size();
        const Outcome outcome = value(0, Place::Top);
        if (outcome != Outcome::Whole)
            m_json.resize(before);
        return {outcome, m_at, m_changed};
    }

private:
    enum class Place : std::uint8_t { Top, Element, Member, EventName };

    /// The next character that is not white space, or 0 at the end.
    char charFrom(std::size_t& at) const
    {
        at = skipJsonSpace(m_text, at);
        return at < m_text.size() ? m_text[at] : '\0';
    }
    bool atEnd() const { return m_at >= m_text.size(); }

    Outcome value(int depth, Place place)
    {
        const char first = charFrom(m_at);
        if (atEnd())
            return Outcome::Unfinished;
        if (first == '{' && depth > 0 && opensWithPhase(m_text, m_at))
            return Outcome::Broken;
        if (first == '{' || first == '[')
            return depth < limit::jsonDepth ? container(depth + 1, first == '{') : Outcome::TooDeep;
        return first == '"' ? string(place) : bareWord();
    }

    Outcome container(int depth, bool isObject)
    {
        const char closer = isObject ? '}' : ']';
        m_json += m_text[m_at++];
        for (bool empty = true;; empty = false) {
            int commas = 0;
            for (; charFrom(m_at) == ','; ++m_at)
                ++commas;
            if (atEnd())
                return Outcome::Unfinished;
            if (m_text[m_at] == closer) {
                m_changed |= commas > 0;
                m_json += m_text[m_at++];
                return Outcome::Whole;
            }
            if (m_text[m_at] == '}' || m_text[m_at] == ']')
                return Outcome::Broken;
            m_changed |= commas != (empty ? 0 : 1);
            if (!empty)
                m_json += ',';
            const Outcome outcome = isObject ? member(depth) : value(depth, Place::Element);
            if (outcome != Outcome::Whole)
                return outcome;
        }
    }

    Outcome member(int depth)
    {
        if (m_text[m_at] != '"')
            return Outcome::Broken;
        const std::size_t close = closingQuote(m_at + 1);
        if (close == nowhere)
            return Outcome::Unfinished;
        const std::string_view key = m_text.substr(m_at + 1, close - m_at - 1);
        m_at = close + 1;
        if (charFrom(m_at) != ':')
            return atEnd() ? Outcome::Unfinished : Outcome::Broken;
        ++m_at;
        appendString(key);
        m_json += ':';
        if (depth > 1)
            return value(depth, Place::Member);
        m_inProfilerOrder =
            m_inProfilerOrder && m_members < std::size(profilerOrder) && key == profilerOrder[m_members];
        ++m_members;
        return value(depth, key == "name" ? Place::EventName : Place::Member);
    }

    std::size_t closingQuote(std::size_t from) const
    {
        for (std::size_t at = from; at < m_text.size(); ++at) {
            if (m_text[at] == '"')
                return at;
            at += m_text[at] == '\\';
        }
        return nowhere;
    }

    /// Whether what follows `quote` continues the JSON around a string. The end of the text does.
    bool endsString(std::size_t quote, Place place) const
    {
        std::size_t at = quote + 1;
        char next = charFrom(at);
        if (place == Place::Top || at == m_text.size())
            return true;
        if (place == Place::Element)
            return next == ',' || next == ']';
        while (next == ',')
            next = charFrom(++at);
        if (next == '"') {
            at = closingQuote(at + 1);
            if (at == nowhere)
                return true;
            next = charFrom(++at);
            return next == ':' || at == m_text.size();
        }
        if (next == '}') {
            next = charFrom(++at);
            return next == ',' || next == '}' || next == ']' || next == '{' || at == m_text.size();
        }
        return at == m_text.size();
    }

    /// The quote before the "pid" key, which follows the name in the profiler's own layout.
    std::size_t quoteBeforePid(std::size_t from) const
    {
        const std::string_view near = m_text.substr(0, from + longestBrokenName);
        for (std::size_t quote = near.find('"', from); quote != nowhere; quote = near.find('"', quote + 1)) {
            if (m_text.substr(quote).starts_with("\"ph\":"))
                break;
            std::size_t at = quote + 1;
            if (charFrom(at) == ',' && m_text.substr(skipJsonSpace(m_text, at + 1)).starts_with("\"pid\":"))
                return quote;
        }
        return nowhere;
    }

    Outcome string(Place place)
    {
        const std::size_t start = m_at + 1;
        std::size_t close = closingQuote(start);
        // The profiler never ends an event with its name, however much a bare quote and a brace look like it.
        const auto endsEventEarly = [&] {
            const std::size_t next = m_text.find_first_not_of(" \t\r\n,", close + 1);
            return m_inProfilerOrder && next != nowhere && m_text[next] == '}';
        };
        if (close != nowhere && place == Place::EventName && (!endsString(close, place) || endsEventEarly())) {
            if (const std::size_t quote = quoteBeforePid(start); quote != nowhere)
                close = quote;
        }
        while (close != nowhere && !endsString(close, place)) {
            m_at = close;
            if (m_text.substr(close).starts_with("\"ph\":"))
                return Outcome::Broken;
            close = closingQuote(close + 1);
        }
        if (close == nowhere)
            return Outcome::Unfinished;
        appendString(m_text.substr(start, close - start));
        m_at = close + 1;
        return Outcome::Whole;
    }

    static bool isEscape(std::string_view text)
    {
        if (text.size() >= 6 && text[1] == 'u')
            return text.substr(2, 4).find_first_not_of("0123456789abcdefABCDEF") == nowhere;
        return text.size() >= 2 && std::string_view("\"\\/bfnrt").find(text[1]) != nowhere;
    }

    static bool hasOnlyKnownEscapes(std::string_view content)
    {
        for (std::size_t at = content.find('\\'); at != nowhere; at = content.find('\\', at + 2)) {
            if (!isEscape(content.substr(at)))
                return false;
        }
        return true;
    }

    void appendString(std::string_view content)
    {
        const auto isPlain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
        m_json += '"';
        if (std::ranges::all_of(content, isPlain)) {
            m_json += content;
        } else if (simdjson::validate_utf8(content)) {
            appendEscaped(content);
        } else {
            m_changed = true;
            appendEscaped(toQString(content).toStdString());
        }
        m_json += '"';
    }

    void appendEscaped(std::string_view content)
    {
        // One unknown escape shows that nothing was escaped, so the "\n" of "C:\users\net.py" is no line break.
        const bool escaped = hasOnlyKnownEscapes(content);
        for (std::size_t at = 0; at < content.size(); ++at) {
            const char c = content[at];
            if (c == '\\' && escaped) {
                m_json += content.substr(at++, 2);
            } else if (c == '\\' || c == '"') {
                m_json += {'\\', c};
                m_changed = true;
            } else if (static_cast<unsigned char>(c) < ' ') {
                m_json += {'\\', 'u', '0', '0', char('0' + c / 16), "0123456789abcdef"[c % 16]};
                m_changed = true;
            } else {
                m_json += c;
            }
        }
    }

    static bool isNumber(std::string_view word)
    {
        const auto take = [&](std::string_view set, std::size_t most) {
            const std::size_t count = std::min({word.find_first_not_of(set), word.size(), most});
            word.remove_prefix(count);
            return count > 0;
        };
        const auto digits = [&] { return take("0123456789", nowhere); };
        take("-", 1);
        if (!(take("0", 1) || digits()) || (take(".", 1) && !digits()))
            return false;
        if (!take("eE", 1))
            return word.empty();
        take("+-", 1);
        return digits() && word.empty();
    }

    Outcome bareWord()
    {
        const auto endsWord = [](char c) {
            return c == ',' || c == '}' || c == ']' || c == '"' || c == '{' || c == '[' || c == '\n';
        };
        const std::size_t start = m_at;
        while (!atEnd() && !endsWord(m_text[m_at]))
            ++m_at;
        if (atEnd() && m_moreFollows)
            return Outcome::Unfinished;
        std::string_view word = m_text.substr(start, m_at - start);
        while (!word.empty() && isJsonSpace(word.back()))
            word.remove_suffix(1);
        if (isNumber(word) || word == "true" || word == "false" || word == "null") {
            m_json += word;
            return Outcome::Whole;
        }
        m_changed = true;
        if (word.empty())
            m_json += "null";
        else
            appendString(word);
        return Outcome::Whole;
    }

    std::string_view m_text;
    bool m_moreFollows;
    std::string& m_json;
    std::size_t m_at = 0;
    bool m_changed = false;
    std::size_t m_members = 0;     ///< of the outermost object
    bool m_inProfilerOrder = true; ///< its members so far are those that the profiler writes first
};

} // namespace

std::size_t skipJsonSpace(std::string_view text, std::size_t from)
{
    while (from < text.size() && isJsonSpace(text[from]))
        ++from;
    return from;
}

std::size_t commaBeforeElement(std::string_view text, std::size_t brace)
{
    const auto before = [&](std::size_t at) {
        while (at > 0 && isJsonSpace(text[at - 1]))
            --at;
        return at > 0 ? at - 1 : 0;
    };
    const std::size_t comma = before(brace);
    const bool likely = text[comma] == ',' && text[before(comma)] == '}' &&
                        text.substr(skipJsonSpace(text, brace + 1)).starts_with('"');
    return likely ? comma : nowhere;
}

RepairedValue repairValue(std::string_view text, bool moreFollows, std::string& json)
{
    return Repairer(text, moreFollows, json).run();
}

RepairedElements repairElements(std::string_view text, bool moreFollows, std::string& json, const QString& path)
{
    RepairedElements result;
    std::size_t& at = result.end;
    for (bool first = true;;) {
        while (at < text.size() && (isJsonSpace(text[at]) || text[at] == ','))
            ++at;
        if (at == text.size())
            return result;
        if (text[at] == ']' && closesEvents(text, at)) {
            ++at;
            result.closed = true;
            return result;
        }
        if (!first)
            json += ',';
        const RepairedValue element =
            text[at] == '{' ? repairValue(text.substr(at), moreFollows, json) : RepairedValue{Outcome::Broken};
        if (element.outcome == Outcome::Whole) {
            at += element.end;
            result.repaired += element.changed;
            first = false;
            continue;
        }
        if (!first)
            json.pop_back();
        if (element.outcome == Outcome::TooDeep)
            refuseDeepNesting(path);
        // The next event may have begun just before the place where this one broke.
        const std::size_t lastBrace = text.substr(at, element.end + 1).rfind('{');
        const std::size_t resume = at + (lastBrace == nowhere || lastBrace == 0 ? 1 : lastBrace);
        const std::size_t next = element.outcome == Outcome::Broken ? nextEventStart(text, resume) : nowhere;
        if (next == nowhere && (moreFollows || element.outcome == Outcome::Unfinished))
            return result;
        ++result.skipped;
        at = std::min(next, text.size());
    }
}

void refuseDeepNesting(const QString& path)
{
    throw Error(Text::tr("%1 nests its JSON more than %2 levels deep, which is the limit.")
                    .arg(path)
                    .arg(std::int64_t(limit::jsonDepth)));
}

} // namespace twintrace
