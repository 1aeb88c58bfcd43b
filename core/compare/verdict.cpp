#include "core/compare/verdict.h"

#include "core/compare/findings.h"
#include "core/compare/matches.h"

#include <algorithm>

namespace twintrace {
namespace {

Text verdictOfOne(const Comparison& comparison, Side side)
{
    const Text gpu = formatDuration(static_cast<double>(comparison.gpuTime[side]));
    const Summary& summary = *comparison.sides[side];
    if (!comparison.stepTime[side])
        return (summary.isOneStretch ? Text::tr("GPU time is %1 in the chosen range.")
                                     : Text::tr("GPU time is %1 a step."))
            .arg(gpu);
    return (summary.isOneStretch ? Text::tr("The chosen range takes %1, with %2 of GPU time and %3 idle.")
                                 : Text::tr("A step takes %1, with %2 of GPU time and %3 idle."))
        .arg(formatDuration(static_cast<double>(*comparison.stepTime[side])))
        .arg(gpu)
        .arg(formatDuration(summary.perStep(summary.shares.idle())));
}

/// "38.6 ms shorter (158 ms → 120 ms)"
Text differencePhrase(Nanos a, Nanos b, std::optional<double> spread)
{
    const Text amount = formatDuration(static_cast<double>(std::abs(b - a)));
    const Text change = changeText(static_cast<double>(a), static_cast<double>(b));
    if (a == b)
        return Text::tr("the same (%1)").arg(formatDuration(static_cast<double>(a)));
    if (spread && static_cast<double>(std::abs(b - a)) <= *spread)
        return Text::tr("the same within the spread (%1, ±%2)").arg(change).arg(formatDuration(*spread));
    return (b > a ? Text::tr("%1 longer (%2)") : Text::tr("%1 shorter (%2)")).arg(amount).arg(change);
}

/// Where GPU time moves the other way, it is the idle time that wants explaining.
Text causeOfStepChange(const Comparison& comparison, bool longer, bool opposed)
{
    const Cause& cause = longer ? comparison.causes.front() : comparison.causes.back();
    const Summary& a = *comparison.sides.a;
    const Summary& b = *comparison.sides.b;
    const double host = b.perStep(b.shares.hostIdle) - a.perStep(a.shares.hostIdle);
    const double queued = b.perStep(b.shares.queuedIdle) - a.perStep(a.shares.queuedIdle);
    const Nanos toExplain = opposed ? *comparison.stepTime.b - *comparison.stepTime.a : cause.delta();
    if (cause.family && (host + queued) / static_cast<double>(toExplain) < 1)
        return cause.name;
    if (!comparison.knowsLaunches())
        return Text::tr("idle time");
    if (longer ? queued > host : queued < host)
        return Text::tr("the gaps between kernels");
    const std::string activity = differingHostActivity(comparison);
    return activity.empty() ? Text::tr("time on the host") : Text::tr("%1 on the host").arg(activity);
}

} // namespace

Text verdictOf(const Comparison& comparison)
{
    if (!comparison.isPair())
        return verdictOfOne(comparison, comparison.presentSides().front());
    const Summary& a = *comparison.sides.a;
    const Summary& b = *comparison.sides.b;
    const Text gpu =
        differencePhrase(comparison.gpuTime.a, comparison.gpuTime.b, combinedSpread(a.gpuSpread, b.gpuSpread));
    if (const std::optional<Family> family = comparison.input.filter.family)
        return Text::tr("B's GPU time in %1 is %2.").arg(familyTitle(*family)).arg(gpu);
    if (!comparison.stepTime.a || !comparison.stepTime.b)
        return Text::tr("B's GPU time is %1.").arg(gpu);

    const Nanos stepDelta = *comparison.stepTime.b - *comparison.stepTime.a;
    const std::optional<double> spread = combinedSpread(a.stepSpread, b.stepSpread);
    const Text step = differencePhrase(*comparison.stepTime.a, *comparison.stepTime.b, spread);
    if (a.isOneStretch)
        return Text::tr("In the chosen range, B's GPU time is %1 and its elapsed time is %2.").arg(gpu).arg(step);
    if (static_cast<double>(std::abs(stepDelta)) <= spread.value_or(0))
        return Text::tr("B's GPU time is %1 and its step is %2.").arg(gpu).arg(step);
    const Nanos gpuDelta = comparison.gpuTime.b - comparison.gpuTime.a;
    const bool opposed = gpuDelta != 0 && (gpuDelta > 0) != (stepDelta > 0);
    return (opposed ? Text::tr("B's GPU time is %1, yet its step is %2, mainly because of %3.")
                    : Text::tr("B's GPU time is %1 and its step is %2, mainly because of %3."))
        .arg(gpu)
        .arg(step)
        .arg(causeOfStepChange(comparison, stepDelta > 0, opposed));
}

Text firstFixOf(const Comparison& comparison)
{
    // Communication is worth mending only as far as it holds up the step.
    const auto exposed = std::ranges::find(comparison.causes, Family::Communication, &Cause::family);
    const auto gain = [&](const Finding& finding) {
        if (finding.family == Family::Communication && !comparison.causes.empty())
            return std::min(finding.delta, exposed == comparison.causes.end() ? 0 : exposed->delta());
        return finding.kind == FindingKind::Idle ? 0 : finding.delta;
    };
    const auto first = std::ranges::max_element(comparison.findings, {}, gain);
    const bool isOtherWork = !comparison.alignment->sameWorkload && comparison.sides.a->trace().hasTimeline &&
                             comparison.sides.b->trace().hasTimeline;
    if (first == comparison.findings.end() || gain(*first) <= 0 || isOtherWork)
        return {};
    return Text::tr("The first fix on the GPU is %1: %2").arg(first->subject).arg(first->size);
}

Text scopeText(const Comparison& comparison, Side side)
{
    const Selection& selection = *comparison.sides[side]->selection;
    const Trace& trace = selection.analysis->trace();
    const std::int64_t steps = std::ssize(selection.steps);
    std::vector<Text> parts{steps != selection.availableSteps
                                ? Text::tr("%1 of %2 steps").arg(steps).arg(selection.availableSteps)
                            : steps == 1 ? Text::tr("1 step")
                                         : Text::tr("%1 steps").arg(steps)};
    if (selection.scope.all)
        parts.push_back(Text::tr("every GPU event"));
    else if (selection.scope.phase != Phase::Unknown)
        parts.push_back(phaseTitle(selection.scope.phase));
    if (selection.device && trace.devices.size() > 1)
        parts.push_back(Text::tr("GPU %1").arg(trace.devices[selection.device].label));
    if (selection.isNarrowed)
        parts.push_back(comparison.sides[side]->isOneStretch ? Text::tr("a range, in total")
                                                             : Text::tr("a range, per step"));
    if (comparison.input.filter.family)
        parts.push_back(Text::tr("only %1").arg(familyTitle(*comparison.input.filter.family)));
    return Text::join(parts, QStringLiteral(" · "));
}

} // namespace twintrace
