#pragma once

#include "core/compare/scope.h"

namespace twintrace {

struct LayerSpan {
    Nanos start = 0;
    Nanos end = 0;
    int number = 0;
};

/// The repeating layer of a model, found from the order of its kernels' families.
struct Layers {
    std::optional<int> perPass;
    Column<EventId, std::uint16_t> ofEvent; ///< from 1 within a forward pass; 0 outside the layers
    /// Marks each layer's first attention or state-space kernel: the one place that both vendors agree on.
    Column<EventId, bool> isAnchor;
    std::vector<LayerSpan> spans; ///< by start
};

Layers findLayers(const Selection& selection);

/// A step's events apart by whether their order follows the model's.
struct Lanes {
    std::vector<EventId> main; ///< the stream with the most computation, and all of every graph replay
    std::vector<EventId> side;
};

Lanes splitLanes(const Analysis& analysis, Events events);

} // namespace twintrace
