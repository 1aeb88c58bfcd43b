#pragma once

#include <QString>

#include <cstdint>
#include <string>
#include <string_view>

namespace twintrace {

constexpr bool isJsonSpace(char c)
{
    return c == ' ' || c == '\n' || c == '\r' || c == '\t';
}

/// The first position from `from` on that is not white space; the size of `text` if there is none.
std::size_t skipJsonSpace(std::string_view text, std::size_t from);

/// The comma before the brace at `brace` if it looks like one between two objects, else npos. It may still lie inside
/// a value.
std::size_t commaBeforeElement(std::string_view text, std::size_t brace);

struct RepairedValue {
    enum class Outcome : std::uint8_t { Whole, Unfinished, Broken, TooDeep };

    Outcome outcome = Outcome::Whole;
    std::size_t end = 0;  ///< just past the value, or where it broke
    bool changed = false; ///< it was not valid as it stood
};

/// Appends the value at the start of `text` to `json` as valid JSON, or appends nothing unless it is whole. Mends
/// what profilers get wrong: bare quotes, control bytes, bad escapes and bad UTF-8 in strings; bare words, which
/// become strings; missing values; stray commas. With `moreFollows`, a value that could go on is unfinished.
RepairedValue repairValue(std::string_view text, bool moreFollows, std::string& json);

struct RepairedElements {
    std::size_t end = 0; ///< where an unfinished element starts, or just past the closing bracket
    bool closed = false;
    std::int64_t repaired = 0;
    std::int64_t skipped = 0;
};

/// Appends the whole objects at the start of `text`, which continues an array of trace events, to `json` with commas
/// between them. After a broken one it resumes at the next event. Throws Error, naming `path`, on deep nesting.
RepairedElements repairElements(std::string_view text, bool moreFollows, std::string& json, const QString& path);

/// The refusal of JSON that nests deeper than the limit.
[[noreturn]] void refuseDeepNesting(const QString& path);

} // namespace twintrace
