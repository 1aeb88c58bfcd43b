#pragma once

#include "core/trace/trace.h"

namespace twintrace {

using StepId = Id<struct Step>;

enum class Phase : std::uint8_t { Unknown, Prefill, Decode, Mixed };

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

struct Step {
    StringId name; ///< none for the one step of a trace without markers
    Nanos markerStart = 0;
    Nanos markerEnd = 0;
    ServingStep serving; ///< from the serving annotations that begin within the step
};

struct Steps {
    Column<StepId, Step> steps;      ///< by start; never empty
    Column<EventId, StepId> ofEvent; ///< none for carry-over
};

/// Splits a trace at `ProfilerStep#n`, else at serving annotations. A non-empty `annotation` is used instead of
/// either; throws Error if the trace has none of that name. Of several ranks in one file, the one on `device` counts.
Steps findSteps(const Trace& trace, std::string_view annotation = {}, DeviceId device = {});

/// An outer annotation that repeats and covers at least half of `length`; empty if there is none.
std::string likelyStepAnnotation(const Trace& trace, Nanos length);

/// The annotations that could mark steps, with trailing numbers removed and each name's count, most frequent first.
std::vector<std::pair<std::string, int>> stepAnnotations(const Trace& trace);

} // namespace twintrace
