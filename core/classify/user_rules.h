#pragma once

#include "core/classify/classification.h"
#include "core/trace/trace.h"

namespace twintrace {

/// A kernel rule as the window edits it.
struct UserRule {
    std::string pattern;
    bool isRegex = false;            ///< else a glob
    Vendor vendor = Vendor::Unknown; ///< Unknown means both
    Category category;
    std::string example; ///< the kernel that it was made for; may be empty
    std::string rest;    ///< the entry's other fields as JSON, so that editing loses nothing
};

/// The kernel rules of an extension file; none if it does not exist. Throws Error if it is unreadable.
std::vector<UserRule> readUserRules(const QString& path);

/// Atomically replaces the kernel rules of an extension file, creating it and its folder if need be and keeping all
/// else in it. Throws Error, leaving the file as it was, if a rule or the file is invalid.
void writeUserRules(const QString& path, const std::vector<UserRule>& rules);

/// The indices of the kernels that the rule's pattern would catch. Throws Error for a bad or runaway pattern.
std::vector<std::size_t> previewRule(const UserRule& rule, const std::vector<std::string_view>& kernels);

} // namespace twintrace
