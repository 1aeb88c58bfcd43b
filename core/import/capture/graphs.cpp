#include "core/import/capture/graphs.h"

#include <QRegularExpression>

#include <algorithm>

namespace twintrace {
namespace {

/// The sum of the numbers that `pattern` captures in the innermost annotation around `op` that it matches.
std::optional<std::int64_t> numberAround(const Trace& trace, OpId op, const QRegularExpression& pattern)
{
    for (; op; op = trace.ops[op].parent) {
        if (trace.ops[op].kind != OpKind::Annotation)
            continue;
        const QRegularExpressionMatch match = pattern.match(toQString(trace.strings[trace.ops[op].name]));
        std::int64_t sum = 0;
        for (int group = 1; group <= match.lastCapturedIndex(); ++group)
            sum += match.capturedView(group).toInt();
        if (match.hasMatch())
            return sum;
    }
    return {};
}

constexpr std::string_view anyCopy = "(copy)";
constexpr std::string_view anyFill = "(fill)";
constexpr std::string_view anyKernel = "(kernel)";

/// The kernel's name where the capture shows it: ROCm's calls carry it, and Inductor names an op after its kernel.
std::string_view keyOfLaunch(const Trace& capture, const UnansweredLaunch& launch)
{
    const Call& call = capture.calls[launch.call];
    const std::string& function = capture.strings[call.name];
    if (function.find("Memcpy") != std::string::npos)
        return anyCopy;
    if (function.find("Memset") != std::string::npos)
        return anyFill;
    if (launch.kernel)
        return capture.strings[launch.kernel];
    const std::string_view op = call.op ? capture.strings[capture.ops[call.op].name] : std::string_view();
    return op.starts_with("triton_") ? op : anyKernel;
}

/// CUDA runs some of a graph's copies and fills as kernels named memcpy32_post, memset32 and the like.
std::string_view keyOfKind(const GpuEvent& event, std::string_view name)
{
    if (event.kind == EventKind::Copy || name.starts_with("memcpy"))
        return anyCopy;
    return event.kind == EventKind::Fill || name.starts_with("memset") ? anyFill : anyKernel;
}

} // namespace

std::vector<CapturedGraph> findGraphs(const Trace& capture)
{
    static const QRegularExpression size(QStringLiteral(R"(capture\D*(\d+))"),
                                         QRegularExpression::CaseInsensitiveOption);
    const std::span launches = capture.unansweredLaunches;
    std::vector<CapturedGraph> graphs;
    const auto addGraph = [&](CallId begin, CallId end) {
        const auto first = std::ranges::lower_bound(launches, begin, {}, &UnansweredLaunch::call);
        const auto last = std::ranges::lower_bound(launches, end, {}, &UnansweredLaunch::call);
        if (first != last)
            graphs.push_back({&capture, {first, last}, numberAround(capture, capture.calls[first->call].op, size)});
    };
    CallId begin(0);
    bool open = true;
    for (const CallId id : capture.calls.ids()) {
        const std::string& name = capture.strings[capture.calls[id].name];
        const bool begins = name.find("StreamBeginCapture") != std::string::npos;
        const bool ends = name.find("StreamEndCapture") != std::string::npos;
        if (ends && open)
            addGraph(begin, id);
        if (begins)
            begin = id;
        open = begins || (open && !ends);
    }
    if (open)
        addGraph(begin, CallId(capture.calls.size()));
    return graphs;
}

std::optional<std::int64_t> tokensAround(const Trace& trace, OpId op)
{
    static const QRegularExpression tokens(QStringLiteral(
        R"(^execute_(\d+)_|^execute_context_\d+\((\d+)\)_generation_\d+\((\d+)\)|^step\[DECODE bs=(\d+))"));
    return numberAround(trace, op, tokens);
}

std::optional<GraphFit> fitGraph(const Trace& trace, std::span<const EventId> replay, const CapturedGraph& graph)
{
    const std::size_t tolerated = (replay.size() + graph.launches.size()) / 10;
    if (std::max(replay.size(), graph.launches.size()) - std::min(replay.size(), graph.launches.size()) > tolerated)
        return {};

    // Branches of a graph run side by side, so order is trusted only among the launches of one kernel, and only
    // where both sides have equally many.
    struct Group {
        std::vector<const UnansweredLaunch*> launches;
        std::vector<std::size_t> places;
    };
    std::unordered_map<std::string_view, Group> groups;
    for (const UnansweredLaunch& launch : graph.launches)
        groups[keyOfLaunch(*graph.capture, launch)].launches.push_back(&launch);
    for (std::size_t place = 0; place < replay.size(); ++place) {
        const GpuEvent& event = trace.events[replay[place]];
        const std::string_view name = trace.strings[event.name];
        groups[groups.contains(name) ? name : keyOfKind(event, name)].places.push_back(place);
    }
    GraphFit fit{&graph, std::vector<const UnansweredLaunch*>(replay.size())};
    for (const auto& [key, group] : groups) {
        if (group.launches.size() != group.places.size()) {
            fit.unmatched += group.launches.size() + group.places.size();
            continue;
        }
        for (std::size_t i = 0; i < group.places.size(); ++i)
            fit.launches[group.places[i]] = group.launches[i];
    }
    return fit.unmatched <= tolerated ? std::optional(std::move(fit)) : std::nullopt;
}

} // namespace twintrace
