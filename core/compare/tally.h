#pragma once

#include "core/model/attribution.h"

#include <cmath>
#include <unordered_map>

namespace twintrace {

struct Tally {
    std::int64_t events = 0;
    Nanos time = 0;

    Tally& operator+=(const Tally& other)
    {
        events += other.events;
        time += other.time;
        return *this;
    }
};

struct LabelTally {
    LabelId label;
    Tally tally;
};

/// Sums events by kernel within numbered groups, such as ops or matches.
class KernelsByGroup
{
public:
    explicit KernelsByGroup(std::size_t groups) : m_groups(groups) {}

    void add(std::size_t group, LabelId label, Nanos duration);
    /// The group's kernels, longest first. Call it once for a group, after the last add().
    std::vector<LabelTally> take(std::size_t group);

private:
    std::vector<std::vector<LabelTally>> m_groups;
    std::unordered_map<std::uint64_t, std::size_t> m_slots; // beyond each group's first few
};

/// The standard deviation of a figure over steps. A step that is never added counts as zero.
class Spread
{
public:
    static constexpr std::size_t fewestSteps = 3;

    void add(Nanos inOneStep)
    {
        m_sum += static_cast<long double>(inOneStep);
        m_squares += static_cast<long double>(inOneStep) * static_cast<long double>(inOneStep);
    }

    /// Nothing with too few steps to tell.
    std::optional<double> over(std::size_t steps) const;

private:
    long double m_sum = 0;
    long double m_squares = 0;
};

/// The spread of a difference between two figures; nothing if neither has one.
std::optional<double> combinedSpread(std::optional<double> a, std::optional<double> b);

/// Each total divided by `steps`, rounded so that the results add up to the rounded mean of the sum.
std::vector<Nanos> perStepShares(const std::vector<Nanos>& totals, std::size_t steps);

} // namespace twintrace
