#pragma once

#include "core/compare/time_shares.h"

namespace twintrace {

/// A Python function, op or API call that was running on a launching thread while the GPU waited for the host.
struct HostActivity {
    Nanos idle = 0; ///< its callees' included
    int depth = 0;  ///< larger is more specific
};

/// By a name without line or instance numbers, such as "preprocess (pipeline.py)", so that two runs compare.
using HostActivities = std::map<std::string, HostActivity>;

HostActivities findHostActivities(const Analysis& analysis, const std::vector<Interval>& gaps);

/// The class of a module's frame ("nn.Module: Linear_3" gives "Linear"); empty for any other frame.
std::string_view moduleClass(std::string_view frameName);

} // namespace twintrace
