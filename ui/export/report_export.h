#pragma once

#include "core/report/tables.h"

namespace twintrace {

/// Throws Error unless the path ends in .html, .pdf, .xlsx, .md, .json or a slash.
void checkExportPath(const QString& path);

/// Draws the charts that the export needs, which only the GUI thread may do, and returns the rest of the work for
/// any thread. Both parts throw Error. Each file is replaced whole or not at all.
std::function<void(const Job&)> prepareExport(const QString& path, const ComparisonPtr& comparison,
                                              const RankingOptions& ranking);

} // namespace twintrace
