#include "app/center/editing/json_view.h"

#include "app/center/diff/json_highlighter.h"
#include "app/center/editing/offer.h"
#include "app/center/editing/settings_session.h"
#include "app/center/editing/wording.h"
#include "ui_json_view.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace cordon::center {

JsonView::JsonView(SettingsSession &session, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::JsonView>()), m_session(session)
{
    m_ui->setupUi(this);
    m_ui->json->showLineNumbers();
    new JsonHighlighter(m_ui->json);
    connect(m_ui->json, &QPlainTextEdit::textChanged, this, &JsonView::takeText);
    connect(&session, &SettingsSession::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

JsonView::~JsonView() = default;

void JsonView::goToError()
{
    if (const Result<SettingsFile> &content = m_session.draft().content(); !content)
        m_ui->json->goToLine(content.error().line, content.error().column);
    m_ui->json->setFocus();
}

void JsonView::showEvent(QShowEvent *)
{
    refresh();
}

void JsonView::takeText()
{
    // toPlainText() would turn no-break spaces into plain ones.
    const QString text = m_ui->json->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    if (std::exchange(m_text, text) != text && !m_isFilling)
        m_session.setText(text);
}

void JsonView::refresh()
{
    const SettingsDraft &draft = m_session.draft();
    m_ui->retranslateUi(this);
    m_ui->json->setPlaceholderText(tr("This file is empty or does not exist yet. Saving creates it."));
    m_ui->json->setReadOnly(!draft.isReadable());
    if (draft.text() != m_text) {
        const QScopedValueRollback filling(m_isFilling, true);
        const int scrolled = m_ui->json->verticalScrollBar()->value();
        m_ui->json->setPlainText(draft.text());
        m_ui->json->verticalScrollBar()->setValue(scrolled);
    }
    m_ui->json->setErrorLine(draft.content() ? 0 : draft.content().error().line);
    if (draft.content()) {
        m_ui->jsonProblem->showMessage(Tone::Warning,
                                       warningLines(m_session.view().ownWarnings(), m_session.state()).join(u'\n'));
        return;
    }
    Error error = draft.content().error();
    error.file = shortPath(error.file, m_session.state());
    const QList<Offer> offers{{tr("Go to the line"), [this] { goToError(); }}};
    showWithOffers(*m_ui->jsonProblem, Tone::Danger, error.text(), error.line > 0 ? offers : QList<Offer>());
}

} // namespace cordon::center
