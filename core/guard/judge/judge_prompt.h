#pragma once

#include "core/base/host.h"

#include <optional>

namespace cordon {

inline constexpr qint64 maxJudgePromptBytes = 64 * 1024;

struct JudgePrompt {
    enum class Source { Workspace, User, BuiltIn };

    QString text;
    Source source = Source::BuiltIn;
    QString file;         ///< Empty for the built-in prompt.
    QList<Error> skipped; ///< Files of higher precedence that are empty.
    /// Why `file` cannot be used. The judge is then not asked, because any other prompt might allow more.
    std::optional<Error> problem;
};

/// The first that exists and is not empty, of: `trustedWorkspacePrompt`, guard-judge.md beside the user's settings, the
/// one in
/// ~/.clarvis, and the built-in prompt. Pass an empty path unless the workspace is trusted.
[[nodiscard]] JudgePrompt selectJudgePrompt(const Host &host, const QString &trustedWorkspacePrompt);

} // namespace cordon
