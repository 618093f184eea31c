#include "app/center/overview/overview_page.h"

#include "app/center/app_state.h"
#include "app/center/audit/record_text.h"
#include "app/center/audit/rule_dialog.h"
#include "app/center/doctor/doctor_page.h"
#include "app/center/widgets/cells.h"
#include "core/base/json.h"
#include "core/settings/keys.h"
#include "core/settings/presets.h"
#include "platform/platform.h"
#include "ui_overview_page.h"

namespace cordon::center {
namespace {

} // namespace

using Direction = ConnectDialog::Direction;

OverviewPage::OverviewPage(AppState &state) : Page(state), m_ui(std::make_unique<Ui::OverviewPage>())
{
    m_ui->setupUi(this);
    connect(m_ui->presetTile, &StatusTile::clicked, this, [this] { emit navigate("presets"); });
    connect(m_ui->sandboxTile, &StatusTile::clicked, this, [this] { emit navigate("doctor"); });
    connect(m_ui->trustTile, &StatusTile::clicked, this, [this] { emit navigate("trust"); });
    connect(m_ui->sessions, &QPushButton::clicked, this, [this] { emit navigate("sessions"); });
    connect(&state, &AppState::examined, this, &OverviewPage::showProtection);
    connect(&m_live, &QTimer::timeout, this, &OverviewPage::loadActivity);
    m_live.start(3000);
}

OverviewPage::~OverviewPage() = default;

void OverviewPage::retranslate()
{
    m_ui->retranslateUi(this);
}

void OverviewPage::refresh()
{
    state().examine();
    showProtection();
    showActivity();
    loadActivity();
}

void OverviewPage::loadActivity()
{
    if (!isVisible() || m_reading.isBusy())
        return;
    m_reading.start(
        [host = state().host(), known = m_activity](const AsyncTask::Cancelled &cancelled) {
            return Activity::load(host, known, [&] { return cancelled.load(); });
        },
        [this](Activity activity) {
            m_activity = std::move(activity);
            showActivity();
        });
}

void OverviewPage::showProtection()
{
    Tone tone = Tone::Neutral;
    // What was true of earlier settings must not be shown in green for new ones.
    if (const std::optional<ProtectionVerdict> verdict = state().verdict(); verdict && !state().isExamining()) {
        tone = toneOf(verdict->level);
        m_ui->headline->setText(verdict->title.text());
        m_ui->explanation->setText(verdict->explanation.text());
    } else {
        m_ui->headline->setText(tr("Checking…"));
        m_ui->explanation->setText(tr("Cordon is trying the sandbox."));
    }
    m_ui->shield->setIcon(tone < Tone::Warning ? themedIcon("overview", tone) : toneIcon(tone), 44);
    m_ui->progress->setVisible(state().isExamining());
    showTiles();
    showFirstSteps();
    showProblems();
    showExceptions();
    showAgents();
}

void OverviewPage::showTiles()
{
    const Context *context = state().context();
    const Preset *preset = context ? presetOf(context->settings) : nullptr;
    if (preset) {
        const Tone tone = preset->isDanger() ? Tone::Danger : preset->isSandboxed ? Tone::Good : Tone::Warning;
        m_ui->presetTile->setState(tone, preset->title.text());
    } else {
        m_ui->presetTile->setState(Tone::Neutral, context ? tr("Custom") : tr("Unknown"));
    }

    if (context && !context->settings.sandbox.enabled)
        m_ui->sandboxTile->setState(Tone::Warning, tr("Switched off"));
    else if (!state().protection())
        m_ui->sandboxTile->setState(Tone::Neutral, tr("Checking…"));
    else if (state().protection()->diagnosis.sandboxWorks)
        m_ui->sandboxTile->setState(Tone::Good, tr("Works, with %1").arg(state().protection()->diagnosis.backend));
    else
        m_ui->sandboxTile->setState(Tone::Danger, tr("Does not work"));

    if (!context || context->workspace.isEmpty())
        return m_ui->trustTile->setState(Tone::Neutral, context ? tr("No workspace") : tr("Unknown"));
    switch (context->trust.state) {
    case TrustState::None:
        return m_ui->trustTile->setState(Tone::Good, tr("Nothing needs it"));
    case TrustState::Untrusted:
        return m_ui->trustTile->setState(Tone::Info, tr("Not trusted"));
    case TrustState::Trusted:
        return m_ui->trustTile->setState(Tone::Good, tr("Trusted"));
    case TrustState::Changed:
        return m_ui->trustTile->setState(Tone::Warning, tr("Changed since approval"));
    }
}

void OverviewPage::showFirstSteps()
{
    QList<CardList::Row> steps;
    if (state().protection() && std::ranges::none_of(state().protection()->agents, &AgentStatus::connected)) {
        const bool works = state().protection()->diagnosis.sandboxWorks;
        QList<CardList::Action> connections;
        for (const AgentStatus &agent : std::as_const(state().protection()->agents)) {
            if (agent.installed && connections.size() < 2)
                connections << change(tr("Connect %1…").arg(agent.agent->title()), *agent.agent, Direction::Connect);
        }
        steps = {{{},
                  works ? Tone::Good : Tone::Danger,
                  tr("1. Check the sandbox"),
                  works ? tr("It starts on this computer.") : tr("It does not start on this computer yet."),
                  {goTo(tr("Open the doctor"), "doctor")}},
                 {"presets",
                  Tone::Info,
                  tr("2. Choose a preset"),
                  tr("It sets where commands run and who decides. The default suits most people."),
                  {goTo(tr("See the presets"), "presets")}},
                 {"agent", Tone::Info, tr("3. Connect an agent"),
                  connections.isEmpty() ? tr("None was found. Install one, or connect it in advance below.")
                                        : tr("You see each change to its settings before it is made."),
                  connections}};
    }
    m_ui->steps->setRows(steps);
    m_ui->stepsTitle->setVisible(!steps.isEmpty());
}

void OverviewPage::showProblems()
{
    QList<CardList::Row> rows;
    const Protection protection = state().protection() ? *state().protection() : Protection();
    for (const Finding &finding : protection.diagnosis.findings) {
        // The exceptions have a list of their own, and the agents' problems follow with a button that repairs them.
        const bool isListedApart = finding.check.name == u"exceptions" ||
                                   (finding.check.name.startsWith("agent") && finding.state == Finding::State::Problem);
        if ((finding.state > Finding::State::Note || finding.cause == u"untrusted") && !isListedApart)
            rows << CardList::Row{{}, toneOf(finding.state), finding.summary.text(), {}, {remedyFor(finding)}};
    }
    for (const AgentStatus &agent : protection.agents) {
        for (const Message &problem : agent.problems) {
            const CardList::Action repair = change(tr("Repair…"), *agent.agent, Direction::Connect);
            rows << CardList::Row{{}, Tone::Danger, agent.agent->title(), problem.text(), {repair}};
        }
        for (const Message &doubt : agent.doubts)
            rows << CardList::Row{{}, Tone::Warning, agent.agent->title(), doubt.text()};
    }
    std::ranges::stable_sort(rows, std::greater(), &CardList::Row::tone);
    m_ui->problems->setRows(rows);
    m_ui->problemsTitle->setVisible(!rows.isEmpty());
}

void OverviewPage::showExceptions()
{
    QList<CardList::Row> rows;
    for (const ProtectionException &exception :
         state().protection() ? state().protection()->exceptions : QList<ProtectionException>()) {
        CardList::Row &row = rows.emplaceBack(CardList::Row{{}, Tone::Warning, excerpt(exception.effect.text())});
        if (exception.canBeClosed())
            row.actions << CardList::Action{tr("Close it"), [this, exception] { closeAgain(exception); }};
        else if (!exception.key.isEmpty())
            row.actions << goTo(tr("Open the setting"), exception.key.startsWith("guard.") ? "commands" : "sandbox",
                                exception.key);
    }
    m_ui->exceptions->setRows(rows);
    m_ui->exceptionsTitle->setVisible(!rows.isEmpty());
}

void OverviewPage::closeAgain(const ProtectionException &exception)
{
    m_closing.start([host = state().host(), exception] { return closeException(host, exception); },
                    [this](const Result<> &closed) {
                        if (closed)
                            m_ui->message->clear();
                        else
                            m_ui->message->showError(closed.error());
                        state().reload();
                    });
}

void OverviewPage::showAgents()
{
    QList<CardList::Row> rows;
    for (const AgentProfile *agent : allAgents()) {
        CardList::Row row{.title = agent->title(), .text = tr("Checking…"), .isAgent = true};
        if (state().protection()) {
            const AgentStatus &status = *std::ranges::find(state().protection()->agents, agent, &AgentStatus::agent);
            row.text = status.summary().text();
            row.tone = status.isActive() ? Tone::Good : status.connected ? Tone::Danger : Tone::Neutral;
            if (status.isActive() && !status.isConfirmed())
                row.tone = Tone::Warning;
            if (!status.connected)
                row.actions << change(tr("Connect…"), *agent, Direction::Connect);
            else if (!status.managed)
                row.actions << change(tr("Disconnect…"), *agent, Direction::Disconnect);
        }
        rows << row;
    }
    m_ui->agents->setRows(rows);
}

void OverviewPage::showActivity()
{
    m_ui->chart->setHours(m_activity.hours);
    QList<CardList::Row> rows;
    for (const RecentBlock &block : std::as_const(m_activity.blocks))
        rows << rowForBlock(block);
    if (m_activity.problem)
        rows << CardList::Row{{}, Tone::Danger, m_activity.problem->text()};
    else if (rows.isEmpty())
        rows << CardList::Row{{}, Tone::Neutral, tr("Nothing was denied or blocked in the last week.")};
    m_ui->blocks->setRows(rows);
}

CardList::Row OverviewPage::rowForBlock(const RecentBlock &block)
{
    const Json &record = *block.record;
    const RecordText text = RecordText::of(record, state().host().home);
    QStringList facts{text.result, text.decidedBy, text.workspace, text.time};
    facts.removeAll(QString());
    CardList::Row row{text.icon, text.tone, excerpt(text.summary, 140), facts.join(" · ")};

    const RuleProposal &proposal = block.proposal;
    const Context *context = state().context();
    const QStringList listed = context ? entryTexts(context->listEntries.value(proposal.allowingKey)) : QStringList();
    const auto isListed = [&](const QString &item) { return listed.contains(item); };
    if (proposal.allowingKey.isEmpty()) {
        if (const QString key = stringAt(memberAt(record, "setting"), "key"); !key.isEmpty())
            row.actions << goTo(tr("Open the setting"), "sandbox", key);
    } else if (std::ranges::all_of(proposal.items, isListed)) {
        row.badge = tr("Now allowed");
        row.tone = Tone::Neutral;
    } else {
        row.actions << CardList::Action{tr("Allow…"), [this, proposal] { RuleDialog(state(), proposal, this).exec(); }};
    }
    row.actions << goTo(tr("Details"), "audit", stringAt(record, "run"));
    return row;
}

CardList::Action OverviewPage::remedyFor(const Finding &finding)
{
    const QString &check = finding.check.name;
    if (check == u"trust")
        return goTo(tr("Review the workspace"), "trust");
    if (check == u"protection")
        return goTo(tr("Choose a preset"), "presets", finding.cause == u"sandbox-off" ? "protected" : "");
    if (check == u"judge")
        return goTo(tr("Set up the judge"), "commands", "guard.judge.model");
    if (check == u"settings" || check == u"workspace")
        return goTo(tr("Open the settings"), "sandbox");
    return goTo(tr("Show the fix"), "doctor");
}

CardList::Action OverviewPage::goTo(const QString &text, const QString &page, const QString &subject)
{
    return {text, [this, page, subject] { emit navigate(page, subject); }};
}

CardList::Action OverviewPage::change(const QString &text, const AgentProfile &agent,
                                      ConnectDialog::Direction direction)
{
    return {text, [this, &agent, direction] {
                ConnectDialog(state().host(), agent, direction, this).exec();
                state().reload();
            }};
}

} // namespace cordon::center
