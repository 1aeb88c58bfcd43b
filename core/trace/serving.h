#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>

namespace twintrace {

enum class Phase : std::uint8_t { Unknown, Prefill, Decode, Mixed };

/// The phase of work that has both.
Phase combinedPhase(Phase a, Phase b);

/// The sums over a batch's requests that a serving annotation gives, for query lengths Sq and key lengths Sk.
struct BatchLengths {
    std::int64_t requests = 0;
    std::int64_t sq = 0;
    std::int64_t sk = 0;
    std::int64_t sqSq = 0;
    std::int64_t sqSk = 0;

    auto operator<=>(const BatchLengths&) const = default;
};

/// What one of vLLM's or SGLang's step annotations says.
struct ServingStep {
    Phase phase = Phase::Unknown;
    std::optional<BatchLengths> context;
    std::optional<BatchLengths> generation;
};

/// Nothing unless the name is one of vLLM's or SGLang's step annotations.
std::optional<ServingStep> parseServingStep(std::string_view annotation);

} // namespace twintrace
