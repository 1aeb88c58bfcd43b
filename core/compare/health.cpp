#include "core/compare/health.h"

#include "core/compare/comparison.h"
#include "core/compare/findings.h"
#include "core/compare/layers.h"
#include "core/compare/matches.h"
#include "core/trace/kernel_name.h"

#include <algorithm>

namespace twintrace {
namespace {

constexpr double hostBoundShare = 0.3;
constexpr double dominantShare = 0.4;
constexpr double notableShare = 0.01;

void warnOfLeftOutWork(const Summary& summary, std::vector<Warning>& warnings)
{
    const Trace& trace = summary.trace();
    const Selection& selection = *summary.selection;
    Tally carryOver;
    Tally elsewhere;
    Tally unlinked;
    for (const EventId id : trace.events.ids()) {
        const GpuEvent& event = trace.events[id];
        if (selection.device && trace.deviceOf(event) != selection.device)
            elsewhere += {1, event.duration};
        else if (!summary.analysis().steps.ofEvent[id])
            carryOver += {1, event.duration};
        else if (!event.launch)
            unlinked += {1, event.duration};
    }
    const auto warn = [&](const char* code, const Text& message, const Tally& tally) {
        if (tally.events > 0)
            warnings.push_back({code, message.arg(tally.events).arg(formatDuration(static_cast<double>(tally.time)))});
    };
    warn("carry-over",
         selection.scope.all ? Text::tr("GPU events left over from before the first step are included: %1 (%2).")
                             : Text::tr("GPU events left over from before the first step are not counted: %1 (%2)."),
         carryOver);
    warn("other-devices", Text::tr("GPU events on the trace's other GPUs are not counted: %1 (%2)."), elsewhere);
    if (!trace.calls.empty()) {
        warn("unlinked",
             Text::tr("GPU events without a launch call have no op and are placed by their start: %1 (%2)."), unlinked);
    }
}

void warnOfStalls(const Summary& summary, std::vector<Warning>& warnings)
{
    if (!summary.stepsTime || *summary.stepsTime == 0)
        return;
    const auto shareOfSteps = [&](Nanos time) {
        return static_cast<double>(time) / static_cast<double>(*summary.stepsTime);
    };
    if (const double share = shareOfSteps(summary.shares.hostIdle); share >= hostBoundShare) {
        const std::string activity = mainHostActivity(summary);
        const Text message =
            activity.empty() ? Text::tr("Host-bound: the GPU waits for the host during %1 of the step.")
                             : Text::tr("Host-bound: the GPU waits for the host during %1 of the step, mostly in %2.");
        warnings.push_back({"host-bound", message.arg(formatPercent(share)).arg(activity)});
    }
    if (const Nanos gap = summary.shares.longestGap.length(); shareOfSteps(gap) >= dominantShare) {
        const GpuEvent& first = summary.trace().events.front();
        const bool wasQueued = summary.shares.longestGap.end == first.start && first.launch &&
                               first.start - summary.trace().calls[first.launch].end() > gap / 2;
        const Text message =
            wasQueued ? Text::tr("The first GPU event starts %1 into the step (%2 of it), long after its launch: the "
                                 "GPU was probably still busy with work from before the recording.")
                      : Text::tr("One idle gap of %1 makes up %2 of the step time.");
        warnings.push_back(
            {"stall", message.arg(formatDuration(static_cast<double>(gap))).arg(formatPercent(shareOfSteps(gap)))});
    }
    for (const KernelTotal& kernel : summary.kernels) {
        constexpr Nanos outlierFactor = 20;
        const Nanos longest = summary.analysis().event(kernel.longest).duration;
        if (kernel.tally.events < 3 || summary.shareOf(longest) < dominantShare)
            continue;
        const Nanos usual = (kernel.tally.time - longest) / (kernel.tally.events - 1);
        if (longest / outlierFactor > usual) {
            warnings.push_back(
                {"stall", Text::tr("One call of %1 takes %2, which is %3 of GPU time; the others average %4.")
                              .arg(shortName(summary.analysis().kernelName(kernel.label)))
                              .arg(formatDuration(static_cast<double>(longest)))
                              .arg(formatPercent(summary.shareOf(longest)))
                              .arg(formatDuration(static_cast<double>(usual)))});
        }
    }
}

void warnOfSteps(const Summary& summary, std::vector<Warning>& warnings)
{
    const Selection& selection = *summary.selection;
    if (selection.isNarrowed || !summary.stepsTime)
        return;
    const ScopedStep& first = selection.steps.front();
    Nanos early = 0;
    for (const EventId id : selection.events) {
        const GpuEvent& event = summary.analysis().event(id);
        if (event.start >= first.start)
            break;
        early += std::min(event.end(), first.start) - event.start;
    }
    if (summary.shareOf(early) >= notableShare) {
        warnings.push_back({"overlap", Text::tr("Earlier work runs on into the first step, whose time starts only when "
                                                "that ends. So step time and causes miss %1 of its GPU time.")
                                           .arg(formatDuration(static_cast<double>(early)))});
    }
    if (summary.analysis().steps.steps[first.id].name)
        return;
    if (const std::string name = likelyStepAnnotation(summary.trace(), first.end - first.start); !name.empty()) {
        warnings.push_back({"no-steps", Text::tr("The whole trace counts as one step. If “%1” marks the steps, choose "
                                                 "it as the step marker (--step-annotation).")
                                            .arg(name)});
    }
}

void warnOfDevice(const Summary& summary, std::vector<Warning>& warnings)
{
    const Analysis& analysis = summary.analysis();
    const int recorded = summary.trace().devices[analysis.gpu].smCount;
    if (analysis.device && analysis.input.device.empty() && recorded > 0 &&
        recorded < analysis.device->smCount * 9 / 10) {
        warnings.push_back(
            {"partition", Text::tr("The GPU has %1 of the %2 SMs of a whole %3, so its roofs are too high.")
                              .arg(recorded)
                              .arg(analysis.device->smCount)
                              .arg(analysis.device->id)});
    }
}

void warnOfSettings(const Comparison& comparison, std::vector<Warning>& warnings)
{
    const PerSide<const Trace*> traces{&comparison.sides.a->trace(), &comparison.sides.b->trace()};
    if (traces.a->format != traces.b->format) {
        warnings.push_back(
            {"settings", Text::tr("The profilers differ (%1 and %2), and so does their cost on the host.")
                             .arg(traces.a->format)
                             .arg(traces.b->format)});
        return;
    }
    std::vector<Text> differing;
    for (const std::string setting : {"with_stack", "record_shapes", "profile_memory"}) {
        const auto isOn = [&](const Trace* trace) {
            // Older headers name no settings.
            if (setting == "with_stack")
                return !trace->frames.empty();
            if (setting == "record_shapes")
                return trace->hasShapes();
            const auto value = trace->header.find(setting);
            return value != trace->header.end() && value->second != "0" && value->second != "false";
        };
        if (isOn(traces.a) != isOn(traces.b))
            differing.push_back(Text::plain(setting));
    }
    if (!differing.empty()) {
        warnings.push_back(
            {"settings", Text::tr("The profiler's settings differ (%1), which changes host and idle time.")
                             .arg(Text::join(differing, QStringLiteral(", ")))});
    }
}

void warnOfWorkloads(const Comparison& comparison, std::vector<Warning>& warnings)
{
    const Summary& a = *comparison.sides.a;
    const Summary& b = *comparison.sides.b;
    if (!comparison.alignment->sameWorkload) {
        const bool ordered = a.trace().hasTimeline && b.trace().hasTimeline;
        warnings.push_back(
            {"different-workload",
             ordered ? Text::tr("The traces are not the same workload, so they are compared by category.")
                     : Text::tr("A trace holds totals without an order, so they are compared by category.")});
        return;
    }
    double reshaped = 0;
    for (const Match& match : comparison.matches)
        reshaped += match.row->shapesDiffer ? static_cast<double>(match.sides.a.time + match.sides.b.time) : 0;
    const double share = reshaped / std::max(1.0, a.perStep(a.totals.time) + b.perStep(b.totals.time));
    if (share >= notableShare) {
        warnings.push_back({"shapes", Text::tr("Matched ops have different shapes in %1 of GPU time: the sides do "
                                               "different amounts of work.")
                                          .arg(formatPercent(share))});
    }
    constexpr double wellMatchedShare = 0.75;
    const bool isFiltered = comparison.input.filter.family || comparison.input.filter.range;
    if (!isFiltered && std::min(comparison.matchedShare.a, comparison.matchedShare.b) < wellMatchedShare) {
        warnings.push_back(
            {"unmatched", Text::tr("Only %1 of A and %2 of B have a match, so the traces may not be the same workload.")
                              .arg(formatPercent(comparison.matchedShare.a))
                              .arg(formatPercent(comparison.matchedShare.b))});
    }
    const PerSide<std::optional<int>> layers{comparison.whole.a->layers->perPass, comparison.whole.b->layers->perPass};
    if (layers.a && layers.b && layers.a != layers.b) {
        warnings.push_back(
            {"layers", Text::tr("Layers found in a forward pass: %1 on A and %2 on B.").arg(*layers.a).arg(*layers.b)});
        return;
    }
    const auto layersPerStep = [](const SelectionPtr& whole) {
        return static_cast<double>(whole->layers->spans.size()) / static_cast<double>(whole->steps.size());
    };
    const double ratio = layersPerStep(comparison.whole.b) / layersPerStep(comparison.whole.a);
    if (std::isfinite(ratio) && ratio > 0 && std::abs(std::log(ratio)) > std::log(1.1)) {
        warnings.push_back({"passes", Text::tr("A step of B runs %1 as many layers as a step of A. Choose an "
                                               "annotation that marks one pass as the step.")
                                          .arg(formatRatio(ratio))});
    }
}

/// Unknown unless all its steps agree.
Phase phaseOf(const Selection& selection)
{
    const auto ofStep = [&](const ScopedStep& step) { return selection.analysis->steps.steps[step.id].serving.phase; };
    const auto [low, high] = std::ranges::minmax_element(selection.steps, {}, ofStep);
    return ofStep(*low) == ofStep(*high) ? ofStep(*low) : Phase::Unknown;
}

void warnOfPhaseMix(const Comparison& comparison, std::vector<Warning>& warnings)
{
    PerSide<double> prefilling;
    for (const Side side : bothSides) {
        const Selection& whole = *comparison.whole[side];
        std::map<Phase, double> shares;
        for (const ScopedStep& step : whole.steps)
            shares[whole.analysis->steps.steps[step.id].serving.phase] += 1 / static_cast<double>(whole.steps.size());
        prefilling[side] = shares[Phase::Prefill] + shares[Phase::Mixed];
        if (prefilling[side] + shares[Phase::Decode] == 0)
            return;
    }
    if (std::abs(prefilling.a - prefilling.b) <= 0.1 * std::max(prefilling.a, prefilling.b))
        return;
    warnings.push_back(
        {"phases",
         Text::tr(
             "%1 of A's steps prefill and %2 of B's, so their means are not comparable. Choose one phase (--phase).")
             .arg(formatPercent(prefilling.a))
             .arg(formatPercent(prefilling.b))});
}

void warnOfPhases(const Comparison& comparison, std::vector<Warning>& warnings)
{
    const PerSide<Phase> phases{phaseOf(*comparison.whole.a), phaseOf(*comparison.whole.b)};
    if (phases.a == Phase::Unknown || phases.b == Phase::Unknown)
        return warnOfPhaseMix(comparison, warnings);
    if (phases.a == phases.b)
        return;
    warnings.push_back(
        {"phases", Text::tr("The phases differ (A: %1; B: %2), so the sides do different amounts of work.")
                       .arg(phaseTitle(phases.a))
                       .arg(phaseTitle(phases.b))});
}

void warnOfDrift(const Comparison& comparison, std::vector<Warning>& warnings)
{
    const Summary& a = *comparison.sides.a;
    const Summary& b = *comparison.sides.b;
    Nanos largestCause = 0;
    for (const Cause& cause : comparison.causes) {
        if (cause.family && cause.family != Family::Other && cause.family != Family::Fused)
            largestCause = std::max(largestCause, std::abs(cause.delta()));
    }
    const double unknown = std::max(a.perStep(a.driftTime), b.perStep(b.driftTime));
    if (std::max(a.shareOf(a.driftTime), b.shareOf(b.driftTime)) >= notableShare &&
        unknown >= static_cast<double>(largestCause) / 2) {
        warnings.push_back({"drift", Text::tr("Unclassified kernels take %1 of A and %2 of B, enough to change which "
                                              "cause leads. See Drift.")
                                         .arg(formatPercent(a.shareOf(a.driftTime)))
                                         .arg(formatPercent(b.shareOf(b.driftTime)))});
    }
}

int gravityOf(const SideWarning& warning)
{
    constexpr std::array<std::string_view, 9> gravest = {"synthetic", "truncated", "different-workload",
                                                         "unmatched", "phases",    "bad-times",
                                                         "shapes",    "layers",    "passes"};
    return static_cast<int>(std::ranges::find(gravest, warning.warning.code) - gravest.begin());
}

} // namespace

std::vector<Warning> healthOf(const Summary& summary)
{
    std::vector<Warning> warnings;
    if (summary.trace().synthetic)
        warnings.push_back({"synthetic", Text::tr("Synthetic data from a generator, not a measurement of any GPU.")});
    warnings.insert(warnings.end(), summary.trace().warnings.begin(), summary.trace().warnings.end());
    warnOfLeftOutWork(summary, warnings);
    warnOfSteps(summary, warnings);
    warnOfStalls(summary, warnings);
    warnOfDevice(summary, warnings);
    return warnings;
}

std::vector<Warning> comparabilityOf(const Comparison& comparison)
{
    std::vector<Warning> warnings;
    warnOfWorkloads(comparison, warnings);
    warnOfPhases(comparison, warnings);
    warnOfSettings(comparison, warnings);
    if (!comparison.input.filter.family)
        warnOfDrift(comparison, warnings);
    return warnings;
}

Text SideWarning::text() const
{
    return side ? Text::join({Text::plain(letterOf(*side)), warning.message}, QStringLiteral(": ")) : warning.message;
}

std::vector<SideWarning> allWarnings(const Comparison& comparison)
{
    std::vector<SideWarning> all;
    for (const Side side : comparison.presentSides()) {
        for (const Warning& warning : comparison.sides[side]->warnings) {
            const auto shared = std::ranges::find_if(all, [&](const SideWarning& known) {
                return known.warning.message.english() == warning.message.english();
            });
            if (shared == all.end())
                all.push_back({side, warning});
            else
                shared->side.reset();
        }
    }
    for (const Warning& warning : comparison.warnings)
        all.push_back({{}, warning});
    std::ranges::stable_sort(all, {}, gravityOf);
    return all;
}

} // namespace twintrace
