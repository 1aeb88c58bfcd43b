#pragma once

#include "core/report/tables.h"

namespace twintrace {

/// Charts as SVG, by the id of the table that each goes with.
using DrawnCharts = std::map<QString, QByteArray>;

/// One self-contained page with sortable tables.
QByteArray htmlReport(const ComparisonPtr& comparison, const RankingOptions& ranking, const DrawnCharts& charts);

QByteArray pdfReport(const ComparisonPtr& comparison, const RankingOptions& ranking, const DrawnCharts& charts);

} // namespace twintrace
