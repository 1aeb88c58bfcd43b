#pragma once

#include "core/compare/roofline.h"
#include "core/report/table.h"

namespace twintrace {

/// A figure about one op and shape on one side, for the Roofline table and the details alike.
struct RoofFact {
    const char* id;
    Text title;
    Text help;
    CellKind kind;
    Visibility visibility;
    Cell (*cell)(const RoofPoint& point);
};

const std::vector<RoofFact>& roofFacts();

/// What to bear in mind about a point: an estimate, a poor tile, or a place above the roof. Empty if nothing.
Text roofFlags(const RoofPoint& point);

Text tileTitle(const Tile& tile);

} // namespace twintrace
