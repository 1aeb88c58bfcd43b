#pragma once

#include "core/classify/user_rules.h"
#include "core/report/details.h"
#include "core/report/tables.h"

namespace twintrace {

struct RulePreview {
    Text outcome;
    Table caught;
};

/// What a rule would catch in the open traces. Throws Error for a bad pattern.
RulePreview previewOf(const ComparisonPtr& comparison, const UserRule& rule);

/// A rule for the picked kernel. An unclassified one gets the category of the work that it is matched with, if any.
UserRule proposeRule(const Details& details);

} // namespace twintrace
