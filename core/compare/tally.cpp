#include "core/compare/tally.h"

#include <algorithm>

namespace twintrace {

void KernelsByGroup::add(std::size_t group, LabelId label, Nanos duration)
{
    constexpr std::size_t searched = 8;
    std::vector<LabelTally>& kernels = m_groups[group];
    std::size_t slot = 0;
    while (slot < std::min(kernels.size(), searched) && kernels[slot].label != label)
        ++slot;
    if (slot == searched)
        slot = m_slots.try_emplace(group << 32U | label.index(), kernels.size()).first->second;
    if (slot == kernels.size())
        kernels.push_back({label, {}});
    kernels[slot].tally += {1, duration};
}

std::vector<LabelTally> KernelsByGroup::take(std::size_t group)
{
    std::ranges::sort(m_groups[group], {},
                      [](const LabelTally& kernel) { return std::pair(-kernel.tally.time, kernel.label); });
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
