#include "core/report/table_writers.h"

#include <QTemporaryFile>

#include <xlsxwriter.h>

#include <cmath>

namespace twintrace {
namespace {

const char* excelFormatOf(CellKind kind)
{
    switch (kind) {
    case CellKind::Percent: return "0.0%";
    case CellKind::Ratio:
    case CellKind::Number: return "#,##0.00";
    case CellKind::Count: return "General";
    default: return "#,##0";
    }
}

void writeSheet(lxw_workbook* book, const Table& table)
{
    constexpr qsizetype longestString = 32000;
    constexpr qsizetype widestColumn = 60;
    lxw_worksheet* sheet = workbook_add_worksheet(book, table.id.toUtf8().constData());
    lxw_format* bold = workbook_add_format(book);
    format_set_bold(bold);
    const auto rows = static_cast<lxw_row_t>(std::min<std::size_t>(table.rows.size(), LXW_ROW_MAX - 1));
    lxw_col_t at = 0;
    for (const TableColumn& column : table.columns) {
        lxw_format* numbers = workbook_add_format(book);
        format_set_num_format(numbers, excelFormatOf(column.kind));
        worksheet_write_string(sheet, 0, at, column.id.toUtf8().constData(), bold);
        qsizetype width = std::max<qsizetype>(12, column.id.size() + 3);
        for (lxw_row_t row = 0; row < rows; ++row) {
            const Cell cell = column.cell(row);
            if (const auto* number = std::get_if<double>(&cell); number && std::isfinite(*number)) {
                worksheet_write_number(sheet, row + 1, at, *number, numbers);
            } else if (std::holds_alternative<Text>(cell)) {
                const QString text = printable(exactText(cell), longestString);
                worksheet_write_string(sheet, row + 1, at, text.toUtf8().constData(), nullptr);
                width = std::max(width, std::min(widestColumn, text.size() + 1));
            }
        }
        worksheet_set_column(sheet, at, at, static_cast<double>(width), nullptr);
        ++at;
    }
    worksheet_freeze_panes(sheet, 1, 1);
    worksheet_autofilter(sheet, 0, 0, rows, at - 1);
}

} // namespace

QByteArray workbookOf(const std::vector<Table>& tables)
{
    // This version of the library writes only to a named file.
    QTemporaryFile file;
    if (!file.open())
        throw Error(Text::tr("Cannot make a temporary file for the workbook: %1").arg(file.errorString()));
    lxw_workbook* book = workbook_new(QFile::encodeName(file.fileName()).constData());
    for (const Table& table : tables)
        writeSheet(book, table);
    if (const lxw_error error = workbook_close(book); error != LXW_NO_ERROR)
        throw Error(Text::tr("Cannot assemble the workbook: %1").arg(std::string_view(lxw_strerror(error))));
    return file.readAll();
}

} // namespace twintrace
