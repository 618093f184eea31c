#pragma once

#include "core/base/message.h"

#include <QStringList>
#include <concepts>
#include <optional>

namespace cordon {

struct ApprovalRequest;

/// What a person can be asked about. Each kind has one row in kinds.cpp.
enum class QuestionKind { Command, Host, LeaveSandbox, Write, Credential, Read, Port };

/// A member with no default value, so that a row which leaves it out does not compile.
template <typename T>
class Required {
public:
    Required() = delete;
    template <std::convertible_to<T> U>
    Required(U value) : m_value(std::move(value))
    {
    }

    operator const T &() const { return m_value; }
    auto operator->() const
    {
        if constexpr (std::is_pointer_v<T>)
            return m_value;
        else
            return &m_value;
    }

private:
    T m_value;
};

using QuestionWording = Message (*)(const ApprovalRequest &question);
/// Whether the rules apply to all that the question asks about.
using RuleMatcher = bool (*)(const QStringList &rules, const ApprovalRequest &question, const QString &home);

/// One item of a list in the settings.
struct SettingsItem {
    QString key;
    QString text;
};

/// The two lists in the user's settings that keep a kind's answers for good.
struct AnswerLists {
    Required<QString> allowKey; ///< "Always" adds to it.
    Required<QString> denyKey;  ///< "Never" adds to it.
    Required<Message> denial;   ///< Says what "never" would keep; %1 stands for the rules.
    Required<RuleMatcher> rulesRefuse;
    /// For a kind whose rules name their own list. The key is empty for a rule that no list can keep.
    SettingsItem (*itemOfRule)(const QString &rule) = nullptr;

    /// What "always" adds for this rule.
    [[nodiscard]] SettingsItem allowingItem(const QString &rule) const
    {
        return itemOfRule ? itemOfRule(rule) : SettingsItem{allowKey, rule};
    }
};

/// All that sets one kind of question apart. Other code reads this row, and never compares kinds.
struct KindTraits {
    Required<QString> name; ///< In JSON, stored grants and the audit log.
    Required<Message> noun; ///< What one of its rules is called in a list of grants.
    Required<QString> icon;

    Required<QuestionWording> heading;  ///< A short title, for a view that shows the subject beside it.
    Required<QuestionWording> sentence; ///< The question with its subject in it.
    Required<QuestionWording> risk;     ///< What a yes could lead to. It may be empty.
    /// What the question is about besides the command, and a label for that. Both are empty if there is nothing.
    Required<QString (*)(const ApprovalRequest &)> subject;
    Required<Message> subjectLabel;
    Required<Message> onceLabel;       ///< The answer "once", on a button.
    Required<QuestionWording> waiting; ///< What the waiting run says; %n stands for the seconds left.
    Required<QuestionWording> refusal; ///< What the run says when a person has said no.
    Required<bool> isDanger;           ///< The question must look unlike all others.
    /// The command has not started, so it can be previewed, is not yet in the audit log, and is granted only for the
    /// place in which it would run.
    Required<bool> decidesStart;

    Required<bool> keepsForSession;
    Required<bool> keepsForProject;
    /// Where no rule fits, a grant holds for exactly this command.
    Required<bool> keepsExactCommand;
    /// A yes at an agent's own prompt, which offers no other answers, holds for the session.
    Required<bool (*)(const ApprovalRequest &)> keepsPlainYes;
    /// Null if the kind takes neither "always" nor "never". A person cannot edit its rules then.
    Required<const AnswerLists *> lists;
    Required<RuleMatcher> rulesAllow;
};

[[nodiscard]] const KindTraits &traitsOf(QuestionKind kind);
[[nodiscard]] QList<QuestionKind> allQuestionKinds();
[[nodiscard]] QString nameOf(QuestionKind kind);
[[nodiscard]] std::optional<QuestionKind> questionKindNamed(const QString &name);

} // namespace cordon
