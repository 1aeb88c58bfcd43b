#pragma once

#include "core/compare/matches.h"
#include "core/model/ranking.h"
#include "core/report/table.h"

namespace twintrace {

/// What was compared: files, devices, roofs, scope, totals and the allowlisted header fields.
Table aboutTable(const ComparisonPtr& comparison);
Table warningTable(const ComparisonPtr& comparison);
Table causeTable(const ComparisonPtr& comparison);
Table findingTable(const ComparisonPtr& comparison);
/// A tree of family, category and kernel.
Table categoryTable(const ComparisonPtr& comparison);
Table matchTable(const ComparisonPtr& comparison, MatchGrouping grouping = MatchGrouping::Work);
Table kernelTable(const ComparisonPtr& comparison);
/// With a `precision`, only the ops that run under that roof on some side.
Table rooflineTable(const ComparisonPtr& comparison, const std::string& precision = {});
/// The unclassified kernels, near-identical names under one parent.
Table driftTable(const ComparisonPtr& comparison);
/// The ops that launch unclassified kernels.
Table driftOpTable(const ComparisonPtr& comparison);

struct RankingOptions {
    int topK = 0; ///< 0 is off, -1 the size of the default space
    bool keepUnestimated = true;
    std::string opKey; ///< only this op; every GEMM if empty
};

/// Predicted tile candidates under each GEMM of each side.
Table rankingTable(const ComparisonPtr& comparison, const RankingOptions& options);

/// Every table of a whole report, in reading order.
std::vector<Table> reportTables(const ComparisonPtr& comparison, const RankingOptions& ranking);

/// The share of each side's GPU time in Other and in Fused (Unknown).
Text driftNote(const Comparison& comparison);
/// The share of each side that is matched.
Text matchNote(const Comparison& comparison);

} // namespace twintrace
