#include "core/mcp/toolbox.h"

#include "core/audit/log.h"
#include "core/background/run_list.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/pipe.h"
#include "core/base/text.h"
#include "core/mcp/child_call.h"
#include "core/process/outcome.h"
#include "core/process/violation_quota.h"
#include "core/run/masking.h"

#include <QFile>

namespace cordon::mcp {
namespace {

constexpr double defaultRunSeconds = 600;
constexpr size_t maxArgumentBytes = 120UL * 1024; // A program's argument holds 128 KiB.
constexpr qint64 maxReportBytes = 4LL * 1024 * 1024;
constexpr qsizetype maxViolationsReturned = 10;

std::unique_ptr<ToolCall> failedCall(const QString &text)
{
    auto call = std::make_unique<ToolCall>();
    call->fail(text);
    return call;
}

QString problemWithValue(const QString &name, const Json &value, const Json &schema)
{
    const QString type = stringAt(schema, "type");
    if (!(type == u"string" ? value.is_string() : type == u"number" ? value.is_number() : value.is_boolean()))
        return QString("`%1` must be a %2.").arg(name, type);
    if (value.is_number() && (value < schema["minimum"] || value > schema["maximum"]))
        return QString("`%1` must be from %2 to %3.")
            .arg(name)
            .arg(schema["minimum"].get<double>())
            .arg(schema["maximum"].get<double>());
    const std::string text = value.is_string() && name != u"text" ? value.get<std::string>() : "";
    if (text.size() > maxArgumentBytes || text.find('\0') != std::string::npos)
        return QString("`%1` must have at most %2 bytes, and no NUL.").arg(name).arg(maxArgumentBytes);
    return {};
}

// Empty if the arguments fit the schema. Null counts as left out, as some clients send it.
QString problemWith(const Json &arguments, const Json &schema)
{
    if (!arguments.is_object() && !arguments.is_null())
        return "The arguments must be an object.";
    for (const QString &name : stringsAt(schema, "required")) {
        if (memberAt(arguments, qPrintable(name)).is_null())
            return QString("`%1` is required.").arg(name);
    }
    for (const auto &[key, value] : arguments.items()) {
        const QString name = QString::fromStdString(key);
        if (!schema["properties"].contains(key))
            return QString("This tool has no argument `%1`.").arg(name.left(100));
        QString problem = value.is_null() ? QString() : problemWithValue(name, value, schema["properties"][key]);
        if (!problem.isEmpty())
            return problem;
    }
    return {};
}

double numberAt(const Json &arguments, const char *key, double fallback)
{
    return memberAt(arguments, key).is_number() ? arguments[key].get<double>() : fallback;
}

void concludeRun(ChildCall &call, int status, const Json &report)
{
    const QString outcome = stringAt(report, "outcome");
    const QString note = outcome == u"refused"
                             ? "refused: the command did not run. Do not work around this: tell the user what you need."
                             : QString("exit status %1").arg(status);
    Json violations = Json::array();
    ViolationQuota quota(maxViolationsReturned);
    for (const Json &violation : memberAt(report, "violations")) {
        const std::optional<ViolationKind> kind = violationKindNamed(stringAt(violation, "kind"));
        if (!kind || quota.admits(*kind))
            violations.push_back(violation);
    }
    call.finish(call.output().text() + "\n[" + note + u']',
                {{"status", status},
                 {"note", note},
                 {"outcome", outcome.isEmpty() ? "failed" : outcome},
                 {"sandboxed", boolAt(report, "sandboxed")},
                 {"output", call.output().text()},
                 {"omittedBytes", call.output().omitted()},
                 {"violations", violations}},
                status != 0);
}

} // namespace

Json Toolbox::declarations()
{
    return parseJson(builtInData("mcp-tools.json")).valueOr({});
}

std::unique_ptr<ToolCall> Toolbox::call(const QString &name, const Json &arguments)
{
    const Json tools = declarations();
    const auto tool =
        std::find_if(tools.begin(), tools.end(), [&](const Json &t) { return stringAt(t, "name") == name; });
    if (tool == tools.end())
        return nullptr;
    if (const QString problem = problemWith(arguments, (*tool)["inputSchema"]); !problem.isEmpty())
        return failedCall(problem);
    if (!m_options.workspace)
        return failedCall("The user must start `cordon mcp` in a project. " +
                          m_options.workspace.error().message().english());
    if (name == u"run")
        return run(arguments);
    if (name == u"start")
        return start(arguments);
    if (name == u"policy")
        return printedBy(commandLine("policy"));
    if (name == u"changes")
        return printedBy(commandLine("changes") << "--session" << m_options.session
                                                << QStringList(boolAt(arguments, "diff") ? 1 : 0, "--diff"));

    const QString id = stringAt(arguments, "id");
    if (!m_processes.has(id))
        return failedCall("This server has started no process with that id.");
    if (name == u"read")
        return m_processes.read(id, std::chrono::milliseconds(qRound(numberAt(arguments, "wait_seconds", 1) * 1000)));
    if (name == u"write") {
        const QByteArray text = stringAt(arguments, "text").toUtf8();
        const Message refusal = refusalOfMask(text);
        return refusal.isEmpty() ? m_processes.write(id, text, boolAt(arguments, "close"))
                                 : failedCall(refusal.english());
    }
    return m_processes.stop(id);
}

std::unique_ptr<ToolCall> Toolbox::run(const Json &arguments) const
{
    // The report lies where no command can write, so output that imitates a refusal is not taken for one.
    const QString folder = runsFolder(m_options.host);
    if (const Result<> made = makePrivateFolder(folder); !made)
        return failedCall(made.error().message().english());
    const QString file = folder + u'/' + newRunId() + ".report";
    auto child = std::make_unique<ChildCall>(m_options.host, *m_options.workspace, [file](ChildCall &call, int status) {
        const QByteArray report = readFileIfPresent(file, maxReportBytes).valueOr({}).value_or("");
        QFile::remove(file);
        concludeRun(call, status, parseJson(report).valueOr({}));
    });
    child->start(m_options.program, runLine(arguments, defaultRunSeconds) + QStringList{"--report", file}, true);
    return child;
}

std::unique_ptr<ToolCall> Toolbox::start(const Json &arguments)
{
    if (m_processes.countRunning() >= Processes::maxRunning)
        return failedCall(QString("%1 processes are running already. Stop one first.").arg(Processes::maxRunning));
    const auto input = std::make_shared<Pipe>();
    if (!input->readEnd)
        return failedCall("There is no file descriptor left.");
    const auto conclude = [this, input](ChildCall &call, int status) {
        const Json started = parseJson(call.answer()).valueOr({});
        const QString id = stringAt(started, "id");
        if (id.isEmpty())
            return concludeRun(call, status, {{"outcome", status == StatusRefused ? "refused" : "failed"}});
        // What is typed into a process is not reviewed. Outside the sandbox it could be any command at all.
        const bool sandboxed = boolAt(started, "sandboxed");
        if (!sandboxed)
            input->writeEnd.reset();
        m_processes.add(id, std::move(input->writeEnd));
        if (call.wasCancelled())
            std::ignore = stopRun(m_options.host, id);
        call.finish(call.output().text() + "Started with id " + id + u'.',
                    {{"id", id}, {"sandboxed", sandboxed}, {"output", call.output().text()}});
    };
    auto child = std::make_unique<ChildCall>(m_options.host, *m_options.workspace, conclude);
    child->start(m_options.program, runLine(arguments, 0) + QStringList{"--background", "--keep-stdin", "--json"},
                 false, input->readEnd.get());
    input->readEnd.reset();
    return child;
}

std::unique_ptr<ToolCall> Toolbox::printedBy(const QStringList &line) const
{
    auto child = std::make_unique<ChildCall>(m_options.host, *m_options.workspace, [](ChildCall &call, int status) {
        call.finish(call.output().text().trimmed(), nullptr, status != 0);
    });
    child->start(m_options.program, line, true);
    return child;
}

QStringList Toolbox::commandLine(const QString &command) const
{
    QStringList line{command, "--agent", "mcp", "--workspace", *m_options.workspace};
    if (!m_options.settingsFile.isEmpty() && command != u"changes")
        line << "--settings" << m_options.settingsFile;
    return line;
}

QStringList Toolbox::runLine(const Json &arguments, double defaultSeconds) const
{
    QStringList line = commandLine("run");
    line << "--session" << m_options.session << "--end-with-caller"
         << "--command" << stringAt(arguments, "command");
    for (const QString &folder : m_options.addedFolders)
        line << "--add-dir" << folder;
    if (const QString folder = stringAt(arguments, "folder"); !folder.isEmpty())
        line << "--folder" << folder;
    if (const double seconds = numberAt(arguments, "timeout_seconds", defaultSeconds); seconds > 0)
        line << "--timeout" << QString::number(seconds);
    if (boolAt(arguments, "unsandboxed"))
        line << "--unsandboxed";
    return line;
}

} // namespace cordon::mcp
