#include "ui/window/ranking_dialog.h"

#include "core/report/tables.h"
#include "ui/models/table_view.h"
#include "ui/window/prompts.h"
#include "ui/window/settings.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace twintrace {

RankingDialog::RankingDialog(const DetailsPtr& details, QWidget* parent) : QDialog(parent)
{
    setWindowTitle(tr("Tile candidates"));
    resize(980, 560);
    auto* topK = new QSpinBox;
    topK->setRange(-1, 9999);
    topK->setSpecialValueText(tr("As many as the default space"));
    topK->setValue(Settings().ranking().topK);
    auto* keeps = new QCheckBox(tr("&Keep candidates that no model could estimate"));
    keeps->setChecked(Settings().ranking().keepUnestimated);
    auto* table = new TableView;
    table->setEmptyText(tr("Ranking is off: keep at least one candidate."));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(
        plainLabel(tr("A prediction, not a measurement: an analytic model ranks tiles for an autotuner to try. "
                      "The row with an observed time is the tile that the trace ran.")));
    form->addRow(tr("Keep the &best"), topK);
    form->addRow(keeps);
    form->addRow(table);
    form->addRow(buttons);

    const auto rank = [=] {
        const RankingOptions options{topK->value(), keeps->isChecked(), details->related.at(PickLevel::Op).key};
        Settings().setRanking(options);
        table->showTable([=] { return rankingTable(details->comparison, options); });
    };
    connect(topK, &QSpinBox::valueChanged, this, rank);
    connect(keeps, &QCheckBox::toggled, this, rank);
    connect(buttons->addButton(tr("&Save as CSV or JSON…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, table,
            &TableView::askToSave);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    rank();
}

} // namespace twintrace
