#pragma once

#include <string>
#include <string_view>
#include <unordered_map>

namespace twintrace {

/// Remembers what each distinct text was decoded to.
template <typename Value>
class TextMap
{
public:
    /// Calls `make` only the first time that `text` is seen.
    template <typename Make>
    Value get(std::string_view text, Make make)
    {
        const auto found = m_values.find(text);
        if (found != m_values.end())
            return found->second;
        const Value value = make();
        m_values.emplace(text, value);
        return value;
    }

    std::size_t size() const { return m_values.size(); }

private:
    struct Hash : std::hash<std::string_view> {
        using is_transparent = void;
    };

    std::unordered_map<std::string, Value, Hash, std::equal_to<>> m_values;
};

} // namespace twintrace
