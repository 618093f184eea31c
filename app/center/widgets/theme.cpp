#include "app/center/widgets/theme.h"

#include "app/center/widgets/flat_style.h"
#include "core/base/text.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QIconEngine>
#include <QPainter>
#include <QScreen>
#include <QSvgRenderer>
#include <QToolTip>
#include <QWidget>

namespace cordon::center {
namespace {

QColor byTheme(bool dark, QRgb onLight, QRgb onDark)
{
    return {dark ? onDark : onLight};
}

QColor blend(const QColor &under, const QColor &over, float share)
{
    const auto mix = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(mix(under.redF(), over.redF()), mix(under.greenF(), over.greenF()),
                            mix(under.blueF(), over.blueF()));
}

QPalette makePalette(bool dark)
{
    const QColor window = byTheme(dark, 0xf5f6f8, 0x1e2126);
    const QColor text = byTheme(dark, 0x1c2128, 0xe4e7eb);
    QPalette palette(byTheme(dark, 0xffffff, 0x323740), window);
    palette.setColor(QPalette::Base, byTheme(dark, 0xffffff, 0x272b32));
    palette.setColor(QPalette::AlternateBase, byTheme(dark, 0xf7f8fa, 0x2c3038));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Button));
    palette.setColor(QPalette::PlaceholderText, byTheme(dark, 0x5d6672, 0xa0a8b4));
    palette.setColor(QPalette::Highlight, byTheme(dark, 0x2563c9, 0x3570d4));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, byTheme(dark, 0x1d5bbf, 0x80b1ff));
    palette.setColor(QPalette::Mid, byTheme(dark, 0xd3d8df, 0x434a55));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(window, text, 0.45F));
    }
    palette.setColor(QPalette::Disabled, QPalette::Base, window);
    palette.setColor(QPalette::Disabled, QPalette::Button, window);
    return palette;
}

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QByteArray svg, Tone tone) : m_svg(std::move(svg)), m_tone(tone) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State) override
    {
        const QPalette palette = QApplication::palette();
        QColor color = m_tone == Tone::Neutral ? palette.color(QPalette::Text) : toneColor(m_tone);
        if (mode == QIcon::Disabled)
            color = palette.color(QPalette::Disabled, QPalette::Text);
        else if (mode == QIcon::Selected)
            color = palette.color(QPalette::HighlightedText);
        QRect square(QPoint(), QSize(1, 1).scaled(rect.size(), Qt::KeepAspectRatio));
        square.moveCenter(rect.center());
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", color.name().toLatin1())).render(painter, square);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    [[nodiscard]] QIconEngine *clone() const override { return new TintedIcon(m_svg, m_tone); }

private:
    QByteArray m_svg;
    Tone m_tone;
};

} // namespace

void applyTheme(Theme theme)
{
    // Read before the first palette of ours hides the desktop's.
    static const bool desktopIsDark = [] {
        const bool dark = isDarkTheme();
        QApplication::setStyle(new FlatStyle);
        return dark;
    }();
    const QPalette palette = makePalette(theme == Theme::System ? desktopIsDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

bool isDarkTheme()
{
    return QApplication::palette().color(QPalette::Window).lightness() < 128;
}

QColor toneColor(Tone tone)
{
    switch (tone) {
    case Tone::Info:
        return QApplication::palette().color(QPalette::Link);
    case Tone::Good:
        return byTheme(isDarkTheme(), 0x17753a, 0x62cf87);
    case Tone::Warning:
        return byTheme(isDarkTheme(), 0x9c5700, 0xf0b253);
    case Tone::Danger:
        return byTheme(isDarkTheme(), 0xc02626, 0xff8a84);
    case Tone::Neutral:
        break;
    }
    return QApplication::palette().color(QPalette::PlaceholderText);
}

QColor toneBackground(Tone tone)
{
    return blend(QApplication::palette().color(QPalette::Base), toneColor(tone), isDarkTheme() ? 0.16F : 0.11F);
}

QColor dangerFill()
{
    return {0xc0, 0x26, 0x26};
}

QColor borderColor()
{
    return QApplication::palette().color(QPalette::Mid);
}

QFont codeFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(QApplication::font().pointSizeF());
    return font;
}

QIcon themedIcon(const QString &name, Tone tone)
{
    QFile file(":/icons/" + name + ".svg");
    return file.open(QIODevice::ReadOnly) ? QIcon(new TintedIcon(file.readAll(), tone)) : QIcon();
}

QIcon agentIcon(const QString &title, Tone tone)
{
    QString letters = title.left(2);
    if (const QString second = title.section(u' ', 1, 1); !second.isEmpty() && second != u"CLI")
        letters = title.left(1) + second.left(1);
    if (letters.isEmpty())
        return themedIcon("agent", tone);
    const QString svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'>"
                        "<circle cx='12' cy='12' r='11' fill='none' stroke='currentColor' stroke-width='1.6'/>"
                        "<text x='12' y='15.6' text-anchor='middle' font-family='sans-serif' font-size='10' "
                        "font-weight='bold' fill='currentColor'>%1</text></svg>";
    return QIcon(new TintedIcon(svg.arg(letters.toHtmlEscaped()).toUtf8(), tone));
}

QIcon toneIcon(Tone tone)
{
    static constexpr std::array names{"info", "info", "good", "warning", "danger"};
    return themedIcon(names.at(static_cast<size_t>(tone)), tone);
}

void setRole(QWidget *widget, const char *role)
{
    widget->setProperty("role", QString::fromLatin1(role));
    widget->style()->polish(widget);
    widget->update();
}

QSize roomOnScreen(const QWidget *window)
{
    // The frame's size is known only once the window shows.
    constexpr QSize frame(8, 40);
    return window->screen()->availableSize() - frame;
}

QString plainToolTip(const QString &text)
{
    if (text.isEmpty())
        return {};
    return "<p style='white-space:pre-wrap'>" + visible(text, Layout::KeepLines).toHtmlEscaped() + "</p>";
}

} // namespace cordon::center
