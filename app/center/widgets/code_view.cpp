#include "app/center/widgets/code_view.h"

#include "core/base/text.h"

#include <QAbstractTextDocumentLayout>
#include <QCoreApplication>
#include <QLoggingCategory>
#include <QSyntaxHighlighter>

#ifdef CORDON_HAS_HIGHLIGHTER
#include <KSyntaxHighlighting/Definition>
#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/SyntaxHighlighter>
#include <KSyntaxHighlighting/Theme>
#endif

namespace cordon::center {
namespace {

#ifdef CORDON_HAS_HIGHLIGHTER
// Past this, colouring would stall the window.
constexpr qsizetype longestHighlightedText = 100'000;
constexpr float dimmestOnDark = 0.65F;

KSyntaxHighlighting::Repository &syntaxRepository()
{
    static auto *const repository = [] {
        // It would name each language that a definition can embed and that is not installed.
        QLoggingCategory::setFilterRules("kf.syntaxhighlighting.warning=false");
        auto *created = new KSyntaxHighlighting::Repository;
#ifdef CORDON_HIGHLIGHTER_DATA
        created->addCustomSearchPath(QCoreApplication::applicationDirPath() + CORDON_HIGHLIGHTER_DATA);
#endif
        return created;
    }();
    return *repository;
}

class BoundedHighlighter : public KSyntaxHighlighting::SyntaxHighlighter {
public:
    using SyntaxHighlighter::SyntaxHighlighter;

    void followPalette()
    {
        // The default dark theme is too dim to read under a mark.
        setTheme(syntaxRepository().theme(isDarkTheme() ? "GitHub Dark" : "GitHub Light"));
    }

protected:
    void highlightBlock(const QString &text) override
    {
        if (document()->characterCount() <= longestHighlightedText)
            SyntaxHighlighter::highlightBlock(text);
    }

    // Themes fade comments and Markdown's code, which is just where an instruction would hide from a reviewer.
    void applyFormat(int offset, int length, const KSyntaxHighlighting::Format &style) override
    {
        SyntaxHighlighter::applyFormat(offset, length, style);
        QTextCharFormat applied = format(offset);
        const QColor colour = applied.foreground().color();
        if (!isDarkTheme() || !applied.hasProperty(QTextFormat::ForegroundBrush) ||
            colour.lightnessF() >= dimmestOnDark)
            return;
        applied.setForeground(QColor::fromHslF(colour.hslHueF(), colour.hslSaturationF(), dimmestOnDark));
        setFormat(offset, length, applied);
    }
};
#endif

} // namespace

CodeView::CodeView(QWidget *parent) : QPlainTextEdit(parent)
{
    setFont(codeFont());
    setReadOnly(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setTabChangesFocus(true);
    setTabStopDistance(4 * fontMetrics().horizontalAdvance(u' '));
    document()->setDocumentMargin(6);
    document()->setModified(false);
}

void CodeView::setLanguage([[maybe_unused]] const QString &name)
{
#ifdef CORDON_HAS_HIGHLIGHTER
    if (!m_highlighter)
        m_highlighter = new BoundedHighlighter(document());
    auto *highlighter = static_cast<BoundedHighlighter *>(m_highlighter);
    highlighter->followPalette();
    // Colouring is not an edit, though the document reports it as one.
    const QSignalBlocker quiet(this);
    highlighter->setDefinition(syntaxRepository().definitionForName(name));
    highlighter->rehighlight();
#endif
}

void CodeView::setLanguageOfFile([[maybe_unused]] const QString &fileName)
{
#ifdef CORDON_HAS_HIGHLIGHTER
    setLanguage(syntaxRepository().definitionForFileName(fileName).name());
#endif
}

void CodeView::showText(const QString &text)
{
    m_shownText = text;
    setMarks({});
    setPlainText(visible(text, Layout::KeepLines));
}

void CodeView::setMarks(const QList<Mark> &marks)
{
    m_marks = marks;
    if (isReadOnly() && !m_shownText.isEmpty()) {
        // Escapes are longer than the characters that they stand for.
        const auto shownLength = [this](qsizetype from, qsizetype length) {
            return visible(QStringView(m_shownText).mid(from, length), Layout::KeepLines).size();
        };
        std::ranges::sort(m_marks, {}, &Mark::start);
        qsizetype given = 0;
        qsizetype shown = 0;
        for (Mark &mark : m_marks) {
            shown += shownLength(given, mark.start - given);
            given = mark.start;
            mark = {shown, shownLength(given, mark.length), mark.tone};
        }
    }
    applyColors();
}

void CodeView::fitToText(int fewestLines, int mostLines)
{
    const auto fit = [=, this] {
        setFixedHeight(heightOfLines(std::clamp(qRound(document()->size().height()), fewestLines, mostLines)));
    };
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this, fit);
    fit();
}

int CodeView::heightOfLines(int lines) const
{
    const qreal lineHeight = std::ceil(QFontMetricsF(font()).lineSpacing());
    return qRound(lines * lineHeight + 2 * document()->documentMargin()) + 2 * frameWidth() + 2;
}

void CodeView::changeEvent(QEvent *event)
{
    QPlainTextEdit::changeEvent(event);
    if (event->type() != QEvent::PaletteChange)
        return;
    applyColors();
#ifdef CORDON_HAS_HIGHLIGHTER
    if (m_highlighter)
        setLanguage(static_cast<BoundedHighlighter *>(m_highlighter)->definition().name());
#endif
}

void CodeView::applyColors()
{
    const auto position = [this](qsizetype wanted) {
        return static_cast<int>(std::clamp<qsizetype>(wanted, 0, document()->characterCount() - 1));
    };
    QList<QTextEdit::ExtraSelection> selections;
    for (const Mark &mark : std::as_const(m_marks)) {
        QTextEdit::ExtraSelection selection{QTextCursor(document()), {}};
        selection.cursor.setPosition(position(mark.start));
        selection.cursor.setPosition(position(mark.start + mark.length), QTextCursor::KeepAnchor);
        QColor tint = toneColor(mark.tone);
        tint.setAlphaF(0.2F);
        selection.format.setBackground(tint);
        selections << selection;
    }
    setExtraSelections(selections);
}

} // namespace cordon::center
