#pragma once

#include "core/compare/side.h"
#include "core/compare/summary.h"

namespace twintrace {

struct Comparison;

/// What a user should know before trusting one trace's figures, the reader's warnings included.
std::vector<Warning> healthOf(const Summary& summary);

/// What makes two traces hard to compare.
std::vector<Warning> comparabilityOf(const Comparison& comparison);

struct SideWarning {
    std::optional<Side> side; ///< none if it concerns both
    Warning warning;

    /// The message, led by its side.
    Text text() const;
};

/// The warnings of both sides and of the pair, the gravest first. One that both sides share is listed once.
std::vector<SideWarning> allWarnings(const Comparison& comparison);

} // namespace twintrace
