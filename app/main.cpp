#include "app/command_line.h"
#include "app/commands.h"

#include <QCoreApplication>

using namespace twintrace;

int main(int argc, char** argv)
{
    using Command = ExitStatus (*)(const QStringList&);
    const std::map<std::string_view, Command> commands = {{"summary", runSummary},
                                                          {"compare", runCompare},
                                                          {"classify", runClassify},
                                                          {"check", runCheck},
                                                          {"rank", runRank}};
    const auto command = commands.find(argc > 1 ? argv[1] : "");
    const QCoreApplication application(argc, argv);
    try {
        if (command == commands.end())
            throw Error(Text::tr("Name a subcommand: summary, compare, classify, check or rank."));
        return command->second(QCoreApplication::arguments().mid(2));
    } catch (const Answered&) {
        return Success;
    } catch (const Error& error) {
        printMessage(error.message());
    } catch (const std::bad_alloc&) {
        printMessage(Text::tr("There is not enough memory."));
    }
    return BadInput;
}
