#pragma once

#include "core/compare/comparison.h"

namespace twintrace {

enum class GateMetric : std::uint8_t { GpuTime, StepTime };

struct GateResult {
    bool failed = false;
    Text message;
};

/// Fails if B exceeds A by more than `percent` and by more than the spread between steps.
/// Throws Error if the metric is unknown for a side.
GateResult checkRegression(const Comparison& comparison, double percent, GateMetric metric);

/// Fails if more than `percent` of either side's GPU time is unclassified.
GateResult checkDrift(const Comparison& comparison, double percent);

} // namespace twintrace
