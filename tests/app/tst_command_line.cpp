#include "tests/support/trace_writer.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <csignal>
#include <sys/resource.h>

using namespace twintrace;
using namespace twintrace::test;
using namespace Qt::StringLiterals;

namespace {

/// A step for each duration of its one GEMM, in microseconds.
TraceWriter gemmSteps(const std::vector<int>& durations,
                      const std::string& kernel = "nvjet_tst_128x128_64x4_1x2_h_bz_TNT")
{
    TraceWriter trace;
    int number = 0;
    for (const int duration : durations) {
        trace.beginAnnotation("ProfilerStep#" + std::to_string(++number));
        trace.op("aten::mm", "[[512,1024],[1024,2048]]", {{kernel, duration * 1000}}).synchronize().end();
    }
    return trace;
}

} // namespace

class CommandLineTest : public QObject
{
    Q_OBJECT

    struct Outcome {
        int status;
        QString out;
        QString error;

        QJsonDocument json() const { return QJsonDocument::fromJson(out.toUtf8()); }
    };

    /// In the scratch folder, with no display.
    Outcome run(const QString& arguments, const QByteArray& input = {}, const std::function<void()>& inChild = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const QString& name : {u"DISPLAY"_s, u"WAYLAND_DISPLAY"_s, u"QT_QPA_PLATFORM"_s})
            environment.remove(name);
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.setChildProcessModifier(inChild);
        process.start(QStringLiteral(TWINTRACE_PROGRAM), QProcess::splitCommand(arguments));
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                QString::fromUtf8(process.readAllStandardOutput()), QString::fromUtf8(process.readAllStandardError())};
    }

    QByteArray contentOf(const QString& name) const
    {
        QFile file(m_folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void initTestCase()
    {
        gemmSteps({100, 100, 100}).save(m_folder, u"a.json"_s);
        gemmSteps({110, 110, 110}).save(m_folder, u"slow.json"_s);
        gemmSteps({190, 100, 100, 100}).save(m_folder, u"warming.json"_s);
        TraceWriter().launch({"zorp"}).save(m_folder, u"unknown.json"_s);
        writeFile(m_folder, u"arch.json"_s,
                  R"({"name": "X1", "mem_bw_gbps": 2000, "max_achievable_tflops": {"matrix_bf16": 500}})");
        writeFile(m_folder, u"cut.json"_s, gemmSteps({100, 100}).json().chopped(40));
        QVERIFY(QDir(m_folder.path()).mkdir(u"ranks"_s));
        gemmSteps({100}).save(m_folder, u"ranks/0.json"_s);
        gemmSteps({130}).save(m_folder, u"ranks/1.json"_s);
    }

    void exitStatus_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* arguments, int status, const char* words) {
            QTest::newRow(arguments) << arguments << status << words;
        };
        row("--version", 0, "twintrace 0.");
        row("--help", 0, "summary TRACE");
        row("compare --help", 0, "--fail-above");
        row("--demo", 0, "Slower on B");
        row("a.json slow.json", 0, "10.0 µs longer");
        row("summary a.json --device arch.json", 0, "2.00 TB/s, matrix bf16 500 TFLOP/s");
        row("summary cut.json", 0, "partial");
        row("rank cut.json --format csv", 0, ",\"A is partial\"");
        row("check", 0, "No problems");
        row("compare a.json slow.json --fail-above 11", 0, "Gate passed");
        row("compare a.json slow.json --fail-above 9", 1, "mm 512×1024, 1024×2048 (GEMM, +10.0 µs)");
        row("compare a.json slow.json --fail-above 5 --gate-on step", 1, "step time changes by +10.0 µs");
        row("compare a.json warming.json --fail-above 2", 0, "within the spread");
        row("compare a.json unknown.json --fail-on-drift 5", 1, "100% of B");
        row("compare a.json slow.json --fail-on-drift 0", 0, "Drift gate passed");
        row("rank a.json --top-k 2", 0, "predicted, not measured");
        row("", 2, "no display");
        row("summary", 2, "Name a trace");
        row("summary absent.json", 2, "absent.json");
        row("summary a.json --format xml", 2, "“xml”");
        row("summary a.json --steps 7-", 2, "Steps with GPU work: 3");
        row("summary a.json --device Zorp", 2, "H100-SXM");
        row("summary a.json --scope all --steps 2", 2, "--scope all");
        row("summary ranks --rank 5", 2, "0, 1");
        row("summary a.json --zorp", 2, "zorp");
        row("compare a.json", 2, "two traces");
        row("compare a.json slow.json --fail-above 1,5", 2, "“1,5”");
        row("compare a.json slow.json --export report.doc", 2, "report.doc");
        row("compare a.json slow.json --export slow.json", 2, "one of the traces");
        row("classify", 2, "--vendor");
        row("check absent.json", 2, "absent.json");
    }

    void exitStatus()
    {
        QFETCH(QString, arguments);
        QFETCH(int, status);
        QFETCH(QString, words);
        const Outcome outcome = run(arguments);
        QCOMPARE(outcome.status, status);
        QVERIFY2((status == 2 ? outcome.error : outcome.out).contains(words), qPrintable(outcome.out + outcome.error));
        QCOMPARE(outcome.out.isEmpty(), status == 2);
    }

    void summaryHoldsTotalsAndComparisonIsPerStep()
    {
        const QJsonDocument json = run(u"compare a.json warming.json --steps-b 2- --format json"_s).json();
        QCOMPARE(json[u"schema"].toInt(), 1);
        QCOMPARE(json[u"b"][u"steps"].toInt(), 3);
        QCOMPARE(json[u"b"][u"totals"][u"time_ns"].toInt(), 300'000);
        QCOMPARE(json[u"b"][u"device"][u"id"].toString(), u"H100-SXM");
        QCOMPARE(json[u"b"][u"ops"][0][u"flops"].toInteger(), 2LL * 512 * 1024 * 2048);
        QVERIFY(json[u"b"][u"layers"].isNull());
        QCOMPARE(json[u"matches"][0][u"b_ns"].toInt(), 100'000);
        QVERIFY(json[u"findings"].toArray().isEmpty());
    }

    void slowestRankCanBeChosen()
    {
        const Outcome outcome = run(u"summary ranks --rank slowest --format json"_s);
        QCOMPARE(outcome.json()[u"totals"][u"time_ns"].toInt(), 130'000);
        QVERIFY2(outcome.error.contains(u"the slowest is rank 1"), qPrintable(outcome.error));
    }

    void classifyAnswersEachLine()
    {
        const QStringList lines = run(u"classify --vendor amd"_s, "\xEF\xBB\xBF"
                                                                  "Cijk_Alik_Bljk\r\n\r\nzorp")
                                      .out.split(u'\n');
        QCOMPARE(lines.size(), 4);
        QVERIFY(lines[0].startsWith(u"gemm\tDense GEMM\t") && lines[2].startsWith(u"other\tOther\t"));
    }

    void rankingIsOffInReportsUnlessAskedFor()
    {
        QVERIFY(run(u"compare a.json slow.json --format json"_s).json()[u"candidates"].isUndefined());
        const QJsonArray candidates =
            run(u"rank a.json --top-k 3 --unestimated discard --format json"_s).json()[u"candidates"].toArray();
        QVERIFY(candidates.size() == 3 ||
                candidates.size() == 4); // the observed tile is listed even outside the top three
        QCOMPARE(candidates[0][u"rank"].toInt(), 1);
        QCOMPARE(candidates[0][u"n"].toInt(), 2048);
    }

    void exportsNeedNoDisplay()
    {
        QCOMPARE(run(u"compare --demo --export r.pdf --export r.xlsx --export r.html --export out/"_s).status, 0);
        QVERIFY(contentOf(u"r.pdf"_s).startsWith("%PDF"));
        QVERIFY(contentOf(u"r.xlsx"_s).startsWith("PK"));
        QVERIFY(contentOf(u"r.html"_s).contains("Synthetic data"));
        QVERIFY(contentOf(u"out/roofline.png"_s).startsWith("\x89PNG"));
        QVERIFY(contentOf(u"out/waterfall.svg"_s).contains("synthetic"));
        QVERIFY(contentOf(u"out/drift.csv"_s).contains("only in B"));
    }

    void fullDiskLeavesTheEarlierFileWhole()
    {
        writeFile(m_folder, u"kept.md"_s, "earlier");
        const Outcome outcome = run(u"compare a.json slow.json --export kept.md"_s, {}, [] {
            const rlimit limit{200, 200};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, SIG_IGN);
        });
        QCOMPARE(outcome.status, 2);
        QVERIFY2(outcome.error.contains(u"kept.md"), qPrintable(outcome.error));
        QCOMPARE(contentOf(u"kept.md"_s), "earlier");
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "tst_command_line.moc"
