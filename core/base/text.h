#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace cordon {

enum class Layout {
    OneLine,   ///< Line breaks and tabs are shown as escapes too.
    KeepLines, ///< For multi-line views.
};

/// Replaces control, direction and other invisible characters with escapes such as \x1b and \u202e, so that what a
/// person reads is what is there.
[[nodiscard]] QString visible(QStringView text, Layout layout = Layout::OneLine);

/// One word for a POSIX shell. A single quote becomes '"'"', the only form that Codex's rules recognise.
[[nodiscard]] QByteArray shellQuote(const QByteArray &word);
[[nodiscard]] QString shellQuote(const QString &word);
[[nodiscard]] QByteArray shellJoin(const QByteArrayList &words);

/// The lines of the built-in file resources/data/NAME, without blank lines and # comments.
[[nodiscard]] QStringList builtInList(const QString &name);
/// The whole of resources/data/NAME.
[[nodiscard]] QByteArray builtInData(const QString &name);

} // namespace cordon
