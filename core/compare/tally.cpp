#include "core/compare/tally.h"

#include <algorithm>

namespace twintrace {

void KernelsByGroup::add(std::size_t group, LabelId label, Nanos duration)
{
    Place& place = m_recent[label];
    if (place.group != group) {
        const auto [slot, isNew] = m_slots.try_emplace(group << 32U | label.index(), m_groups[group].size());
        if (isNew)
            m_groups[group].push_back({label, {}});
        place = {group, slot->second};
    }
    m_groups[group][place.slot].tally += {1, duration};
}

std::vector<LabelTally> KernelsByGroup::take(std::size_t group)
{
    std::ranges::stable_sort(m_groups[group], std::greater(),
                             [](const LabelTally& kernel) { return kernel.tally.time; });
    return std::move(m_groups[group]);
}

std::optional<double> Spread::over(std::size_t steps) const
{
    if (steps < fewestSteps)
        return {};
    const auto count = static_cast<long double>(steps);
    return static_cast<double>(std::sqrt(std::max(0.0L, (m_squares - m_sum * m_sum / count) / (count - 1))));
}

std::optional<double> combinedSpread(std::optional<double> a, std::optional<double> b)
{
    return a || b ? std::optional(std::hypot(a.value_or(0), b.value_or(0))) : std::nullopt;
}

std::vector<Nanos> perStepShares(const std::vector<Nanos>& totals, std::size_t steps)
{
    const auto divisor = std::max<Nanos>(1, static_cast<Nanos>(steps));
    std::vector<Nanos> shares;
    shares.reserve(totals.size());
    Nanos sum = 0;
    Nanos given = 0;
    for (const Nanos total : totals) {
        sum += total;
        shares.push_back((sum + divisor / 2) / divisor - given);
        given += shares.back();
    }
    return shares;
}

} // namespace twintrace
