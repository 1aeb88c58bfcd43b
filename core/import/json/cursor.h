#pragma once

#include "core/import/bytes/input.h"

namespace twintrace {

/// Walks through JSON of any size, holding one value at a time. Every visitor must move past the value at hand.
class JsonCursor
{
public:
    /// Thrown where the JSON is cut off or cannot be mended.
    struct Interrupted {
        Text cause;
    };

    explicit JsonCursor(Input& input) : m_input(input) {}

    /// Skips the value at hand if it is no object.
    void forEachMember(const std::function<void(const std::string& key)>& visit);
    /// Skips the value at hand if it is no array.
    void forEachElement(const std::function<void()>& visit);
    /// The value at hand as valid JSON with padding behind it, until the next call.
    std::string_view take();
    void skip();

private:
    char ahead();
    void advance(std::size_t size);
    void forEachItem(char closer, const std::function<void()>& visit);
    Interrupted damagedHere() const;

    Input& m_input;
    std::string m_value;
    std::int64_t m_offset = 0;
    int m_depth = 0;
};

} // namespace twintrace
