#pragma once

#include <QList>
#include <QString>

namespace cordon {

/// Where a secret is written in a shell text.
struct SecretSpan {
    qsizetype start = 0;
    qsizetype end = 0;
    QString value;  ///< Without the shell's quoting.
    QString quotes; ///< The quotation marks inside the span whose partners lie outside it.
};

/// Parses the text, and finds the words, or parts of words, that their place in a command makes a secret. Scripts
/// inside a word, as after `sh -c`, are searched too. No span holds anything that the shell would run. The spans are in
/// order, and do not overlap.
[[nodiscard]] QList<SecretSpan> secretWordsIn(const QString &text);

} // namespace cordon
