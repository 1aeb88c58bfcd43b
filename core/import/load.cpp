#include "core/import/load.h"

#include "core/import/readers/reader.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <thread>

namespace twintrace {
namespace {

QString traceName(const QString& path)
{
    static const QRegularExpression endings(
        QStringLiteral(R"((?<=.)(\.(pt|trace|json|csv|db|sqlite3?|gz|zstd?|zip|tar|tgz))+$)"),
        QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(endings);
}

TracePtr readTrace(Input& input)
{
    if (isGzip(input.peek(2)))
        return readTrace(*inflated(input));
    if (input.peek(3).starts_with("\xef\xbb\xbf"))
        input.skip(3);
    const std::string_view head = input.peek(1 << 16);
    if (head.empty())
        throw NotATrace(Text::tr("%1 is empty.").arg(input.path()));
    if (!kinetoReader.recognises(head))
        throw NotATrace(Text::tr("%1 is not a profiler trace in a format that can be read.").arg(input.path()));
    TraceBuilder builder(input.path(), input.stop());
    builder.trace().name = traceName(input.path());
    return std::make_shared<const Trace>(kinetoReader.read({input, builder, std::thread::hardware_concurrency()}));
}

} // namespace

std::vector<TracePtr> loadTraces(const QString& path, const Job& job)
{
    return {readTrace(*openFile(path, job))};
}

} // namespace twintrace
