#include "core/import/json/cursor.h"

#include "core/import/json/array_reader.h"
#include "core/import/json/repair.h"
#include "core/import/limits.h"

namespace twintrace {
namespace {

constexpr std::size_t usualValueBytes = 64 << 10;

JsonCursor::Interrupted cutOff(const Input& input)
{
    return {input.damage().value_or(Text::tr("The file ends before its list of events does."))};
}

} // namespace

void JsonCursor::forEachMember(const std::function<void(const std::string&)>& visit)
{
    if (ahead() != '{')
        return skip();
    forEachItem('}', [&] {
        if (ahead() != '"')
            throw damagedHere();
        const std::string_view quoted = take();
        const std::string key(quoted.substr(1, quoted.size() - 2));
        if (ahead() != ':')
            throw damagedHere();
        advance(1);
        visit(key);
    });
}

void JsonCursor::forEachElement(const std::function<void()>& visit)
{
    if (ahead() != '[')
        return skip();
    forEachItem(']', visit);
}

void JsonCursor::forEachItem(char closer, const std::function<void()>& visit)
{
    if (++m_depth > limit::jsonDepth)
        refuseDeepNesting(m_input.path());
    advance(1);
    for (char next = ahead(); next != closer; next = ahead()) {
        if (next == '}' || next == ']')
            throw damagedHere();
        if (next == ',')
            advance(1);
        else
            visit();
    }
    advance(1);
    --m_depth;
}

std::string_view JsonCursor::take()
{
    using enum RepairedValue::Outcome;
    for (std::size_t wanted = usualValueBytes;; wanted *= 4) {
        const std::string_view text = m_input.peek(wanted);
        m_value.clear();
        const RepairedValue value = repairValue(text, text.size() >= wanted, m_value);
        if (value.outcome == Whole) {
            advance(value.end);
            m_value.append(jsonPadding, ' ');
            return std::string_view(m_value).substr(0, m_value.size() - jsonPadding);
        }
        if (value.outcome == TooDeep)
            refuseDeepNesting(m_input.path());
        if (value.outcome == Broken)
            throw damagedHere();
        if (text.size() < wanted)
            throw cutOff(m_input);
        if (wanted >= limit::recordBytes)
            throw limit::recordTooLarge(m_input.path());
    }
}

void JsonCursor::skip()
{
    if (ahead() == '{')
        forEachMember([&](const std::string&) { skip(); });
    else if (ahead() == '[')
        forEachElement([&] { take(); });
    else
        take();
}

char JsonCursor::ahead()
{
    for (;;) {
        const std::string_view text = m_input.peek(usualValueBytes);
        if (text.empty())
            throw cutOff(m_input);
        const std::size_t at = skipJsonSpace(text, 0);
        advance(at);
        if (at < text.size())
            return text[at];
    }
}

void JsonCursor::advance(std::size_t size)
{
    m_input.skip(size);
    m_offset += std::int64_t(size);
}

JsonCursor::Interrupted JsonCursor::damagedHere() const
{
    return {Text::tr("The JSON is damaged near byte %1.").arg(m_offset)};
}

} // namespace twintrace
