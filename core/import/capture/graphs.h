#pragma once

#include "core/trace/trace.h"

#include <span>

namespace twintrace {

/// The launch calls that were recorded between the beginning and the end of one stream capture.
struct CapturedGraph {
    const Trace* capture = nullptr;
    std::span<const UnansweredLaunch> launches;
    std::optional<std::int64_t> tokens; ///< the batch size that it was captured for, if an annotation says
};

/// In the order of their capture.
std::vector<CapturedGraph> findGraphs(const Trace& capture);

/// The tokens of the serving step around a replay, if an annotation says.
std::optional<std::int64_t> tokensAround(const Trace& trace, OpId op);

/// For each event of a replay, the launch of the graph that stands for it, or null.
struct GraphFit {
    const CapturedGraph* graph = nullptr;
    std::vector<const UnansweredLaunch*> launches;
    std::size_t unmatched = 0; ///< events and launches without a partner
};

/// Nothing if the replay, given by its events in order, is not one of this graph.
std::optional<GraphFit> fitGraph(const Trace& trace, std::span<const EventId> replay, const CapturedGraph& graph);

} // namespace twintrace
