#include "app/center/diff/json_highlighter.h"

#include "app/center/widgets/theme.h"

#include <QPlainTextEdit>
#include <QRegularExpression>

namespace cordon::center {

JsonHighlighter::JsonHighlighter(QPlainTextEdit *view) : QSyntaxHighlighter(view->document())
{
    view->installEventFilter(this);
    rehighlight();
}

void JsonHighlighter::highlightBlock(const QString &text)
{
    constexpr int longestColoredLine = 20'000;
    constexpr int insideComment = 1;
    static const QRegularExpression token(R"((?<comment>//.*|/\*.*?\*/|(?<open>/\*.*)))"
                                          R"(|(?<string>"(?:[^"\\]|\\.)*+"?)(?<colon>\s*:)?|[-+.\w]+)");
    const bool continues = previousBlockState() == insideComment;
    const QString line = (continues ? "/*" : "") + text.left(longestColoredLine);
    const int shift = continues ? 2 : 0;
    setCurrentBlockState(0);
    for (const QRegularExpressionMatch &match : token.globalMatch(line)) {
        Tone tone = Tone::Warning;
        if (match.hasCaptured(u"comment"))
            tone = Tone::Neutral;
        else if (match.hasCaptured(u"string"))
            tone = match.hasCaptured(u"colon") ? Tone::Info : Tone::Good;
        if (match.hasCaptured(u"open"))
            setCurrentBlockState(insideComment);
        const int start = std::max(static_cast<int>(match.capturedStart()) - shift, 0);
        setFormat(start, static_cast<int>(match.capturedEnd()) - shift - start, toneColor(tone));
    }
}

bool JsonHighlighter::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        rehighlight();
    return false;
}

} // namespace cordon::center
