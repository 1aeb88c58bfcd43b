#include "core/model/attribution.h"

#include "core/model/knowledge_parts.h"
#include "core/model/ownership.h"

#include <algorithm>

namespace twintrace {
namespace {

constexpr std::string_view openPrecision = "matrix_fp32";

class Attributor
{
public:
    Attributor(const Trace& trace, const Steps& steps, const KnowledgeParts& knowledge, const DeviceSpec* device,
               const std::vector<BenchmarkedKernel>& benchmark)
        : m_trace(trace), m_steps(steps), m_knowledge(knowledge), m_device(device), m_benchmarkLines(benchmark),
          m_benchmark(benchmark), m_ownership(trace, steps, knowledge, device, m_benchmark),
          m_kernels(trace.strings.size())
    {
    }

    Attribution run(const Job& job)
    {
        constexpr std::size_t eventsBetweenPolls = 4096;
        m_result.label.resize(m_trace.events.size());
        m_result.owner.resize(m_trace.events.size());
        m_result.work.resize(m_trace.events.size());
        for (const EventId id : m_trace.events.ids()) {
            if (id.index() % eventsBetweenPolls == 0)
                job.throwIfCancelled();
            const GpuEvent& event = m_trace.events[id];
            const Lineage lineage = event.op ? m_ownership.of(id) : Lineage();
            m_result.label[id] = labelOf(id, lineage);
            if (!lineage.owner)
                continue;
            m_result.owner[id] = lineage.owner;
            const WorkId work = m_result.work[id] = workOf(lineage.evaluation);
            if (m_pending[work].precisionOpen)
                settlePrecision(work, event.name);
            if (m_pending[work].awaitsBlocks)
                countBlocks(m_pending[work], event, lineage.owner);
        }
        for (const WorkId work : m_result.works.ids())
            finish(m_result.works[work], m_pending[work]);
        return std::move(m_result);
    }

private:
    /// What is known of a kernel by its name.
    struct KernelFacts {
        Verdict verdict;
        std::vector<LabelId> labels;
        std::optional<std::string_view> fp32Precision;
    };

    /// What only a work's kernels can tell.
    struct Pending {
        EvaluationId evaluation;
        bool precisionOpen = false; ///< an fp32 matrix op whose kernels have not yet shown the unit
        bool awaitsBlocks = false;
        OpId lastCall;
        double calls = 0;
        double blocks = 0;
    };

    KernelFacts& factsOf(StringId name)
    {
        std::unique_ptr<KernelFacts>& facts = m_kernels[name];
        if (!facts) {
            facts = std::make_unique<KernelFacts>();
            facts->verdict = m_knowledge.kernels.judge(m_trace.strings[name], m_trace.vendor);
        }
        return *facts;
    }

    LabelId labelOf(EventId id, const Lineage& lineage)
    {
        const GpuEvent& event = m_trace.events[id];
        const StepId step = m_steps.ofEvent[id];
        const Phase phase = step ? m_steps.steps[step].serving.phase : Phase::Unknown;
        const BenchmarkedKernel* line = !m_benchmarkLines.empty() && lineage.evaluation
                                            ? m_ownership.evaluation(lineage.evaluation).benchmark
                                            : nullptr;
        const std::size_t lineNumber = line ? line - m_benchmarkLines.data() + 1 : 0;
        const std::size_t circumstances = lineNumber << 8 | static_cast<std::size_t>(event.kind) << 4 |
                                          static_cast<std::size_t>(phase) << 1 | lineage.backward;
        const Memo<LabelId>::Key key = {
            static_cast<std::uint32_t>(event.name.index()), static_cast<std::uint32_t>(lineage.owning.index()),
            static_cast<std::uint32_t>(lineage.catching.index()), static_cast<std::uint32_t>(circumstances)};
        return m_labels.get(key, [&] {
            line = line ? line : m_benchmark.byName(m_trace.strings[event.name]);
            return intern({event.name, classify(event, lineage, phase), line ? std::optional(*line) : std::nullopt});
        });
    }

    LabelId intern(Label label)
    {
        std::vector<LabelId>& known = factsOf(label.name).labels;
        const auto keyOf = [](const Label& one) { return one.benchmark ? one.benchmark->key : std::string(); };
        const auto found = std::ranges::find_if(known, [&](LabelId id) {
            const Label& other = m_result.labels[id];
            return other.classification == label.classification && keyOf(other) == keyOf(label);
        });
        return found != known.end() ? *found : known.emplace_back(m_result.labels.add(std::move(label)));
    }

    /// The name's verdict, or the event's kind where that says more.
    Verdict verdictOf(const GpuEvent& event)
    {
        const Verdict& named = factsOf(event.name).verdict;
        if (event.kind == EventKind::Kernel || named.layer > 0)
            return named;
        if (event.kind == EventKind::Graph)
            return {{Family::Other, "Graph Replay", "event: graph"}, KernelPhase::None, true};
        return {{Family::Copy, m_knowledge.categories.defaultOf(Family::Copy).name,
                 event.kind == EventKind::Copy ? "event: copy" : "event: fill"},
                KernelPhase::None,
                true};
    }

    /// The op entry that has the last word, if any.
    const OpEntry* decidingEntry(const GpuEvent& event, const Lineage& lineage, const Verdict& verdict) const
    {
        if (verdict.layer > 0)
            return nullptr;
        const OpEntry* owning = lineage.owning ? &m_ownership.entry(lineage.owning) : nullptr;
        const OpEntry* catching = lineage.catching ? &m_ownership.entry(lineage.catching) : nullptr;
        if (!verdict.matched)
            return catching && (!owning || catching->layer > owning->layer) ? catching : owning;
        // A collective or a transfer from or to the host is no helper of the op that needed it.
        const std::string& name = m_trace.strings[event.name];
        const bool transfer = event.kind == EventKind::Copy &&
                              (name.find("HtoD") != std::string::npos || name.find("DtoH") != std::string::npos);
        const bool independent = transfer || verdict.classification.family == Family::Communication;
        return owning && (!independent || owning->layer > 0) ? owning : nullptr;
    }

    Classification classify(const GpuEvent& event, const Lineage& lineage, Phase stepPhase)
    {
        Verdict verdict = verdictOf(event);
        Classification& result = verdict.classification;
        if (const OpEntry* entry = decidingEntry(event, lineage, verdict)) {
            const Category& category =
                lineage.backward && entry->backwardCategory ? *entry->backwardCategory : entry->category;
            // cuDNN runs a transposed convolution's forward pass with kernels named for the backward one.
            if (verdict.phase == KernelPhase::Backward)
                verdict.phase = KernelPhase::None;
            result = {category.family, category.name, entry->id};
        }
        KernelPhase phase = lineage.backward ? KernelPhase::Backward : verdict.phase;
        if (phase != KernelPhase::Backward && (stepPhase == Phase::Prefill || stepPhase == Phase::Decode))
            phase = stepPhase == Phase::Prefill ? KernelPhase::Prefill : KernelPhase::Decode;
        result.category = m_knowledge.categories.inPhase(result.category, phase);
        return result;
    }

    WorkId workOf(EvaluationId id)
    {
        if (id.index() >= m_workIds.size())
            m_workIds.resize(id.index() + 1);
        if (m_workIds[id])
            return m_workIds[id];
        const Evaluation& evaluation = m_ownership.evaluation(id);
        m_pending.add(
            {id, evaluation.work.cost && evaluation.work.cost->precision == openPrecision, evaluation.awaitsBlocks});
        return m_workIds[id] = m_result.works.add(evaluation.work);
    }

    void settlePrecision(WorkId work, StringId kernel)
    {
        std::optional<std::string_view>& shown = factsOf(kernel).fp32Precision;
        if (!shown)
            shown = m_knowledge.manifest.fp32Precision(m_trace.strings[kernel]);
        if (shown->empty())
            return;
        m_result.works[work].cost->precision = *shown;
        m_pending[work].precisionOpen = false;
    }

    void countBlocks(Pending& pending, const GpuEvent& event, OpId owner) const
    {
        if (!event.figures || !m_trace.figures[event.figures].grid)
            return;
        const auto [x, y, z] = *m_trace.figures[event.figures].grid;
        pending.blocks += static_cast<double>(x) * static_cast<double>(y) * static_cast<double>(z);
        pending.calls += std::exchange(pending.lastCall, owner) != owner;
    }

    void finish(Work& work, const Pending& pending)
    {
        if (pending.blocks > 0)
            work.cost = m_ownership.costWithBlocks(pending.evaluation, pending.blocks / pending.calls);
        if (pending.precisionOpen) {
            const OpEntryId entry = m_ownership.evaluation(pending.evaluation).entry;
            assumePrecision(*work.cost, entry && m_ownership.entry(entry).category.family == Family::Convolution);
        }
    }

    /// PyTorch lets cuDNN's convolutions use tf32, and nothing else. Only AMD has matrix units for plain fp32.
    void assumePrecision(Cost& cost, bool convolution) const
    {
        const auto has = [&](std::string_view precision) {
            return !m_device || m_device->peakTflops.contains(precision);
        };
        if (m_trace.vendor == Vendor::Nvidia)
            cost.precision = convolution && has("matrix_tf32") ? "matrix_tf32" : "vector_fp32";
        else if (!has(openPrecision))
            cost.precision = "vector_fp32";
        addNote(
            cost,
            Text::tr("The kernel's name does not say which unit ran this fp32 op: %1 is assumed.").arg(cost.precision));
    }

    const Trace& m_trace;
    const Steps& m_steps;
    const KnowledgeParts& m_knowledge;
    const DeviceSpec* m_device;
    const std::vector<BenchmarkedKernel>& m_benchmarkLines;
    BenchmarkIndex m_benchmark;
    Ownership m_ownership;

    Attribution m_result;
    Column<StringId, std::unique_ptr<KernelFacts>> m_kernels;
    Memo<LabelId> m_labels;
    Column<EvaluationId, WorkId> m_workIds;
    Column<WorkId, Pending> m_pending;
};

} // namespace

Attribution attribute(const Trace& trace, const Steps& steps, const Knowledge& knowledge, const DeviceSpec* device,
                      const std::vector<BenchmarkedKernel>& benchmark, const Job& job)
{
    return Attributor(trace, steps, knowledge.parts(), device, benchmark).run(job);
}

} // namespace twintrace
