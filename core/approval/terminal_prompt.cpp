#include "core/approval/terminal_prompt.h"

#include "core/approval/answers.h"
#include "core/approval/wording.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <array>
#include <cerrno>
#include <fcntl.h>
#include <termios.h>

namespace cordon {
namespace {

QList<Message> factsOf(const ApprovalRequest &request)
{
    QList<Message> facts;
    if (const qsizetype lines = request.command.count(u'\n') + 1; lines > 10 || request.command.size() > 800) {
        facts << msg("Approval", "The command is long (lines: %1, characters: %2). Scroll up to read all of it.")
                     .arg(lines)
                     .arg(request.command.size());
    }
    for (const QString &assignment : request.assignments)
        facts << msg("Approval", "Variable: %1").arg(assignment);
    facts << msg("Approval", "Folder: %1").arg(request.folder);
    if (request.workspace != request.folder)
        facts << msg("Approval", "Workspace: %1").arg(request.workspace);
    if (!request.agent.isEmpty())
        facts << msg("Approval", "Agent: %1").arg(request.agent);
    facts << msg("Approval", "Session: %1").arg(request.session);
    for (const QuestionedSegment &segment : request.segments) {
        const QString text = request.textOf(segment);
        facts << msg("Approval", "In question: %1 — %2")
                     .arg(text.size() > 200 ? text.left(200) + u'…' : text)
                     .arg(segment.reason);
    }
    if (!request.judgeReason.isEmpty())
        facts << msg("Approval", "The judge: %1").arg(request.judgeReason);
    if (request.trustWithdrawn)
        facts << msg(
            "Approval",
            "The workspace changed and lost your trust, so its own rules are withheld. See “cordon trust diff”.");
    return facts;
}

QChar keyFor(AnswerScope scope)
{
    switch (scope) {
    case AnswerScope::Once:
        return u'y';
    case AnswerScope::Session:
        return u's';
    case AnswerScope::Project:
        return u'p';
    case AnswerScope::Always:
        return u'a';
    case AnswerScope::Deny:
        return u'n';
    case AnswerScope::Never:
        return u'x';
    }
    return {};
}

// An answer is typed as its letter or its name, or as "yes" or "no".
std::optional<AnswerScope> answerTyped(const ApprovalRequest &request, const QString &word)
{
    const QString key = word == "yes" || word == "no" ? word.left(1) : word;
    for (const AnswerScope scope : request.answers()) {
        if (key == keyFor(scope) || word == nameOf(scope))
            return scope;
    }
    return std::nullopt;
}

QString choiceLine(const ApprovalRequest &request, AnswerScope scope)
{
    QString line =
        QString("  %1  %2").arg(keyFor(scope), describeAnswer(request, scope, request.rulesFor(scope)).text());
    if (isKeptInSettings(scope))
        line += u' ' + msg("Approval", "You can edit the rule next.").text();
    if (scope == AnswerScope::Deny)
        line += u' ' + msg("Approval", "Words after the letter are a note for the agent.").text();
    return line + u'\n';
}

// On macOS, poll() rejects /dev/tty, so the terminal is opened under its own name. Empty if that is not known.
QByteArray controllingTerminal()
{
    if (!onMacOs)
        return "/dev/tty";
    for (const int descriptor : {STDERR_FILENO, STDIN_FILENO, STDOUT_FILENO}) {
        std::array<char, 256> name{};
        if (::tcgetsid(descriptor) == ::getsid(0) && ::ttyname_r(descriptor, name.data(), name.size()) == 0)
            return name.data();
    }
    return {};
}

} // namespace

std::unique_ptr<TerminalPrompt> TerminalPrompt::open()
{
    UniqueFd terminal(::open(controllingTerminal().constData(), O_RDWR | O_CLOEXEC | O_NOCTTY | O_NONBLOCK));
    if (!terminal || ::tcgetpgrp(terminal.get()) != ::getpgrp())
        return nullptr;
    return std::make_unique<TerminalPrompt>(std::move(terminal));
}

TerminalPrompt::TerminalPrompt(UniqueFd terminal)
    : m_terminal(std::move(terminal)), m_notifier(m_terminal.get(), QSocketNotifier::Read)
{
    connect(&m_notifier, &QSocketNotifier::activated, this, &TerminalPrompt::read);
    // A key that was on its way to the previous question must not answer this one.
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        ::tcflush(m_terminal.get(), TCIFLUSH);
        m_typed.clear();
        offerChoices();
    });
}

void TerminalPrompt::ask(const ApprovalRequest &request, int secondsLeft)
{
    m_request = request;
    m_step = Step::Showing;
    // The bar keeps a line of the command from passing for one of ours. The question follows, where it stays in view.
    print("\n  │ " + visible(request.command, Layout::KeepLines).replace(u'\n', "\n  │ ") + u'\n');
    for (const Message &fact : factsOf(request))
        print("  " + visible(fact.text()) + u'\n');
    const bool isRisky = request.traits().isDanger || (request.traits().decidesStart && !request.sandboxed);
    print((isRisky ? "\a\x1b[1;7m" : "\a\x1b[1m") + visible(summaryOf(request).text()) + "\x1b[0m\n");
    say(plural("Approval", "No answer within %n second(s) is a refusal.").count(secondsLeft));
    m_pause.start();
}

void TerminalPrompt::withdraw(const Message &why)
{
    m_pause.stop();
    if (std::exchange(m_step, Step::Idle) == Step::Idle)
        return;
    ::tcflush(m_terminal.get(), TCIFLUSH); // Half an answer must not reach the shell.
    print("\n");
    if (!why.isEmpty())
        say(why);
}

void TerminalPrompt::release()
{
    m_notifier.setEnabled(false);
    withdraw({});
}

void TerminalPrompt::say(const Message &line)
{
    print(line.text() + u'\n');
}

void TerminalPrompt::print(const QString &text)
{
    // A terminal that is gone shows when it is read.
    std::ignore = writeAll(m_terminal.get(), text.toUtf8());
}

void TerminalPrompt::offerChoices()
{
    m_step = Step::Choosing;
    for (const AnswerScope scope : m_request.answers())
        print(choiceLine(m_request, scope));
    print(msg("Approval", "Type a letter and press Enter:").text() + u' ');
}

void TerminalPrompt::offerRule()
{
    m_step = Step::Editing;
    say(msg("Approval", "Rule for %1: %2")
            .arg(m_request.rulesFile)
            .arg(m_request.rulesFor(m_draft.scope).at(m_draft.rules.size())));
    print(msg("Approval", "Press Enter to keep it, type another rule, or type “-” to go back:").text() + u' ');
}

void TerminalPrompt::read()
{
    char bytes[4096];
    const ssize_t count = ::read(m_terminal.get(), bytes, sizeof bytes);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    if (count <= 0) {
        release();
        emit closed();
        return;
    }
    if (m_step != Step::Choosing && m_step != Step::Editing)
        return;
    m_typed += QByteArray(bytes, count).replace('\r', '\n');
    if (!m_typed.contains('\n'))
        return;
    const QString line = QString::fromUtf8(std::exchange(m_typed, {})).section(u'\n', 0, 0).trimmed();
    if (m_step == Step::Choosing)
        choose(line);
    else
        editRule(line);
}

void TerminalPrompt::choose(const QString &line)
{
    const std::optional<AnswerScope> scope = answerTyped(m_request, line.section(u' ', 0, 0).toLower());
    m_draft = {.scope = scope.value_or(AnswerScope::Deny), .note = line.section(u' ', 1).trimmed()};
    // Only a refusal takes a note, so a sentence that happens to start with "a" allows nothing.
    if (!scope || (m_draft.allows() && !m_draft.note.isEmpty()))
        return offerChoices();
    if (isKeptInSettings(*scope))
        return offerRule();
    m_draft.rules = m_request.rulesFor(*scope);
    conclude(m_draft);
}

void TerminalPrompt::editRule(const QString &line)
{
    if (line == "-")
        return offerChoices();
    const QStringList proposed = m_request.rulesFor(m_draft.scope);
    m_draft.rules << (line.isEmpty() ? proposed.at(m_draft.rules.size()) : line);
    if (m_draft.rules.size() < proposed.size())
        offerRule();
    else
        conclude(m_draft);
}

void TerminalPrompt::conclude(ApprovalAnswer answer)
{
    answer.decidedBy = DecidedBy::Terminal;
    if (const Result<> checked = checkAnswer(m_request, answer); !checked) {
        say(checked.error().message());
        return offerChoices();
    }
    m_step = Step::Idle;
    emit answered(answer);
}

} // namespace cordon

#include "moc_terminal_prompt.cpp"
