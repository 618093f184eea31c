#pragma once

#include <QStringList>

namespace cordon {

/// Names the language of Cordon's own messages, without changing the locale of the commands that it runs.
inline constexpr const char *languageVariable = "CORDON_LANG";

struct Language {
    QString code;
    QString ownName; ///< As its speakers call it.
};

/// English first.
[[nodiscard]] const QList<Language> &languages();
[[nodiscard]] bool isLanguage(const QString &code);

/// That of CORDON_LANG, else the first of the system's that Cordon speaks, else English.
[[nodiscard]] QString systemLanguage();
/// Translates Cordon's messages from now on, replacing an earlier choice.
void installMessages(const QString &code);
/// As installMessages(), and also Qt's standard buttons, dates and numbers. An empty code is the system's language.
void installLanguage(const QString &code);
[[nodiscard]] QString installedLanguage();

} // namespace cordon
