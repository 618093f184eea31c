#include "app/center/run/run_page.h"

#include "app/center/app_state.h"
#include "app/center/audit/record_text.h"
#include "app/center/presets/preset_dialog.h"
#include "app/center/preview/preview_dialog.h"
#include "app/center/run/window_run.h"
#include "app/center/sessions/processes_view.h"
#include "app/center/widgets/cells.h"
#include "app/center/widgets/empty_state.h"
#include "core/approval/queue.h"
#include "core/background/run_output.h"
#include "core/base/json.h"
#include "core/base/paths.h"
#include "core/run/request.h"
#include "core/settings/presets.h"
#include "ui_run_page.h"

#include <QKeyEvent>
#include <QMessageBox>

namespace cordon::center {
namespace {

constexpr size_t ownRunsKept = 20;
constexpr int stateColumn = 1;

// Only the very first character counts, so that pasted text with a blank before it stays under the policy.
bool isDirect(const QString &typed)
{
    return typed.startsWith(u'!');
}

QString commandIn(const QString &typed)
{
    return typed.mid(isDirect(typed) ? 1 : 0).trimmed();
}

void fillRunRow(QTreeWidgetItem *row, const QStringList &cells, const Json &end)
{
    setCells(row, cells);
    const Tone tone = integerAt(end, "status") == 0 ? Tone::Good : Tone::Danger;
    row->setIcon(stateColumn, end.is_null() ? themedIcon("play", Tone::Info) : toneIcon(tone));
}

void showOther(QTreeWidgetItem *row, const RunInfo &run)
{
    const Json end = run.isRunning ? Json() : Json{{"status", run.status.value_or(-1)}};
    const QString state = run.isRunning ? RunPage::tr("Running")
                          : run.status  ? RecordText::ending(end)
                                        : RunPage::tr("Killed");
    fillRunRow(row,
               {run.command, state, run.sandboxed ? RunPage::tr("In the sandbox") : RunPage::tr("On the host"),
                agentTitle(run.agent), shortTime(run.started)},
               end);
}

} // namespace

RunPage::RunPage(AppState &state) : Page(state), m_ui(std::make_unique<Ui::RunPage>())
{
    m_ui->setupUi(this);
    m_ui->input->setLanguage("Bash");
    m_ui->input->fitToText(1, 6);
    m_ui->input->installEventFilter(this);
    m_ui->start->setIcon(themedIcon("play"));
    m_ui->stop->setIcon(themedIcon("stop"));
    m_ui->splitter->setSizes({110, 370});
    m_processes = new ProcessesView(state.host(), this);
    m_ui->views->addTab(m_processes, {});
    connect(m_processes, &ProcessesView::failed, this, [this](const Error &error) { m_ui->notice->showError(error); });
    setFocusProxy(m_ui->input);
    setUpList(m_ui->runs, 0);
    m_empty = EmptyState::over(m_ui->runs);

    connect(m_ui->input, &QPlainTextEdit::textChanged, this, &RunPage::showInputState);
    connect(m_ui->start, &QPushButton::clicked, this, &RunPage::start);
    connect(m_ui->preview, &QPushButton::clicked, this, [this, &state] {
        const PreviewRequest request{commandIn(m_ui->input->toPlainText()), state.workspace()};
        (new PreviewDialog(state.host(), request, PreviewDialog::Offer::Apply, this))->open();
    });
    connect(m_ui->stop, &QPushButton::clicked, this, &RunPage::stop);
    connect(m_ui->record, &QPushButton::clicked, this, [this] {
        const WindowRun *own = selectedOwn();
        emit navigate("audit", own ? stringAt(own->report(), "run") : m_shownKey.toString());
    });
    connect(m_ui->runs, &QTreeWidget::itemSelectionChanged, this, &RunPage::showSelection);
    connect(&state.approvals(), &ApprovalQueue::changed, this, &RunPage::showRuns);
    connect(&m_outputTick, &QTimer::timeout, this, &RunPage::pullOutput);
    connect(&m_listTick, &QTimer::timeout, this, &RunPage::loadOthers);
    m_listTick.start(1000);
}

RunPage::~RunPage() = default;

void RunPage::retranslate()
{
    m_ui->retranslateUi(this);
    m_processes->retranslate();
    m_ui->views->setTabText(1, tr("Processes and ports"));
    m_empty->setContent({}, tr("Nothing is running"), tr("Your commands and those of agents appear here."));
}

void RunPage::refresh()
{
    showInputState();
    showRuns();
    loadOthers();
    m_outputTick.start(100);
}

void RunPage::reveal(const QString &subject)
{
    m_ui->input->setPlainText(subject);
    m_ui->input->moveCursor(QTextCursor::End);
    m_ui->input->setFocus();
}

bool RunPage::save()
{
    PresetDialog(state(), this).exec();
    return true;
}

bool RunPage::confirmClosing()
{
    const auto running = std::ranges::count_if(m_own, [](const auto &entry) { return entry.second->isRunning(); });
    if (running == 0)
        return true;
    QMessageBox question(QMessageBox::Warning, tr("Commands are running"),
                         tr("Closing stops %n command(s) that you started here. Those of agents carry on.", nullptr,
                            static_cast<int>(running)),
                         QMessageBox::Cancel, window());
    const QPushButton *stopThem = question.addButton(tr("Stop and close"), QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    if (question.clickedButton() != stopThem)
        return false;
    for (const auto &entry : m_own)
        entry.second->stop();
    return true;
}

bool RunPage::eventFilter(QObject *, QEvent *event)
{
    return event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent *>(event));
}

bool RunPage::handleKey(const QKeyEvent &key)
{
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        if (key.modifiers().testFlag(Qt::ShiftModifier))
            m_ui->input->insertPlainText("\n");
        else if (m_ui->start->isEnabled())
            start();
        return true;
    }
    // The arrows go through the history only while that loses nothing that was typed.
    const bool isUntouched = m_ui->input->toPlainText() == m_history.value(m_recalled);
    if (!isUntouched || (key.key() != Qt::Key_Up && key.key() != Qt::Key_Down))
        return false;
    recall(key.key() == Qt::Key_Up ? -1 : 1);
    return true;
}

void RunPage::recall(int step)
{
    m_recalled = std::clamp<qsizetype>(m_recalled + step, 0, m_history.size());
    reveal(m_history.value(m_recalled));
}

void RunPage::showInputState()
{
    const QString typed = m_ui->input->toPlainText();
    const bool hasWorkspace = !state().workspace().isEmpty();
    m_ui->start->setEnabled(hasWorkspace && !commandIn(typed).isEmpty());
    m_ui->preview->setEnabled(m_ui->start->isEnabled());
    m_ui->start->setText(isDirect(typed) ? tr("Run on the host") : tr("Run"));
    setRole(m_ui->start, isDirect(typed) ? "danger" : "primary");

    const Context *context = state().context();
    if (!context || isDirect(typed)) {
        m_ui->preset->setState({}, {});
    } else {
        const Preset *preset = presetOf(context->settings);
        m_ui->preset->setState(context->settings.sandbox.enabled ? Tone::Good : Tone::Danger,
                               tr("Preset: %1").arg(preset ? preset->title.text() : tr("Custom")));
    }
    if (!hasWorkspace) {
        m_ui->notice->showMessage(Tone::Info, tr("A command runs in a workspace."));
        m_ui->notice->addButton(tr("Choose a workspace…"), [this] { emit state().workspaceWanted(); });
    } else if (isDirect(typed)) {
        m_ui->notice->showMessage(Tone::Danger, tr("Danger: this runs directly on the host, with no review and no "
                                                   "sandbox. It is recorded in the audit log."));
    } else {
        m_ui->notice->clear();
    }
}

void RunPage::start()
{
    const QString typed = m_ui->input->toPlainText();
    auto run = WindowRun::start(state().host(), state().workspace(), commandIn(typed),
                                isDirect(typed) ? WindowRun::Way::Direct : WindowRun::Way::UnderPolicy,
                                m_ui->output->gridSize());
    if (!run)
        return m_ui->notice->showError(run.error());
    connect(run->get(), &WindowRun::ended, this, [this, ended = run->get()] {
        if (focusWidget() == m_ui->output && selectedOwn() == ended)
            m_ui->input->setFocus();
        showRuns();
    });
    m_own[++m_lastNumber] = std::move(*run);
    const auto ended = std::ranges::find_if(m_own, [](const auto &entry) { return !entry.second->isRunning(); });
    if (m_own.size() > ownRunsKept && ended != m_own.end())
        m_own.erase(ended);

    m_history.removeAll(typed);
    m_history << typed;
    m_recalled = m_history.size();
    m_ui->input->clear();
    m_ui->views->setCurrentIndex(0);
    showRuns();
    m_ui->runs->setCurrentItem(m_ui->runs->topLevelItem(0));
    m_ui->output->setFocus();
}

void RunPage::stop()
{
    if (WindowRun *own = selectedOwn())
        own->stop();
    else if (const Result<> asked = requestStop(state().host(), m_shownKey.toString()); !asked)
        m_ui->notice->showError(asked.error());
}

void RunPage::loadOthers()
{
    if (!isVisible() || m_listing.isBusy())
        return;
    m_listing.start([host = state().host()] { return listRuns(host, RunSelection::WithEnded); },
                    [this](QList<RunInfo> runs) {
                        for (const auto &entry : m_own) {
                            runs.removeIf(
                                [&](const RunInfo &run) { return run.supervisor == entry.second->processId(); });
                        }
                        m_others = std::move(runs);
                        showRuns();
                    });
}

void RunPage::showRuns()
{
    std::multimap<QDateTime, QVariant, std::greater<>> newestFirst;
    for (auto entry = m_own.rbegin(); entry != m_own.rend(); ++entry)
        newestFirst.emplace(entry->second->started(), entry->first);
    for (const RunInfo &run : std::as_const(m_others))
        newestFirst.emplace(run.started, run.id);
    QList<QVariant> keys;
    for (const auto &entry : newestFirst)
        keys << entry.second;

    const QList<QTreeWidgetItem *> rows = matchRows(m_ui->runs, keys);
    for (const auto &[number, run] : m_own)
        showOwn(rows[keys.indexOf(number)], *run);
    for (const RunInfo &run : std::as_const(m_others))
        showOther(rows[keys.indexOf(run.id)], run);
    showSelection();
}

void RunPage::showOwn(QTreeWidgetItem *row, const WindowRun &run) const
{
    const bool waits = std::ranges::any_of(state().approvals().waiting(), [&](const WaitingRequest &waiting) {
        return waiting.request.agent == windowAgentName && waiting.request.command == run.command();
    });
    const QString progress = !run.isRunning() ? RecordText::ending(run.report())
                             : waits          ? tr("Waiting for approval")
                                              : tr("Running");
    QString place = tr("Under the policy");
    if (run.way() == WindowRun::Way::Direct)
        place = tr("Directly on the host");
    else if (ExitRecord::read(run.report()).outcome == OutcomeKind::Refused)
        place.clear();
    else if (run.report().contains("sandboxed"))
        place = boolAt(run.report(), "sandboxed") ? tr("In the sandbox") : tr("On the host");
    fillRunRow(row, {run.command(), progress, place, tr("You"), shortTime(run.started())}, run.report());
    row->setIcon(stateColumn + 1, run.way() == WindowRun::Way::Direct ? themedIcon("warning", Tone::Danger) : QIcon());
}

void RunPage::showSelection()
{
    if (const QVariant key = selectedKey(m_ui->runs); std::exchange(m_shownKey, key) != key) {
        m_shownBytes = 0;
        m_storedOutput.reset();
        m_ui->output->setTerminal(selectedOwn() ? &selectedOwn()->terminal() : nullptr);
    }
    const WindowRun *own = selectedOwn();
    const RunInfo *other = selectedOther();
    m_ui->stop->setEnabled(own ? own->isRunning() : other && other->isRunning);
    m_ui->keys->setVisible(own && own->isRunning());
    m_ui->record->setEnabled(own ? own->report().contains("run") : other != nullptr);
    if (other && !other->background)
        m_ui->output->setPlaceholderText(tr("The output goes to the agent or terminal that started this command."));
    else
        m_ui->output->setPlaceholderText(own || other ? tr("No output.") : tr("Select a command to see its output."));
    pullOutput();
}

void RunPage::pullOutput()
{
    if (!isVisible())
        return m_outputTick.stop();
    const RunInfo *other = selectedOther();
    if (!other || !other->background || (m_storedOutput && m_storedOutput->isBehind()))
        return;
    const Result<RunOutput> output = readRunOutput(state().host(), other->id, m_shownBytes);
    if (!output)
        return m_ui->output->setPlaceholderText(output.error().text());
    if (!m_storedOutput) {
        m_storedOutput = std::make_unique<Terminal>(Terminal::Source::Pipe, m_ui->output->gridSize());
        m_ui->output->setTerminal(m_storedOutput.get());
    }
    if (output->skipped > 0)
        m_storedOutput->addOutput('\n' + tr("[Earlier output is not shown.]").toUtf8() + '\n');
    m_storedOutput->addOutput(output->bytes);
    m_shownBytes = output->end;
}

WindowRun *RunPage::selectedOwn() const
{
    const auto found = m_shownKey.typeId() == QMetaType::Int ? m_own.find(m_shownKey.toInt()) : m_own.end();
    return found == m_own.end() ? nullptr : found->second.get();
}

const RunInfo *RunPage::selectedOther() const
{
    const auto found = std::ranges::find(m_others, m_shownKey.toString(), &RunInfo::id);
    return found == m_others.end() ? nullptr : &*found;
}

} // namespace cordon::center
