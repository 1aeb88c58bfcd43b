#pragma once

#include "core/trace/job.h"
#include "core/trace/trace.h"

namespace twintrace {

/// Reads a trace file in any supported format, or every trace in a folder or archive, in order of rank.
/// Never empty. Throws Error, naming the file and the cause, or Cancelled. `path` may be a Qt resource.
std::vector<TracePtr> loadTraces(const QString& path, const Job& job = {});

/// A copy of `trace` whose graph replays have the ops and shapes that `capture` recorded for them.
/// Throws Error if the capture fits none of the replays.
TracePtr attachCapture(const Trace& trace, const Trace& capture);

} // namespace twintrace
