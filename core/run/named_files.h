#pragma once

#include "core/guard/review.h"

namespace cordon {

/// A word of a command that may be a path.
struct NamedFile {
    QString path;        ///< Absolute, with its links unresolved. It need not exist.
    qsizetype start = 0; ///< Of its command, in the whole text.
    qsizetype length = 0;
    bool isRedirect = false;
    bool mayBeWritten = true; ///< False for the input of a redirect, or of a program that is known only to read.
};

struct NamedFiles {
    QList<NamedFile> files;
    Message problem; ///< Why some may be missing.
};

/// The arguments, options' values, assigned values and redirects of a command and of the scripts that it hands on.
/// Globs are expanded, and a relative path counts in each folder that the text changes to.
[[nodiscard]] NamedFiles namedFilesOf(const ReviewRequest &request);

} // namespace cordon
