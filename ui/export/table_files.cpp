#include "ui/export/table_files.h"

#include "core/report/json_report.h"
#include "core/report/table_writers.h"
#include "core/trace/files.h"
#include "ui/window/prompts.h"

namespace twintrace {

void askToSaveTable(QWidget* parent, const Table& table)
{
    const QString path = askForSavePath(
        parent, Text::tr("Save table"), table.id,
        {{Text::tr("CSV table"), "csv"}, {Text::tr("Markdown text"), "md"}, {Text::tr("JSON data"), "json"}});
    if (path.isEmpty())
        return;
    writeWithProgress(parent, [table, path](const Job& job) {
        const QByteArray content = path.endsWith(u".md", Qt::CaseInsensitive)
                                       ? markdownOf(readingTable(table, SIZE_MAX)).toUtf8()
                                   : path.endsWith(u".json", Qt::CaseInsensitive) ? tableJson(table)
                                                                                  : csvOf(table);
        job.throwIfCancelled();
        writeFileAtomically(path, content);
    });
}

} // namespace twintrace
