#include "core/compare/gate.h"

#include <algorithm>

namespace twintrace {
namespace {

Text largestLosses(const Comparison& comparison, GateMetric metric)
{
    constexpr std::size_t mostNamed = 3;
    std::vector<Text> losses;
    for (const Finding& finding : comparison.findings) {
        if (finding.delta <= 0 || losses.size() == mostNamed || (!finding.family && metric == GateMetric::GpuTime))
            continue;
        const Text delta = formatDelta(static_cast<double>(finding.delta));
        losses.push_back(finding.family
                             ? Text::tr("%1 (%2, %3)").arg(finding.subject).arg(familyTitle(*finding.family)).arg(delta)
                             : Text::tr("%1 (%2)").arg(finding.subject).arg(delta));
    }
    return losses.empty() ? Text::tr("many small differences") : Text::join(losses, QStringLiteral("; "));
}

} // namespace

GateResult checkRegression(const Comparison& comparison, double percent, GateMetric metric)
{
    const bool bySteps = metric == GateMetric::StepTime;
    PerSide<double> time;
    PerSide<std::optional<double>> spreads;
    for (const Side side : bothSides) {
        const Summary& summary = *comparison.sides[side];
        if (bySteps && summary.family)
            throw Error(Text::tr("One family has no step time to gate on."));
        if (bySteps && !comparison.stepTime[side])
            throw Error(Text::tr("%1 holds totals only, so it has no step time to gate on.").arg(summary.trace().path));
        time[side] = static_cast<double>(bySteps ? *comparison.stepTime[side] : comparison.gpuTime[side]);
        spreads[side] = bySteps ? summary.stepSpread : summary.gpuSpread;
    }
    const double delta = time.b - time.a;
    const double spread = combinedSpread(spreads.a, spreads.b).value_or(0);
    const bool overLimit = delta > time.a * percent / 100;
    const Text message =
        !overLimit ? Text::tr("Gate passed: %1 changes by %2 (%3); the limit is %4.")
        : delta <= spread
            ? Text::tr("Gate passed: %1 changes by %2 (%3), over the limit of %4 but within the spread (±%5).")
            : Text::tr("Gate failed: %1 changes by %2 (%3), over the limit of %4. Largest losses: %5.");
    return {overLimit && delta > spread,
            message.arg(bySteps ? Text::tr("step time") : Text::tr("GPU time"))
                .arg(formatDelta(delta))
                .arg(formatPercent(delta / std::max(1.0, time.a)))
                .arg(Text::figure(QString::number(percent) + u'%'))
                .arg(delta <= spread ? formatDuration(spread) : largestLosses(comparison, metric))};
}

GateResult checkDrift(const Comparison& comparison, double percent)
{
    const auto share = [&](Side side) { return comparison.sides[side]->shareOf(comparison.sides[side]->driftTime); };
    const bool failed = 100 * std::max(share(Side::A), share(Side::B)) > percent;
    return {failed, (failed ? Text::tr("Drift gate failed: %1 of A and %2 of B are unclassified; the limit is %3.")
                            : Text::tr("Drift gate passed: %1 of A and %2 of B are unclassified; the limit is %3."))
                        .arg(formatPercent(share(Side::A)))
                        .arg(formatPercent(share(Side::B)))
                        .arg(Text::figure(QString::number(percent) + u'%'))};
}

} // namespace twintrace
