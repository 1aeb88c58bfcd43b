#pragma once

#include "core/compare/comparison.h"

namespace twintrace {

/// The differences worth a look, B's largest loss first. Needs both sides, with their matches and causes.
std::vector<Finding> findingsOf(const Comparison& comparison);

/// The most specific host activity that covers most of the time in which the GPU waits; empty if none does.
std::string mainHostActivity(const Summary& summary);

/// The one that covers most of the difference in that time.
std::string differingHostActivity(const Comparison& comparison);

/// "490 µs → 13.7 ms"
Text changeText(double a, double b);

} // namespace twintrace
