#include "app/command_line.h"
#include "app/commands.h"

namespace twintrace {

ExitStatus runCheck(const QStringList& arguments)
{
    CommandLine line(QStringLiteral("check [FILE...]"),
                     Text::tr("Validates the built-in data, your own extension files and each FILE: every rule against "
                              "its examples, and every performance model against its workloads."));
    const QStringList named = line.parse(arguments, 0, arguments.size());
    const QStringList files = line.extensionFiles() + named;
    const std::vector<Text> problems = Knowledge::load(files)->check();
    for (const Text& problem : problems)
        printMessage(problem);
    if (!problems.empty())
        return BadInput;
    std::vector<Text> checked{Text::tr("the built-in data")};
    for (const QString& file : files)
        checked.push_back(Text::plain(file));
    printResult(Text::tr("No problems in: %1").arg(Text::join(checked, QStringLiteral(", "))).translated().toUtf8() +
                '\n');
    return Success;
}

} // namespace twintrace
