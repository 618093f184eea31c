#include "app/center/toolchains/toolchains_page.h"

#include "app/center/app_state.h"
#include "app/center/editing/list_control.h"
#include "app/center/editing/settings_form.h"
#include "app/center/editing/wording.h"
#include "app/center/sandbox/home_view.h"
#include "app/center/widgets/cells.h"
#include "app/center/widgets/empty_state.h"
#include "core/base/text.h"
#include "ui_found_view.h"
#include "ui_path_view.h"

namespace cordon::center {
namespace {

QTreeWidgetItem *addTableRow(QTreeWidget *table, const QStringList &cells)
{
    auto *item = new QTreeWidgetItem(table, cells);
    for (int column = 0; column < cells.size(); ++column) {
        if (!cells[column].isEmpty())
            item->setToolTip(column, plainToolTip(cells[column]));
    }
    return item;
}

} // namespace

ToolchainsPage::ToolchainsPage(AppState &state)
    : SettingsPage(state), m_found(std::make_unique<Ui::FoundView>()), m_path(std::make_unique<Ui::PathView>())
{
    auto *found = new QWidget(this);
    m_found->setupUi(found);
    addTab(found, msg("ToolchainsPage", "Found"));
    SettingsForm *form = addForm(msg("ToolchainsPage", "Settings"));
    m_dropped = new MessageBar(form);
    form->addWidget(m_dropped);
    form->addKeys([](const SettingKey &key) { return sectionOf(key) == u"sandbox.toolchains"; });
    auto *path = new QWidget(this);
    m_path->setupUi(path);
    addTab(path, Message::verbatim("PATH"));
    addTab(new HomeView(session(), this), Message::verbatim("HOME"));
    finishLayout();

    QHeaderView *header = m_found->toolchains->header();
    header->setStretchLastSection(false);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const int pathColumn : {2, 3})
        header->setSectionResizeMode(pathColumn, QHeaderView::Stretch);
    setUpList(m_path->hostPath, 0);
    m_path->hostPath->setUniformRowHeights(false);
    m_emptyStates = {EmptyState::over(m_found->toolchains), EmptyState::over(m_path->hostPath)};
    connect(&session(), &SettingsSession::changed, this, &ToolchainsPage::survey);
}

ToolchainsPage::~ToolchainsPage() = default;

void ToolchainsPage::retranslate()
{
    SettingsPage::retranslate();
    m_found->retranslateUi(m_found->column->parentWidget());
    m_path->retranslateUi(m_path->column->parentWidget());
    for (EmptyState *empty : std::as_const(m_emptyStates))
        empty->setContent("search", tr("Looking for toolchains…"));
}

void ToolchainsPage::survey()
{
    m_surveying.cancel();
    const Result<Context> context = session().context();
    if (!context)
        return showSurvey(context.error());
    if (context->workspace.isEmpty())
        return showSurvey(Error{msg("ToolchainsPage", "Choose a workspace first: what is readable depends on it.")});
    m_surveying.start([context = *context] { return surveyAgentsToolchains(context); },
                      [this](const Result<ToolchainSurvey> &survey) { showSurvey(survey); });
}

void ToolchainsPage::showSurvey(const Result<ToolchainSurvey> &survey)
{
    for (QTreeWidget *table : {m_found->toolchains, m_path->hostPath})
        table->clear();
    if (!survey) {
        for (EmptyState *empty : std::as_const(m_emptyStates))
            empty->setContent("toolchains", tr("Toolchains cannot be listed"), survey.error().text());
        return;
    }
    showToolchains(survey->toolchains);
    showPath(*survey);
    markExtraPaths(survey->extraPaths);
}

void ToolchainsPage::showToolchains(QList<Toolchain> toolchains)
{
    const auto joined = [this](QStringList paths) {
        for (QString &path : paths)
            path = shortPath(path, state());
        return paths.join(", ");
    };
    const bool isOff = session().view().merged().settings.sandbox.toolchains.mode == ToolchainMode::Off;
    std::ranges::stable_sort(toolchains, std::greater(), &Toolchain::available);
    for (const Toolchain &toolchain : std::as_const(toolchains)) {
        const QString absent = isOff ? tr("Discovery is off") : tr("Not found");
        const QString present = toolchain.enabled ? tr("Found, enabled") : tr("Found, not enabled");
        const QString root =
            toolchain.available && toolchain.roots.isEmpty() ? tr("System folders") : joined(toolchain.roots);
        QTreeWidgetItem *item =
            addTableRow(m_found->toolchains, {toolchain.name, toolchain.available ? present : absent,
                                              joined(toolchain.executables.mid(0, 1)), root, toolchain.manager});
        item->setToolTip(2, plainToolTip(toolchain.executables.join(", ")));
        if (toolchain.available)
            item->setIcon(1, toneIcon(toolchain.enabled ? Tone::Good : Tone::Warning));
        else
            item->setDisabled(true);
    }
}

void ToolchainsPage::showPath(const ToolchainSurvey &survey)
{
    const std::optional<LastPath> &last = survey.last;
    m_path->whose->showMessage(
        Tone::Info, last ? tr("This is the PATH of the last command that %1 ran in this workspace, at %2.")
                               .arg(agentTitle(last->agent), shortTime(last->time))
                         : tr("No agent has run a command in this workspace yet, so this is the window's own PATH. An "
                              "agent may have another."));
    m_path->hostPath->setColumnHidden(1, !last);

    QStringList toKeep = survey.path.kept;
    QStringList got = last ? last->got.split(u':') : QStringList();
    QStringList lost;
    for (const QString &entry : survey.offered) {
        const auto dropped = std::ranges::find(survey.path.dropped, entry, &DroppedPathEntry::entry);
        const bool isKept = toKeep.removeOne(entry) || dropped == survey.path.dropped.end();
        const bool wasKept = got.removeOne(entry);
        QTreeWidgetItem *item = addTableRow(
            m_path->hostPath, {visible(entry) + (isKept ? QString() : u'\n' + dropped->reason.text()),
                               wasKept ? tr("Got it") : tr("Dropped"), isKept ? tr("Gets it") : tr("Dropped")});
        item->setIcon(1, toneIcon(wasKept ? Tone::Good : Tone::Warning));
        item->setIcon(2, toneIcon(isKept ? Tone::Good : Tone::Warning));
        if (!isKept && dropped->isLeftOutBySettings)
            lost << shortPath(entry, state());
    }
    m_dropped->showMessage(
        Tone::Warning,
        lost.isEmpty() ? QString() : tr("These settings take folders off PATH: %1").arg(excerpt(lost.join(", "))));
}

void ToolchainsPage::markExtraPaths(const QList<ExtraPath> &paths)
{
    QHash<QString, QString> remarks;
    for (const ExtraPath &path : paths) {
        if (path.state != ExtraPath::State::Available) {
            remarks[path.entry.text] = path.state == ExtraPath::State::Missing ? tr("Unavailable: it does not exist")
                                                                               : tr("Unavailable: it is unreadable");
        }
    }
    findChild<QWidget *>("sandbox.toolchains.extra_paths")->findChild<ListControl *>()->setRemarks(remarks);
}

} // namespace cordon::center
