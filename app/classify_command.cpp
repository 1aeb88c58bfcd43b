#include "app/command_line.h"
#include "app/commands.h"
#include "core/report/json_report.h"

#include <QTextStream>

namespace twintrace {

ExitStatus runClassify(const QStringList& arguments)
{
    CommandLine line(QStringLiteral("classify --vendor V"),
                     Text::tr("Reads kernel names from standard input, and prints a line for each: its family, "
                              "category and rule, between tabs."));
    const QString option = QStringLiteral("vendor");
    line.addOption(option, QStringLiteral("amd|nvidia"), Text::tr("Whose kernels they are."));
    line.addOption(QStringLiteral("format"), QStringLiteral("text|json"),
                   Text::tr("For people (the default), or for programs."));
    line.parse(arguments, 0, 0);
    if (!line.has(option))
        line.reject(Text::tr("Name the vendor: --vendor amd or --vendor nvidia."));
    const Vendor vendor =
        line.choice(option, {QStringLiteral("amd"), QStringLiteral("nvidia")}) == 0 ? Vendor::Amd : Vendor::Nvidia;
    const bool asJson = line.choice(QStringLiteral("format"), {QStringLiteral("text"), QStringLiteral("json")}) == 1;
    const KnowledgePtr knowledge = Knowledge::load(line.extensionFiles());

    std::vector<std::pair<std::string, Classification>> results;
    QTextStream input(stdin);
    for (QString name; input.readLineInto(&name);) {
        const std::string kernel = name.trimmed().toStdString();
        results.emplace_back(kernel, knowledge->classify(kernel, vendor));
    }
    QString text;
    for (const auto& [name, result] : results) {
        const auto field = [](std::string_view value) { return printable(toQString(value), INT_MAX); };
        text += field(familyId(result.family)) + u'\t' + field(result.category) + u'\t' + field(result.rule) + u'\n';
    }
    printResult(asJson ? classificationsJson(results) : text.toUtf8());
    return Success;
}

} // namespace twintrace
