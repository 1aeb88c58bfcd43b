#include "core/trace/steps.h"

#include "core/trace/job.h"

#include <QRegularExpression>

#include <algorithm>
#include <charconv>

namespace twintrace {
namespace {

/// "ProfilerStep#6" and "iteration 12" repeat under the names "ProfilerStep" and "iteration".
std::string_view withoutNumber(std::string_view name)
{
    const std::size_t last = name.find_last_not_of("0123456789");
    if (last == std::string_view::npos || last + 1 == name.size())
        return name;
    return name.substr(0, name.find_last_not_of("#_-:= ", last) + 1);
}

Phase combinedPhase(Phase a, Phase b)
{
    return a == Phase::Unknown ? b : b == Phase::Unknown || a == b ? a : Phase::Mixed;
}

/// Where one file holds several ranks, each marks its own steps. These are the threads that feed only other GPUs.
class OtherRanks
{
public:
    OtherRanks(const Trace& trace, DeviceId device)
    {
        if (!device || trace.devices.size() < 2)
            return;
        m_fed.resize(std::numeric_limits<ThreadIndex>::max() + 1);
        for (const GpuEvent& event : trace.events) {
            if (event.launch && event.kind != EventKind::Copy)
                m_fed[trace.calls[event.launch].thread] |= trace.deviceOf(event) == device ? own : other;
        }
    }

    bool holds(ThreadIndex thread) const { return !m_fed.empty() && m_fed[thread] == other; }

private:
    static constexpr std::uint8_t own = 1;
    static constexpr std::uint8_t other = 2;

    std::vector<std::uint8_t> m_fed;
};

/// The outermost ops whose name `accepts` takes, as steps. Other ranks' markers serve only if there are no others.
template <typename Accepts>
Column<StepId, Step> stepsMarkedBy(const Trace& trace, const OtherRanks& others, Accepts accepts)
{
    Column<StringId, char> accepted(trace.strings.size());
    for (const StringId name : accepted.ids())
        accepted[name] = accepts(trace.strings[name]);
    Column<StepId, Step> own;
    Column<StepId, Step> foreign;
    for (const Op& op : trace.ops) {
        if (!accepted[op.name] || op.kind == OpKind::Captured)
            continue;
        Column<StepId, Step>& steps = others.holds(op.thread) ? foreign : own;
        if (steps.empty() || op.end() > steps.back().markerEnd)
            steps.add({op.name, op.start, op.end(), {}});
    }
    return own.empty() ? foreign : own;
}

Step wholeTrace(const Trace& trace)
{
    // Without markers the work starts with the first op or launch; a profiler's own start-up is no part of it.
    Nanos start = trace.events.empty() ? 0 : trace.events.front().start;
    for (const GpuEvent& event : trace.events) {
        if (!event.launch)
            continue;
        const Call& call = trace.calls[event.launch];
        start = std::min(start, call.start);
        for (OpId op = call.op; op && trace.ops[op].kind == OpKind::Operator; op = trace.ops[op].parent)
            start = std::min(start, trace.ops[op].start);
    }
    return {{}, start, start, {}};
}

StepId stepAt(const Column<StepId, Step>& steps, Nanos time)
{
    const auto after = std::ranges::upper_bound(steps, time, {}, &Step::markerStart);
    return after == steps.begin() ? StepId() : StepId(after - steps.begin() - 1);
}

void addServingSteps(const Trace& trace, const OtherRanks& others, Column<StepId, Step>& steps)
{
    Column<StepId, char> ambiguous(steps.size());
    for (const Op& op : trace.ops) {
        const auto serving = op.kind == OpKind::Annotation ? parseServingStep(trace.strings[op.name]) : std::nullopt;
        if (!serving || others.holds(op.thread))
            continue;
        // An annotation around a step's marker, or a whole unmarked trace, describes that step too.
        const auto next = std::ranges::lower_bound(steps, op.start, {}, &Step::markerStart);
        const bool around = next != steps.end() && next->markerEnd <= op.end();
        const StepId id = around ? StepId(next - steps.begin()) : stepAt(steps, op.start);
        if (!id)
            continue;
        ServingStep& known = steps[id].serving;
        known.phase = combinedPhase(known.phase, serving->phase);
        if (!serving->context)
            continue;
        // Lengths hold for one forward pass, so a step with several different ones has none.
        ambiguous[id] |=
            known.context && (known.context != serving->context || known.generation != serving->generation);
        known.context = ambiguous[id] ? std::nullopt : serving->context;
        known.generation = ambiguous[id] ? std::nullopt : serving->generation;
    }
}

/// From "DECODE bs=3]", which may go on with sums such as "g_sqsk=86718" for generation and "c_…" for context.
ServingStep sglangStep(std::string_view text)
{
    const Phase phase = text.starts_with("DECODE") || text.starts_with("TARGET_VERIFY") ? Phase::Decode
                        : text.starts_with("EXTEND") || text.starts_with("PREFILL")     ? Phase::Prefill
                        : text.starts_with("MIXED")                                     ? Phase::Mixed
                                                                                        : Phase::Unknown;
    const auto field = [&](const std::string& name, std::int64_t otherwise = 0) {
        if (const std::size_t at = text.find(' ' + name + '='); at != std::string_view::npos)
            std::from_chars(text.data() + at + name.size() + 2, text.data() + text.size(), otherwise);
        return otherwise;
    };
    const auto lengths = [&](const std::string& kind, std::int64_t requests, std::int64_t queries) {
        return field(kind + "_sqsk") == 0
                   ? BatchLengths()
                   : BatchLengths{field(kind, requests), field(kind + "_sq", queries), field(kind + "_sk"),
                                  field(kind + "_sqsq"), field(kind + "_sqsk")};
    };
    const BatchLengths generation = lengths("g", field("g_sq", field("bs")), field("bs"));
    const BatchLengths context = lengths("c", field("bs") - generation.requests, field("toks") - generation.sq);
    return context.sqSk > 0 || generation.sqSk > 0 ? ServingStep{phase, context, generation}
                                                   : ServingStep{phase, {}, {}};
}

} // namespace

std::optional<ServingStep> parseServingStep(std::string_view annotation)
{
    if (annotation.starts_with("step["))
        return sglangStep(annotation.substr(5));
    if (!annotation.starts_with("execute_"))
        return {};
    static const QRegularExpression batch(QStringLiteral(
        R"(^execute_(?:\d+_)?(?:context|new)_(\d+)(?:\(([^)]*)\))?_(?:generation|cached)_(\d+)(?:\(([^)]*)\))?)"));
    static const QRegularExpression sums(QStringLiteral(R"(^sq(\d+)sk(\d+)sqsq(\d+)sqsk(\d+)$)"));
    const QRegularExpressionMatch match = batch.match(toQString(annotation));
    if (!match.hasMatch())
        return {};
    const auto lengths = [&](int group) -> std::optional<BatchLengths> {
        const QRegularExpressionMatch found = sums.match(match.captured(group + 1));
        if (!found.hasMatch())
            return {};
        const auto sum = [&](int index) { return found.captured(index).toLongLong(); };
        return BatchLengths{match.captured(group).toLongLong(), sum(1), sum(2), sum(3), sum(4)};
    };
    const Phase phase = combinedPhase(match.captured(1).toLongLong() > 0 ? Phase::Prefill : Phase::Unknown,
                                      match.captured(3).toLongLong() > 0 ? Phase::Decode : Phase::Unknown);
    const auto context = lengths(1);
    const auto generation = lengths(3);
    return context && generation ? ServingStep{phase, context, generation} : ServingStep{phase, {}, {}};
}

Steps findSteps(const Trace& trace, std::string_view annotation, DeviceId device)
{
    const OtherRanks others(trace, device);
    Steps result;
    auto& steps = result.steps;
    if (!annotation.empty()) {
        steps = stepsMarkedBy(trace, others, [&](std::string_view name) {
            return name == annotation || withoutNumber(name) == annotation;
        });
        if (steps.empty())
            throw Error(Text::tr("%1 has no annotation named “%2”.").arg(trace.path).arg(annotation));
    }
    if (steps.empty())
        steps = stepsMarkedBy(trace, others, [](std::string_view name) { return name.starts_with("ProfilerStep#"); });
    if (steps.empty())
        steps = stepsMarkedBy(trace, others, [](std::string_view name) { return parseServingStep(name).has_value(); });
    if (steps.empty())
        steps.add(wholeTrace(trace));
    addServingSteps(trace, others, steps);

    Column<StreamId, EventId> firstLinked(trace.streams.size());
    for (const EventId id : trace.events.ids()) {
        const GpuEvent& event = trace.events[id];
        if (event.launch && !firstLinked[event.stream])
            firstLinked[event.stream] = id;
    }
    result.ofEvent.reserve(trace.events.size());
    StepId step;
    for (const EventId id : trace.events.ids()) {
        const GpuEvent& event = trace.events[id];
        const bool leftOver = !event.launch && firstLinked[event.stream] && id < firstLinked[event.stream];
        const Nanos time = event.launch ? trace.calls[event.launch].start : event.start;
        if (!step || time < steps[step].markerStart ||
            (step.index() + 1 < steps.size() && time >= steps[StepId(step.index() + 1)].markerStart))
            step = stepAt(steps, time);
        result.ofEvent.add(leftOver ? StepId() : step);
    }
    return result;
}

std::string likelyStepAnnotation(const Trace& trace, Nanos length)
{
    std::map<std::string_view, std::pair<Nanos, int>> outermost;
    for (const Op& op : trace.ops) {
        if (op.kind == OpKind::Annotation && (!op.parent || trace.ops[op.parent].duration >= length / 2)) {
            auto& [time, count] = outermost[withoutNumber(trace.strings[op.name])];
            time += op.duration;
            ++count;
        }
    }
    std::erase_if(outermost,
                  [&](const auto& entry) { return entry.second.second < 2 || entry.second.first < length / 2; });
    const auto longest = std::ranges::max_element(outermost, {}, [](const auto& entry) { return entry.second; });
    return longest == outermost.end() ? std::string() : std::string(longest->first);
}

std::vector<std::pair<std::string, int>> stepAnnotations(const Trace& trace)
{
    std::map<std::string_view, int> counts;
    for (const Op& op : trace.ops) {
        if (op.kind == OpKind::Annotation)
            ++counts[withoutNumber(trace.strings[op.name])];
    }
    std::vector<std::pair<std::string, int>> result(counts.begin(), counts.end());
    std::ranges::stable_sort(result, std::greater(), &std::pair<std::string, int>::second);
    return result;
}

} // namespace twintrace
