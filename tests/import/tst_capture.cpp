#include "core/trace/nested_ops.h"
#include "tests/import/inputs.h"

using namespace twintrace;
using namespace twintrace::test;

namespace {

struct CapturedLaunch {
    QByteArray op;
    int rows = 0;
    QByteArray kernel; ///< empty where the call does not name it, as on CUDA
};

/// Records stream captures, in which launches run nothing.
class CaptureWriter
{
public:
    CaptureWriter& graph(const QByteArray& annotation, const std::vector<CapturedLaunch>& launches)
    {
        add("user_annotation", annotation, 10 * int(launches.size()) + 5);
        add("cuda_runtime", "cudaStreamBeginCapture", 1);
        for (const CapturedLaunch& launch : launches) {
            add("cpu_op", "outer", 8);
            add("cpu_op", launch.op, 5, R"("Input Dims": [[)" + QByteArray::number(launch.rows) + "]]");
            add("cuda_runtime", "cudaLaunchKernel", 1, R"("kernel": ")" + launch.kernel + '"');
            add("cpu_op", "view", 1);
            m_now += 6;
        }
        add("cuda_runtime", "cudaStreamEndCapture", 1);
        m_now += 10;
        return *this;
    }

    TracePtr load() const
    {
        const QTemporaryDir folder;
        return loadCaptures(writeFile(folder, QStringLiteral("capture.json"), traceOf(m_events))).front();
    }

private:
    void add(const QByteArray& category, const QByteArray& name, int duration, const QByteArray& args = {})
    {
        m_events.push_back(span(category, name, QByteArray::number(m_now++), QByteArray::number(duration), args));
    }

    QByteArrayList m_events;
    int m_now = 1;
};

/// Each event's captured op and its rows, such as "aten::mm/8".
QByteArray capturedOps(const Trace& trace)
{
    QByteArrayList ops;
    for (const GpuEvent& event : trace.events) {
        if (!event.captured) {
            ops.push_back("-");
            continue;
        }
        const Op& op = trace.ops[event.op];
        ops.push_back(QByteArray::fromStdString(trace.strings[op.name]) + '/' +
                      QByteArray::number(qint64(trace.arguments[op.arguments].inputs.at(0).dims.at(0))));
    }
    return ops.join(' ');
}

} // namespace

class TestCapture : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void copiesTheOpsForEachReplay()
    {
        const TracePtr capture = CaptureWriter().graph("warm", {{"mm", 8}, {"add", 8}}).load();
        TraceWriter writer;
        writer.beginAnnotation("step").launch({"eager"}).launchGraph({{"a"}, {"b"}}).launchGraph({{"a"}, {"b"}}).end();
        const TracePtr trace = attachCapture(*writer.load(), *capture);
        QCOMPARE(capturedOps(*trace), "- mm/8 add/8 mm/8 add/8");
        const GpuEvent& second = eventAt(*trace, 3);
        QCOMPARE(chainOf(*trace, second.op), "step > outer > mm");
        QVERIFY(second.op != eventAt(*trace, 1).op);
        QCOMPARE(trace->ops[second.op].kind, OpKind::Captured);
        QCOMPARE(trace->ops[second.op].start, trace->calls[second.launch].start);
        QVERIFY(refusalOf([&] { attachCapture(*trace, *capture); }).contains("no graph replay that lacks"));
    }

    void followsNamesWhereBranchesOvertake()
    {
        const TracePtr capture =
            CaptureWriter().graph("", {{"mm", 1, "a"}, {"add", 2, "b"}, {"mm", 3, "a"}, {"triton_c", 4}}).load();
        const TracePtr replay = TraceWriter().launchGraph({{"triton_c"}, {"b"}, {"a"}, {"a"}}).load();
        QCOMPARE(capturedOps(*attachCapture(*replay, *capture)), "triton_c/4 add/2 mm/1 mm/3");
    }

    void picksTheBatchSizeThatRan()
    {
        std::vector<TracePtr> captures;
        for (const int size : {32, 16, 8})
            captures.push_back(
                CaptureWriter().graph("capture_" + QByteArray::number(size) + "_FULL", {{"mm", size}}).load());
        TraceWriter writer;
        for (const char* step : {"step[DECODE bs=12]", "execute_context_0(0)_generation_8(8)", "step[DECODE bs=64]"})
            writer.beginAnnotation(step).launchGraph({{"a"}}).end();
        const TracePtr trace = attachCapture(*writer.load(), captures);
        QCOMPARE(capturedOps(*trace), "mm/16 mm/8 -");
        QCOMPARE(warningCodes(*trace), "capture-incomplete");
        const TracePtr unmarked = TraceWriter().launchGraph({{"a"}}).load();
        QVERIFY(refusalOf([&] { attachCapture(*unmarked, captures); }).contains("Several graphs"));
    }

    void takesPiecesInOrder()
    {
        CaptureWriter capture;
        capture.graph("capture_4", {{"embed", 1}, {"mm", 2}})
            .graph("capture_4", {{"mm", 3}})
            .graph("capture_4", {{"mm", 4}});
        TraceWriter writer;
        for (int step = 0; step < 2; ++step)
            writer.launchGraph({{"e"}, {"a"}}).launchGraph({{"a"}}).launchGraph({{"a"}});
        QCOMPARE(capturedOps(*attachCapture(*writer.load(), *capture.load())),
                 "embed/1 mm/2 mm/3 mm/4 embed/1 mm/2 mm/3 mm/4");
    }

    void refusesAnotherModel()
    {
        const TracePtr replay = TraceWriter().launchGraph({{"a"}, {"b"}}).load();
        const TracePtr other = CaptureWriter().graph("", {{"mm", 1, "x"}, {"add", 2, "y"}}).load();
        QVERIFY(refusalOf([&] { attachCapture(*replay, *other); }).contains("No graph"));
        QVERIFY(refusalOf([&] { attachCapture(*replay, *replay); }).contains("no captured launches"));
    }

    void copiesOpsThatLaunchNothingOnce()
    {
        const TracePtr capture = CaptureWriter().graph("", {{"mm", 8}}).load();
        TraceWriter writer;
        writer.launchGraph({{"gemm"}}).launchGraph({{"gemm"}});
        const TracePtr trace = attachCapture(*writer.load(), *capture);
        const std::vector<OpId> nested = distinctNestedOps(*trace, trace->events[EventId(0)].op);
        QCOMPARE(nested.size(), 1);
        QCOMPARE(trace->strings[trace->ops[nested.front()].name], "view");
        QVERIFY(distinctNestedOps(*trace, trace->events[EventId(1)].op).empty());
    }

    void attachesARealCapture()
    {
        const QString path = realTrace("single/vllm-decode-mi300x.json.gz");
        if (path.isEmpty())
            QSKIP("The real traces are absent.");
        const TracePtr trace = attachCapture(*loadTraces(path).front(),
                                             loadCaptures(realTrace("single/vllm-decode-mi300x.capture.json.gz")));
        QCOMPARE(std::ranges::count(trace->events, true, &GpuEvent::captured), 421);
        for (const GpuEvent& event : trace->events) {
            if (event.captured && trace->strings[event.name].starts_with("Cijk_")) {
                QVERIFY(chainOf(*trace, event.op).endsWith("mm"));
                QVERIFY(trace->figures[event.figures].grid);
            }
        }
    }
};

QTEST_GUILESS_MAIN(TestCapture)
#include "tst_capture.moc"
