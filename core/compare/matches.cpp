#include "core/compare/matches.h"

#include "core/compare/layers.h"

#include <algorithm>

namespace twintrace {
namespace {

struct RowSum {
    Nanos time = 0;
    Nanos inStep = 0;
    Nanos longest = -1;
    std::int64_t calls = 0;
    double ideal = 0;
    bool lacksRoof = false;
    bool isTouched = false;
    Spread spread;
};

/// The share of its roof that each work reaches; NaN where unknown.
Column<WorkId, double> roofShares(const Comparison& comparison, Side side)
{
    std::unordered_map<std::string_view, double> ofKey;
    for (const RoofRow& row : comparison.roofline) {
        if (row.sides[side] && row.sides[side]->ofRoof)
            ofKey[row.key] = *row.sides[side]->ofRoof;
    }
    Column<WorkId, double> shares;
    for (const std::string& key : comparison.sides[side]->opKeys)
        shares.add(ofKey.contains(key) ? ofKey[key] : std::nan(""));
    return shares;
}

Column<RowId, MatchSide> sumSide(const Comparison& comparison, Side side)
{
    const Alignment& alignment = *comparison.alignment;
    Column<RowId, MatchSide> rows(alignment.rows.size());
    if (!comparison.sides[side])
        return rows;
    const Summary& summary = *comparison.sides[side];
    const Analysis& analysis = summary.analysis();
    const Column<WorkId, double> ofRoof = roofShares(comparison, side);
    Column<RowId, RowSum> sums(rows.size());
    KernelsByGroup kernels(rows.size());
    Column<EventId, bool> counted(summary.trace().events.size());
    std::vector<RowId> touched;
    const auto addStep = [&](const ScopedStep& step, const AlikeSteps& group) {
        for (const EventId id : step.events) {
            if (!summary.counts(id))
                continue;
            const Placement& placement = alignment.placement(side, id);
            const Nanos duration = analysis.event(id).duration;
            RowSum& sum = sums[placement.row];
            if (!std::exchange(sum.isTouched, true))
                touched.push_back(placement.row);
            sum.inStep += duration;
            sum.calls += counted[placement.group] ? 0 : 1;
            counted[placement.group] = true;
            if (duration > sum.longest) {
                sum.longest = duration;
                rows[placement.row].longest = id;
            }
            const WorkId work = analysis.attribution.work[id];
            if (work && !std::isnan(ofRoof[work]))
                sum.ideal += ofRoof[work] * static_cast<double>(duration);
            else
                sum.lacksRoof = true;
            kernels.add(placement.row.index(), analysis.attribution.label[id], duration);
        }
        for (const RowId row : std::exchange(touched, {})) {
            RowSum& sum = sums[row];
            sum.time += sum.inStep;
            sum.spread.add(std::exchange(sum.inStep, 0), group);
            sum.isTouched = false;
        }
    };
    const std::vector<AlikeSteps> groups = groupAlikeSteps(*summary.selection);
    for (const AlikeSteps& group : groups) {
        for (const ScopedStep* step : group)
            addStep(*step, group);
    }
    std::vector<Nanos> totals;
    for (const RowSum& sum : sums)
        totals.push_back(sum.time);
    const std::vector<Nanos> times = perStepShares(totals, summary.steps());
    for (const RowId id : rows.ids()) {
        rows[id].time = times[id.index()];
        rows[id].calls = summary.perStep(sums[id].calls);
        rows[id].spread = sums[id].spread.over(summary.steps(), groups.size());
        rows[id].kernels = kernels.take(id.index());
        if (sums[id].calls > 0 && !sums[id].lacksRoof)
            rows[id].idealTime = sums[id].ideal / static_cast<double>(summary.steps());
    }
    return rows;
}

/// The traffic between unfused ops is no part of the work, so their roofs predict nothing about the fused one's.
bool isSplitIntoOtherOps(const Comparison& comparison, const Match& match)
{
    const auto opOf = [&](Side side) {
        return pickOfEvent(comparison, side, match.sides[side].longest, PickLevel::Op);
    };
    return match.row->difference == Difference::Fusion && match.roofDelta() && opOf(Side::A) != opOf(Side::B);
}

/// Numbers the groups of one grouping; 0 is for events that have none.
class GroupKeys
{
public:
    GroupKeys(const Comparison& comparison, MatchGrouping grouping) : m_comparison(comparison), m_grouping(grouping) {}

    int of(Side side, EventId id)
    {
        const Selection& whole = *m_comparison.whole[side];
        const Analysis& analysis = *whole.analysis;
        if (m_grouping == MatchGrouping::Layer)
            return whole.layers->ofEvent[id];
        if (m_grouping == MatchGrouping::Module)
            return moduleOf(side, analysis, id);
        if (const StepId step = analysis.steps.ofEvent[id];
            step && analysis.steps.steps[step].serving.phase != Phase::Unknown)
            return static_cast<int>(analysis.steps.steps[step].serving.phase);
        if (analysis.family(id) == Family::Optimizer)
            return optimizer;
        return analysis.isBackward(id) ? backward : analysis.ownOp(id) ? forward : 0;
    }

    Text title(int key) const
    {
        switch (m_grouping) {
        case MatchGrouping::Layer: return key ? Text::tr("Layer %1").arg(key) : Text::tr("Outside the layers");
        case MatchGrouping::Module: return key ? Text::plain(m_modules[key - 1]) : Text::tr("No module recorded");
        default: break;
        }
        return key == forward     ? Text::tr("Forward")
               : key == backward  ? Text::tr("Backward")
               : key == optimizer ? Text::tr("Optimizer")
                                  : phaseTitle(static_cast<Phase>(key));
    }

private:
    static constexpr int forward = static_cast<int>(Phase::Mixed) + 1;
    static constexpr int backward = forward + 1;
    static constexpr int optimizer = forward + 2;

    /// The innermost module within its parent, since "Linear" alone says little.
    int moduleOf(Side side, const Analysis& analysis, EventId id)
    {
        const Trace& trace = analysis.trace();
        const CallId launch = trace.events[id].launch;
        std::array<StringId, 2> names;
        std::size_t found = 0;
        for (FrameId frame = launch && !analysis.isReplayed(id) ? trace.calls[launch].frame : FrameId();
             frame && found < names.size(); frame = trace.frames[frame].parent) {
            if (!moduleClass(trace.strings[trace.frames[frame].name]).empty())
                names[found++] = trace.frames[frame].name;
        }
        if (found == 0)
            return 0;
        int& key = m_keyOfFrames[side][names];
        if (key == 0) {
            const std::string title = (found > 1 ? std::string(moduleClass(trace.strings[names[1]])) + " › " : "") +
                                      std::string(moduleClass(trace.strings[names[0]]));
            const auto [known, isNew] = m_keyOfModule.try_emplace(title, m_modules.size() + 1);
            if (isNew)
                m_modules.push_back(title);
            key = known->second;
        }
        return key;
    }

    const Comparison& m_comparison;
    MatchGrouping m_grouping;
    std::vector<std::string> m_modules;
    std::map<std::string, int> m_keyOfModule;
    PerSide<std::map<std::array<StringId, 2>, int>> m_keyOfFrames;
};

Text listOfKernels(const Comparison& comparison, Side side, const std::vector<LabelId>& labels,
                   const QString& separator)
{
    constexpr std::size_t mostNames = 10;
    std::vector<Text> names;
    for (std::size_t i = 0; i < std::min(labels.size(), mostNames + 1); ++i)
        names.push_back(Text::plain(i < mostNames ? comparison.shortName(side, labels[i]) : "…"));
    return Text::join(names, separator);
}

} // namespace

void addMatches(Comparison& comparison)
{
    PerSide<Column<RowId, MatchSide>> sums = onBothSides([&](Side side) { return sumSide(comparison, side); });
    PerSide<Nanos> matched;
    comparison.matches.reserve(comparison.alignment->rows.size());
    for (const RowId id : comparison.alignment->rows.ids()) {
        Match match{&comparison.alignment->rows[id], {std::move(sums.a[id]), std::move(sums.b[id])}};
        if (match.sides.a.kernels.empty() && match.sides.b.kernels.empty())
            continue;
        if (isSplitIntoOtherOps(comparison, match))
            match.sides.a.idealTime = match.sides.b.idealTime = std::nullopt;
        for (const Side side : bothSides) {
            comparison.gpuTime[side] += match.sides[side].time;
            matched[side] += match.row->sequence[opposite(side)].empty() ? 0 : match.sides[side].time;
        }
        comparison.matches.push_back(std::move(match));
    }
    for (const Side side : bothSides)
        comparison.matchedShare[side] =
            static_cast<double>(matched[side]) / static_cast<double>(std::max<Nanos>(1, comparison.gpuTime[side]));
    std::ranges::stable_sort(comparison.matches, std::greater(), [](const Match& match) {
        return std::pair(std::abs(match.delta()), match.sides.a.time + match.sides.b.time);
    });
}

std::vector<MatchGroup> groupMatches(const Comparison& comparison, MatchGrouping grouping)
{
    const Alignment& alignment = *comparison.alignment;
    Column<RowId, std::size_t> matchOfRow(alignment.rows.size());
    for (std::size_t i = 0; i < comparison.matches.size(); ++i)
        matchOfRow[RowId(comparison.matches[i].row - alignment.rows.data())] = i;
    GroupKeys keys(comparison, grouping);
    std::map<int, std::map<std::size_t, MatchPart>> parts;
    for (const Side side : comparison.presentSides()) {
        const Summary& summary = *comparison.sides[side];
        for (const EventId id : summary.selection->events) {
            if (!summary.counts(id))
                continue;
            const Placement& placement = alignment.placement(side, id);
            int key = keys.of(side, placement.group);
            // Partners stay together: A's key counts for both, unless A has none.
            if (placement.partner && (key == 0 || (side == Side::B && grouping != MatchGrouping::Phase))) {
                const int partnerKey = keys.of(opposite(side), placement.partner);
                key = partnerKey == 0 ? key : partnerKey;
            }
            MatchPart& part = parts[key][matchOfRow[placement.row]];
            part.match = &comparison.matches[matchOfRow[placement.row]];
            part.time[side] += summary.perStep(summary.analysis().event(id).duration);
            part.calls[side] += summary.perStep(placement.group == id ? 1 : 0);
        }
    }
    std::vector<MatchGroup> groups;
    for (const auto& [key, ofMatch] : parts) {
        groups.push_back({keys.title(key), {}});
        for (const auto& [index, part] : ofMatch)
            groups.back().parts.push_back(part);
    }
    return groups;
}

Text phaseTitle(Phase phase)
{
    switch (phase) {
    case Phase::Prefill: return Text::tr("Prefill");
    case Phase::Decode: return Text::tr("Decode");
    case Phase::Mixed: return Text::tr("Prefill and decode");
    case Phase::Unknown: break;
    }
    return Text::tr("No phase recorded");
}

Text sequenceText(const Comparison& comparison, const MatchRow& row, Side side)
{
    return listOfKernels(comparison, side, row.sequence[side], QStringLiteral(" → "));
}

Text kernelsOfOp(const Comparison& comparison, const RoofRow& row, Side side)
{
    std::vector<LabelId> labels;
    for (const LabelTally& kernel : row.sides[side] ? row.sides[side]->total->kernels : std::span<const LabelTally>())
        labels.push_back(kernel.label);
    return listOfKernels(comparison, side, labels, QStringLiteral(", "));
}

Text differenceText(const Comparison& comparison, const MatchRow& row)
{
    const Side more = row.sequence.b.size() > row.sequence.a.size() ? Side::B : Side::A;
    switch (row.difference) {
    case Difference::Fusion:
        return Text::tr("Fusion: %1 → %2 kernels").arg(std::ssize(row.sequence.a)).arg(std::ssize(row.sequence.b));
    case Difference::ExtraWork: return Text::tr("Extra fill or copy on %1").arg(letterOf(more));
    case Difference::OneSided:
        return comparison.isPair() ? Text::tr("Extra work, only on %1").arg(letterOf(more)) : Text();
    case Difference::None: break;
    }
    return row.shapesDiffer ? Text::tr("Different shapes") : Text();
}

Text partsText(const Classification& classification)
{
    std::vector<Text> parts;
    parts.reserve(classification.parts.size());
    for (const std::string& part : classification.parts)
        parts.push_back(Text::plain(part));
    return Text::join(parts, QStringLiteral("+"));
}

Text namedFusionText(const Comparison& comparison, const MatchRow& row)
{
    if (row.sequence.a.empty() || row.sequence.b.empty())
        return {};
    const auto firstKernel = [&](Side side) -> const Classification& {
        return comparison.whole[side]->analysis->attribution.labels[row.sequence[side][0]].classification;
    };
    const auto namesFusion = [&](Side side) {
        return row.sequence[side].size() == 1 && firstKernel(side).parts.size() > 1;
    };
    if (namesFusion(Side::A) == namesFusion(Side::B))
        return {};
    const Side side = namesFusion(Side::A) ? Side::A : Side::B;
    const Text verdict = row.difference == Difference::Fusion
                             ? Text::tr("The name on %1 suggests that it fuses %2, and the match confirms a fusion: %3 "
                                        "runs several kernels for it.")
                             : Text::tr("The name on %1 suggests that it fuses %2, but the match refutes that: %3 "
                                        "needs only one kernel too.");
    return verdict.arg(letterOf(side)).arg(partsText(firstKernel(side))).arg(letterOf(opposite(side)));
}

} // namespace twintrace
