#include "core/compare/alignment.h"

#include "core/compare/layers.h"
#include "core/compare/step_matcher.h"

#include <algorithm>

namespace twintrace {
namespace {

constexpr double leastMatchedShare = 0.5;

/// Steps of one phase face each other in order. The surplus ones of either side reuse a partner, and come last.
std::vector<PerSide<Events>> pairSteps(const PerSide<SelectionPtr>& selections)
{
    std::map<Phase, PerSide<std::vector<Events>>> byPhase;
    PerSide<std::vector<Events>> unphased;
    const auto hasPhases = [](const SelectionPtr& selection) {
        return selection && std::ranges::any_of(selection->analysis->steps.steps,
                                                [](const Step& step) { return step.serving.phase != Phase::Unknown; });
    };
    const bool phased = hasPhases(selections.a) && hasPhases(selections.b);
    for (const Side side : bothSides) {
        if (!selections[side]) {
            unphased[side].emplace_back();
            continue;
        }
        for (const ScopedStep& step : selections[side]->steps) {
            const Phase phase = selections[side]->analysis->steps.steps[step.id].serving.phase;
            byPhase[phased ? phase : Phase::Unknown][side].emplace_back(step.events);
            unphased[side].emplace_back(step.events);
        }
    }
    std::vector<PerSide<Events>> pairs;
    std::vector<PerSide<Events>> surplus;
    for (const auto& [phase, steps] : byPhase) {
        // The last step stands in, because the first may be a warm-up.
        const auto step = [&](Side side, std::size_t i) {
            return i < steps[side].size() ? steps[side][i] : (steps[side].empty() ? unphased : steps)[side].back();
        };
        for (std::size_t i = 0; i < std::max(steps.a.size(), steps.b.size()); ++i)
            (i < std::min(steps.a.size(), steps.b.size()) ? pairs : surplus)
                .push_back({step(Side::A, i), step(Side::B, i)});
    }
    pairs.insert(pairs.end(), surplus.begin(), surplus.end());
    return pairs;
}

Alignment alignByCategory(const PerSide<SelectionPtr>& selections)
{
    Alignment alignment{.sameWorkload = false};
    std::map<std::string_view, RowId> rowOfCategory;
    for (const Side side : bothSides) {
        const Analysis& analysis = *selections[side]->analysis;
        Column<LabelId, RowId> rowOfLabel;
        for (const Label& label : analysis.attribution.labels) {
            const Classification& kind = label.classification;
            RowId& row = rowOfCategory[kind.category];
            if (!row)
                row = alignment.rows.add({Text::plain(kind.category), {kind.category, kind.family}});
            rowOfLabel.add(row);
        }
        auto placements = std::make_shared<Column<EventId, Placement>>(analysis.trace().events.size());
        for (const EventId id : selections[side]->events)
            (*placements)[id] = {rowOfLabel[analysis.attribution.label[id]], id, {}};
        alignment.placements[side] = placements;
    }
    return alignment;
}

bool mayBeSameWorkload(const Selection& a, const Selection& b)
{
    if (!a.analysis->trace().hasTimeline || !b.analysis->trace().hasTimeline)
        return false;
    const int inA = a.layers->perPass.value_or(0);
    const int inB = b.layers->perPass.value_or(0);
    // A layer or two may go unseen, as at the end of a cut file.
    return inA == 0 || inB == 0 || std::abs(inA - inB) * 4 <= std::max(inA, inB);
}

Alignment alignInOrder(const PerSide<SelectionPtr>& selections, const Job& job)
{
    const bool paired = selections.a && selections.b;
    if (paired && !mayBeSameWorkload(*selections.a, *selections.b))
        return alignByCategory(selections);
    const PerSide<SideTokens> sides =
        onBothSides([&](Side side) { return selections[side] ? SideTokens(*selections[side]) : SideTokens(); });
    RowBook book(sides, selections);
    StepMatcher matcher(sides, book);
    for (const PerSide<Events>& steps : pairSteps(selections)) {
        job.throwIfCancelled();
        matcher.match(steps);
    }
    if (paired && std::min(book.matchedShare(Side::A), book.matchedShare(Side::B)) < leastMatchedShare)
        return alignByCategory(selections);
    return book.finish();
}

/// An order of selections by their content alone.
auto fingerprintOf(const Selection& selection)
{
    constexpr std::size_t samples = 64;
    Token token = 0;
    for (std::size_t i = 0; i < selection.events.size(); i += selection.events.size() / samples + 1) {
        const GpuEvent& event = selection.analysis->event(selection.events[i]);
        token = mixTokens(token + static_cast<Token>(event.end()),
                          tokenOf(selection.analysis->trace().strings[event.name]));
    }
    return std::pair(selection.events.size(), token);
}

} // namespace

Alignment Alignment::mirrored() const
{
    Alignment mirror = *this;
    mirror.placements.swapSides();
    for (MatchRow& row : mirror.rows)
        row.sequence.swapSides();
    return mirror;
}

AlignmentPtr align(const PerSide<SelectionPtr>& selections, const Job& job)
{
    // Ties go to the first side, so the sides are always aligned in the same order, whichever of them is A.
    if (selections.a && selections.b && fingerprintOf(*selections.b) < fingerprintOf(*selections.a))
        return std::make_shared<Alignment>(alignInOrder({selections.b, selections.a}, job).mirrored());
    return std::make_shared<Alignment>(alignInOrder(selections, job));
}

} // namespace twintrace
