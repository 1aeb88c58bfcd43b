#include "core/compare/layers.h"

#include <algorithm>

namespace twintrace {
namespace {

/// One repeat, by positions in the main lane.
struct Repeat {
    std::size_t anchor = 0;
    std::size_t leadIn = 0; ///< the matrix product that feeds the anchor
    std::size_t end = 0;    ///< just after its feed-forward part; 0 if it has none
};

bool isMatrixFamily(Family family)
{
    return family == Family::Gemm || family == Family::Moe || family == Family::Convolution;
}

/// A layer mixes tokens once or more (self and cross attention), then has a feed-forward part.
std::vector<Repeat> repeatsByRole(const Analysis& analysis, Events lane)
{
    const auto isFusedMixer = [](Family family) { return family == Family::Attention || family == Family::Ssm; };
    const bool fused = std::ranges::any_of(lane, [&](EventId id) { return isFusedMixer(analysis.family(id)); });
    std::vector<Repeat> mixers;
    std::size_t lastMatrix = 0;
    bool matrixSinceMixer = true;
    bool awaitsProjection = false;
    for (std::size_t i = 0; i < lane.size(); ++i) {
        if (analysis.isBackward(lane[i]))
            continue;
        const Family family = analysis.family(lane[i]);
        if (fused ? isFusedMixer(family) : family == Family::Softmax) {
            if (matrixSinceMixer)
                mixers.push_back({i, lastMatrix, 0});
            matrixSinceMixer = awaitsProjection = false;
        } else if (isMatrixFamily(family)) {
            if (!mixers.empty() && (family == Family::Moe || awaitsProjection || mixers.back().end == i))
                mixers.back().end = i + 1;
            lastMatrix = i;
            matrixSinceMixer = true;
            awaitsProjection = false;
        } else if (family == Family::Activation && matrixSinceMixer && !mixers.empty() && mixers.back().end == 0) {
            awaitsProjection = true;
        }
    }
    std::vector<Repeat> layers;
    bool open = false;
    for (const Repeat& mixer : mixers) {
        if (!open)
            layers.push_back(mixer);
        layers.back().end = mixer.end;
        open = mixer.end == 0;
    }
    if (open)
        layers.pop_back();
    // Where activations are fused into their neighbours, the mixers alone must do.
    return layers.size() * 3 >= mixers.size() ? layers : mixers;
}

/// For models without attention: the largest count that divides the counts of most kernels.
std::vector<Repeat> repeatsByCount(const Analysis& analysis, Events lane)
{
    constexpr std::size_t fewestRepeats = 3;
    constexpr double agreeingShare = 0.7;
    std::unordered_map<LabelId, std::size_t> counts;
    std::size_t total = 0;
    for (const EventId id : lane) {
        if (!analysis.isBackward(id)) {
            ++counts[analysis.attribution.label[id]];
            ++total;
        }
    }
    std::map<std::size_t, std::size_t, std::greater<>> eventsWithCount;
    for (const auto& [label, count] : counts)
        eventsWithCount[count] += count;
    for (const auto& [period, unused] : eventsWithCount) {
        std::size_t agreeing = 0;
        for (const auto& [count, events] : eventsWithCount)
            agreeing += count >= period && count % period <= period / 8 ? events : 0;
        if (period < fewestRepeats || static_cast<double>(agreeing) < agreeingShare * static_cast<double>(total))
            continue;
        std::vector<Repeat> repeats;
        LabelId first;
        for (std::size_t i = 0; i < lane.size(); ++i) {
            const LabelId label = analysis.attribution.label[lane[i]];
            if (analysis.isBackward(lane[i]))
                continue;
            if (!first && counts[label] == period)
                first = label;
            if (label == first)
                repeats.push_back({i, i, 0});
        }
        return repeats;
    }
    return {};
}

/// Whether this is work that lies between two forward passes rather than within one.
bool endsPass(const Analysis& analysis, EventId id)
{
    const Family family = analysis.family(id);
    return family == Family::Sampling || family == Family::Loss || family == Family::Optimizer ||
           analysis.isBackward(id) || analysis.isHostTransfer(id);
}

struct PassStarts {
    std::vector<bool> atRepeat;
    bool atMostRepeats = false;
};

/// A sign that comes with most repeats (a copy in each layer, piecewise graphs) cannot be the end of a pass.
PassStarts findPassStarts(const Analysis& analysis, Events lane, const std::vector<Repeat>& repeats)
{
    std::vector<bool> byWork(repeats.size());
    std::vector<bool> byReplay(repeats.size());
    for (std::size_t i = 1; i < repeats.size(); ++i) {
        const Events between = lane.subspan(repeats[i - 1].anchor, repeats[i].anchor - repeats[i - 1].anchor);
        const EventId anchor = lane[repeats[i].anchor];
        byWork[i] = std::ranges::any_of(between, [&](EventId id) { return endsPass(analysis, id); });
        byReplay[i] =
            analysis.isReplayed(anchor) && analysis.event(anchor).launch != analysis.event(between.front()).launch;
    }
    const auto isRare = [&](const std::vector<bool>& signs) {
        return static_cast<std::size_t>(std::ranges::count(signs, true)) * 2 < repeats.size();
    };
    const bool workIsRare = isRare(byWork);
    const bool replayIsRare = isRare(byReplay);
    PassStarts starts{std::vector<bool>(repeats.size()), !workIsRare || !replayIsRare};
    for (std::size_t i = 0; i < repeats.size(); ++i)
        starts.atRepeat[i] = i == 0 || (workIsRare && byWork[i]) || (replayIsRare && byReplay[i]);
    return starts;
}

void markPass(const Analysis& analysis, Events lane, std::span<const Repeat> pass, Layers& layers)
{
    const auto boundaryAfter = [&](std::size_t i) {
        return pass[i].end ? pass[i].end : std::max(pass[i + 1].leadIn, pass[i].anchor + 1);
    };
    // The first and the last layer have no neighbour to bound them, so they borrow the second one's extent.
    std::size_t start = pass[0].anchor - std::min(pass[0].anchor, pass[1].anchor - boundaryAfter(0));
    for (std::size_t i = 0; i < pass.size(); ++i) {
        const bool bounded = pass[i].end || i + 1 < pass.size();
        const std::size_t end =
            bounded ? boundaryAfter(i) : std::min(lane.size(), pass[i].anchor + boundaryAfter(0) - pass[0].anchor);
        const auto number = static_cast<std::uint16_t>(std::min<std::size_t>(i + 1, UINT16_MAX));
        for (std::size_t at = start; at < end; ++at)
            layers.ofEvent[lane[at]] = number;
        layers.spans.push_back({analysis.event(lane[start]).start, analysis.event(lane[end - 1]).end(), number});
        start = end;
    }
}

} // namespace

Lanes splitLanes(const Analysis& analysis, Events events)
{
    Column<StreamId, Nanos> computation(analysis.trace().streams.size());
    for (const EventId id : events) {
        const GpuEvent& event = analysis.event(id);
        const bool computes = event.kind == EventKind::Kernel && analysis.family(id) != Family::Communication;
        computation[event.stream] += 1 + (computes ? event.duration : 0);
    }
    const StreamId mainStream(std::ranges::max_element(computation) - computation.begin());
    const DeviceId mainDevice = analysis.trace().streams[mainStream].device;
    Lanes lanes;
    lanes.main.reserve(events.size());
    for (const EventId id : events) {
        const GpuEvent& event = analysis.event(id);
        const bool isMain =
            event.stream == mainStream || (analysis.isReplayed(id) && analysis.trace().deviceOf(event) == mainDevice);
        (isMain ? lanes.main : lanes.side).push_back(id);
    }
    return lanes;
}

Layers findLayers(const Selection& selection)
{
    const Analysis& analysis = *selection.analysis;
    Layers layers;
    layers.ofEvent.resize(analysis.trace().events.size());
    layers.isAnchor.resize(analysis.trace().events.size());
    if (!analysis.trace().hasTimeline)
        return layers;
    std::map<std::size_t, std::size_t> layersInPassesOfLength;
    for (const ScopedStep& step : selection.steps) {
        const std::vector<EventId> lane = splitLanes(analysis, step.events).main;
        std::vector<Repeat> repeats = repeatsByRole(analysis, lane);
        const bool byRole = repeats.size() > 1;
        if (!byRole)
            repeats = repeatsByCount(analysis, lane);
        const PassStarts starts = findPassStarts(analysis, lane, repeats);
        if (!byRole && starts.atMostRepeats)
            continue;
        for (std::size_t first = 0, next = 1; first < repeats.size(); ++next) {
            layers.isAnchor[lane[repeats[next - 1].anchor]] = byRole;
            if (next < repeats.size() && !starts.atRepeat[next])
                continue;
            if (next - first > 1) {
                markPass(analysis, lane, std::span(repeats).subspan(first, next - first), layers);
                layersInPassesOfLength[next - first] += next - first;
            }
            first = next;
        }
    }
    if (!layersInPassesOfLength.empty()) {
        const auto usual = std::ranges::max_element(layersInPassesOfLength, {}, [](auto& pair) { return pair.second; });
        layers.perPass = static_cast<int>(usual->first);
    }
    std::ranges::stable_sort(layers.spans, {}, &LayerSpan::start);
    return layers;
}

} // namespace twintrace
