#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <unordered_map>
#include <vector>

namespace twintrace {

/// Remembers a value for each key. It is asked once per GPU event, so a flat table of recent keys fronts the map.
template <typename Value>
class Memo
{
public:
    using Key = std::array<std::uint32_t, 4>;

    template <typename Compute>
    Value get(const Key& key, Compute compute)
    {
        auto& recent = m_recent[Hash()(key) % recentCount];
        if (!recent || !isSame(recent->first, key)) {
            auto found = m_all.find(key);
            if (found == m_all.end())
                found = m_all.emplace(key, compute()).first;
            recent = *found;
        }
        return recent->second;
    }

private:
    static constexpr std::size_t recentCount = 4096;

    /// std::array's own comparison calls memcmp.
    static bool isSame(const Key& a, const Key& b)
    {
        return a[0] == b[0] && a[1] == b[1] && a[2] == b[2] && a[3] == b[3];
    }

    struct Hash {
        std::size_t operator()(const Key& key) const
        {
            constexpr std::uint64_t mixer = 0x9E3779B97F4A7C15;
            const std::uint64_t low = key[0] | std::uint64_t(key[1]) << 32;
            const std::uint64_t high = key[2] | std::uint64_t(key[3]) << 32;
            return (low * mixer + high) * mixer >> 32;
        }
    };

    std::vector<std::optional<std::pair<Key, Value>>> m_recent{recentCount};
    std::unordered_map<Key, Value, Hash> m_all;
};

} // namespace twintrace
