#pragma once

#include "core/trace/trace.h"

namespace twintrace {

/// Sorts the traces of a folder or archive by rank, which a file's name may give where its header does not. Where
/// there are several ranks, one trace of each stays, with a warning if there were more.
void arrangeByRank(std::vector<std::shared_ptr<Trace>>& traces);

} // namespace twintrace
