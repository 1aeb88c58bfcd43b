#pragma once

#include "core/trace/trace.h"

namespace twintrace {

/// What a GPU event and its launch call have in common.
using Correlation = std::uint64_t;
constexpr Correlation noCorrelation = ~Correlation(0);

/// Keeps apart the correlations of a file that holds several processes.
constexpr Correlation correlationIn(std::int64_t process, std::int64_t id)
{
    return Correlation(process) << 40 ^ Correlation(id);
}

struct PendingEvent : GpuEvent {
    Correlation correlation = noCorrelation;
};

struct PendingCall : Call {
    Correlation correlation = noCorrelation;
    StringId kernel;   ///< the kernel that the call names, if any
    FiguresId figures; ///< what the call says about the launch, if anything
};

/// Points to the op that starts at a given time on a thread, for a link between forward and backward.
struct AutogradMark {
    Nanos start = 0;
    StringId name;        ///< none if any op will do
    std::int64_t key = 0; ///< the same at both ends
    ThreadIndex thread = 0;
    bool backward = false;
};

/// What the builder holds until it can link. Ops and frames go straight into the trace.
struct Records {
    std::vector<PendingEvent> events;
    std::vector<PendingCall> calls;
    std::vector<AutogradMark> flows;
    std::vector<AutogradMark> sequenceNumbers;
    /// Grids are the arguments of the launch calls, of which some count threads.
    bool gridsAsLaunched = false;
};

} // namespace twintrace
