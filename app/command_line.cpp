#include "app/command_line.h"

#include "core/report/table.h"

#include <cmath>
#include <cstdio>
#include <cstring>

namespace twintrace {

CommandLine::CommandLine(QString usage, const Text& description) : m_usage(std::move(usage))
{
    m_parser.setApplicationDescription(description.translated());
    m_parser.addOption({{QStringLiteral("h"), QStringLiteral("help")}, Text::tr("Show this help.").translated()});
    addFlag(QStringLiteral("version"), Text::tr("Show the version."));
    addOption(QStringLiteral("registry"), QStringLiteral("FILE"),
              Text::tr("Load an extension file or a kernel_registry.yaml; may be repeated."));
}

void CommandLine::addFlag(const QString& name, const Text& help)
{
    m_parser.addOption({name, help.translated()});
}

void CommandLine::addOption(const QString& name, const QString& valueName, const Text& help)
{
    m_parser.addOption({name, help.translated(), valueName});
}

void CommandLine::addHiddenOption(const QString& name)
{
    QCommandLineOption option(name, {}, name);
    option.setFlags(QCommandLineOption::HiddenFromHelp);
    m_parser.addOption(option);
}

QStringList CommandLine::parse(const QStringList& arguments, qsizetype fewest, qsizetype most)
{
    if (!m_parser.parse(QStringList{QStringLiteral("twintrace")} + arguments))
        reject(Text::plain(m_parser.errorText()));
    const Text usage = Text::tr("Usage: twintrace %1 [options]").arg(m_usage);
    if (has(QStringLiteral("help"))) {
        printResult((usage.translated() + u'\n' + m_parser.helpText().section(u'\n', 1)).toUtf8());
        throw Answered();
    }
    if (has(QStringLiteral("version"))) {
        printResult("twintrace " TWINTRACE_VERSION "\n");
        throw Answered();
    }
    QStringList rest = m_parser.positionalArguments();
    if (rest.size() < fewest || rest.size() > most)
        reject(usage);
    return rest;
}

int CommandLine::choice(const QString& name, const QStringList& choices) const
{
    const qsizetype index = has(name) ? choices.indexOf(value(name).toLower()) : 0;
    if (index < 0)
        reject(name, Text::tr("one of %1").arg(choices.join(u", ")));
    return static_cast<int>(index);
}

std::optional<int> CommandLine::integer(const QString& name, int least) const
{
    if (!has(name))
        return {};
    bool valid = false;
    const int number = value(name).toInt(&valid);
    if (!valid || number < least)
        reject(name, Text::tr("a whole number from %1").arg(least));
    return number;
}

std::optional<double> CommandLine::percent(const QString& name) const
{
    if (!has(name))
        return {};
    bool valid = false;
    const double number = value(name).remove(u'%').toDouble(&valid);
    if (!valid || !std::isfinite(number) || number < 0)
        reject(name, Text::tr("a percentage such as 2 or 0.5"));
    return number;
}

QStringList CommandLine::extensionFiles() const
{
    return userExtensionFiles() + values(QStringLiteral("registry"));
}

void CommandLine::reject(const QString& name, const Text& expected) const
{
    reject(Text::tr("--%1 takes %2, not “%3”.").arg(name).arg(expected).arg(value(name)));
}

void CommandLine::reject(const Text& message) const
{
    throw Error(Text::join({message, Text::tr("See --help.")}, QStringLiteral("\n")));
}

void printResult(const QByteArray& bytes)
{
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.data(), 1, size, stdout) != size || std::fflush(stdout) != 0)
        throw Error(Text::tr("Cannot write the result: %1.").arg(std::string_view(std::strerror(errno))));
}

void printMessage(const Text& message)
{
    for (const QString& line : message.translated().split(u'\n'))
        std::fprintf(stderr, "twintrace: %s\n", qUtf8Printable(printable(line, INT_MAX)));
}

} // namespace twintrace
