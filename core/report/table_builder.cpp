#include "core/report/table_builder.h"

namespace twintrace {

Text caveatOf(const Comparison& comparison)
{
    std::vector<Text> caveats;
    for (const Side side : comparison.presentSides()) {
        const Trace& trace = comparison.sides[side]->trace();
        if (trace.synthetic)
            caveats.push_back(Text::tr("%1 is synthetic").arg(letterOf(side)));
        if (trace.partial)
            caveats.push_back(Text::tr("%1 is partial").arg(letterOf(side)));
    }
    return Text::join(caveats, QStringLiteral(", "));
}

} // namespace twintrace
