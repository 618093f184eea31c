#pragma once

#include "core/sandbox/dependency_folders.h"

namespace cordon {

/// Holds each write of a program against the `Edit(…)` denials, whether or not the file exists. Git's own files and
/// ignored dependency folders are spared, so that `Edit(*.lock)` stops neither git nor an install.
class EditRules {
public:
    /// The policy must outlive this.
    EditRules(const Host &host, const FilePolicy &policy) : m_policy(policy), m_dependencies(host, policy) {}

    [[nodiscard]] std::optional<PathRule> against(const QString &real);
    /// Whether a rule could match something in a folder after it has moved, which it does not match before.
    [[nodiscard]] bool mayMatchMoreAfter(const QString &from, const QString &to);

private:
    [[nodiscard]] bool spares(const QString &real);

    const FilePolicy &m_policy;
    IgnoredDependencies m_dependencies;
};

} // namespace cordon
