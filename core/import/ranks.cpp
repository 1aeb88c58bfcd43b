#include "core/import/ranks.h"

#include <QCollator>
#include <QRegularExpression>

namespace twintrace {
namespace {

std::optional<int> rankInName(const QString& name)
{
    static const QRegularExpression pattern(QStringLiteral(R"((?:^|[^a-z])(?:rank|tp)[-_]?(\d{1,6})(?!\d))"),
                                            QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(name);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

} // namespace

void arrangeByRank(std::vector<std::shared_ptr<Trace>>& traces)
{
    for (const auto& trace : traces)
        trace->rank = trace->rank ? trace->rank : rankInName(trace->name);
    QCollator collator{QLocale(QLocale::English)};
    collator.setNumericMode(true);
    // Subfolders come later: they hold such things as graph captures.
    const auto place = [](const Trace& trace) {
        return std::pair(trace.rank.value_or(INT32_MAX), trace.path.count(u'/'));
    };
    std::ranges::stable_sort(traces, [&](const auto& a, const auto& b) {
        return place(*a) != place(*b) ? place(*a) < place(*b) : collator(a->name, b->name);
    });
    if (!traces.back()->rank || traces.front()->rank == traces.back()->rank)
        return;

    std::vector<std::shared_ptr<Trace>> kept;
    for (auto first = traces.begin(); first != traces.end();) {
        const auto last =
            std::find_if(first, traces.end(), [&](const auto& one) { return one->rank != (*first)->rank; });
        kept.push_back(*first);
        if (last - first > 1) {
            kept.back()->warnings.push_back(
                {"skipped-files",
                 Text::tr("There are %1 traces of this rank, and this is the first. Open %2 by itself to see the next.")
                     .arg(last - first)
                     .arg(first[1]->name)});
        }
        first = last;
    }
    traces = std::move(kept);
}

} // namespace twintrace
