#pragma once

#include "core/compare/alignment.h"
#include "core/compare/roles.h"

namespace twintrace {

/// One side's events in terms that compare across traces.
class SideTokens
{
public:
    SideTokens() = default;
    explicit SideTokens(const Selection& selection);

    const Selection& selection() const { return *m_selection; }
    const Analysis& analysis() const { return *m_selection->analysis; }
    const Role& role(EventId id) const { return m_roles[analysis().attribution.label[id]]; }
    Token name(OpId op) const { return m_names[analysis().trace().ops[op].name]; }
    /// 0 if no shapes were recorded.
    Token dims(OpId op) const;
    Token types(OpId op) const;
    /// The event that says most about a group: its longest, a kernel proper before a helper or a copy.
    EventId mainEvent(Events events) const;

private:
    const Selection* m_selection = nullptr;
    Column<LabelId, Role> m_roles;
    Column<StringId, Token> m_names;
    Column<ArgumentsId, std::pair<Token, Token>> m_shapes;
};

/// One occurrence of the same work.
struct Occurrence {
    PerSide<Events> events;
    PerSide<OpId> ops;
    bool byKernel = false; ///< aligned kernel by kernel, so that the kernels and not the ops say what it is
    /// The categories of the work around it, which tell one layer's matrix products apart.
    std::string_view before;
    std::string_view after;
};

/// Folds occurrences into rows, and notes each event's place.
class RowBook
{
public:
    explicit RowBook(const PerSide<SideTokens>& sides, const PerSide<SelectionPtr>& selections);

    RowId rowFor(const Occurrence& occurrence);
    /// An event keeps its first place, so a step can serve again as the partner of a surplus one.
    void place(RowId row, const PerSide<Events>& events);
    /// The share of the side's GPU time that has a partner.
    double matchedShare(Side side) const;
    Alignment finish();

private:
    Difference differenceOf(const PerSide<Events>& events) const;
    void addRow(const Occurrence& occurrence, Difference difference);

    const PerSide<SideTokens>& m_sides;
    Column<RowId, MatchRow> m_rows;
    Column<RowId, std::vector<Text>> m_titles; // ever more specific
    std::unordered_map<Token, RowId> m_rowOfKey;
    PerSide<Column<EventId, Placement>> m_placements;
};

} // namespace twintrace
