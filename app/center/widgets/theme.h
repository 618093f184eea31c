#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

class QWidget;

namespace cordon::center {

enum class Theme { System, Light, Dark };

/// What a colour means. It is never the only signal: words or an icon say the same.
enum class Tone { Neutral, Info, Good, Warning, Danger };

/// Installs the style and the palette. Widgets that keep a colour renew it on QEvent::PaletteChange.
void applyTheme(Theme theme);
[[nodiscard]] bool isDarkTheme();

/// For text and icons.
[[nodiscard]] QColor toneColor(Tone tone);
/// A faint shade of toneColor(), on which ordinary text is readable.
[[nodiscard]] QColor toneBackground(Tone tone);
/// The red behind white text, in both themes.
[[nodiscard]] QColor dangerFill();
[[nodiscard]] QColor borderColor();
[[nodiscard]] QFont codeFont();

/// resources/icons/NAME.svg in the colour of `tone`, or of text for Neutral. It follows the theme.
[[nodiscard]] QIcon themedIcon(const QString &name, Tone tone = Tone::Neutral);
/// The first letters of an agent's title on a disc, in the colour of `tone`.
[[nodiscard]] QIcon agentIcon(const QString &title, Tone tone = Tone::Info);
/// A tick, a warning sign and so on.
[[nodiscard]] QIcon toneIcon(Tone tone);

/// Gives a widget one of the style's looks. In a form, set the dynamic property `role` instead.
///
/// | QLabel      | "title", "question", "heading", "muted", "code" |
/// | QPushButton | "primary", "danger"                 |
/// | QFrame      | "card", with the shape StyledPanel  |
///
/// The style also turns every label's AutoText into PlainText, so that nobody's text is taken for markup.
void setRole(QWidget *widget, const char *role);

/// The largest that a window can be, with its frame and title bar on its screen.
[[nodiscard]] QSize roomOnScreen(const QWidget *window);

/// For setToolTip() and Qt::ToolTipRole, which would interpret markup. Control characters are made visible.
[[nodiscard]] QString plainToolTip(const QString &text);

} // namespace cordon::center
