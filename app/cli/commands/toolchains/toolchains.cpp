#include "app/cli/context.h"
#include "app/cli/output.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/doctor/survey.h"

namespace cordon::cli {
namespace {

std::pair<const char *, Message> wordsFor(ExtraPath::State state)
{
    if (state == ExtraPath::State::Available)
        return {"available", msg("ToolchainsCommand", "available")};
    if (state == ExtraPath::State::Missing)
        return {"missing", msg("ToolchainsCommand", "missing")};
    return {"denied", msg("ToolchainsCommand", "denied by the file policy")};
}

Json toJson(const ToolchainSurvey &found)
{
    Json json{{"toolchains", Json::array()},
              {"path", found.path.kept},
              {"dropped", Json::array()},
              {"extraPaths", Json::array()}};
    for (const Toolchain &toolchain : found.toolchains) {
        json["toolchains"].push_back({{"name", toolchain.name},
                                      {"available", toolchain.available},
                                      {"enabled", toolchain.enabled},
                                      {"executables", toolchain.executables},
                                      {"manager", toolchain.manager.isEmpty() ? Json() : Json(toolchain.manager)},
                                      {"roots", toolchain.roots}});
    }
    for (const DroppedPathEntry &dropped : found.path.dropped)
        json["dropped"].push_back({{"entry", dropped.entry}, {"reason", dropped.reason.english()}});
    for (const ExtraPath &extra : found.extraPaths) {
        json["extraPaths"].push_back({{"entry", extra.entry.text},
                                      {"path", extra.path},
                                      {"state", wordsFor(extra.state).first},
                                      {"source", extra.entry.origin.file}});
    }
    return json;
}

void printSection(const Message &title, QList<QStringList> rows)
{
    if (rows.isEmpty())
        return;
    printLine(title);
    for (QStringList &row : rows)
        row.first().prepend("  ");
    printTable(rows);
}

void printSurvey(const ToolchainSurvey &found, const Context &context)
{
    const bool isOff = context.settings.sandbox.toolchains.mode == ToolchainMode::Off;
    QList<QStringList> toolchains;
    for (const Toolchain &toolchain : found.toolchains) {
        const Message state = toolchain.enabled              ? msg("ToolchainsCommand", "enabled")
                              : toolchain.available || isOff ? msg("ToolchainsCommand", "turned off")
                                                             : msg("ToolchainsCommand", "not found");
        toolchains << QStringList{toolchain.name, state.text(),
                                  withTilde(toolchain.executables.value(0), context.host.home), toolchain.manager};
    }
    QList<QStringList> kept;
    for (const QString &entry : found.path.kept)
        kept << QStringList{entry};
    QList<QStringList> dropped;
    for (const DroppedPathEntry &item : found.path.dropped)
        dropped << QStringList{item.entry.isEmpty() ? "\"\"" : item.entry, item.reason.text()};
    QList<QStringList> extras;
    for (const ExtraPath &extra : found.extraPaths)
        extras << QStringList{extra.entry.text, wordsFor(extra.state).second.text()};
    printSection(msg("ToolchainsCommand", "Toolchains:"), toolchains);
    printSection(msg("ToolchainsCommand", "PATH in the sandbox:"), kept);
    printSection(msg("ToolchainsCommand", "Dropped from PATH:"), dropped);
    printSection(msg("ToolchainsCommand", "Extra paths:"), extras);
}

int showToolchains(const Invocation &invocation)
{
    if (!invocation.positional.isEmpty())
        return usageError("toolchains", msg("ToolchainsCommand", "Unexpected argument: %1").arg(invocation.word(0)));
    const Result<Context> context = contextFor(invocation);
    const Result<ToolchainSurvey> found = context ? surveyToolchains(*context) : context.error();
    if (!found)
        return fail(found.error());
    if (invocation.wantsJson())
        printJson(toJson(*found));
    else
        printSurvey(*found, *context);
    return Success;
}

Command toolchainsCommand()
{
    return {.name = "toolchains",
            .summary = msg("ToolchainsCommand", "Show the toolchains that were found, and the sandbox's PATH."),
            .usage = {"[OPTIONS]"},
            .options = {jsonOption(), workspaceOption(), settingsOption()},
            .run = showToolchains};
}

} // namespace

CORDON_COMMAND(toolchainsCommand)

} // namespace cordon::cli
