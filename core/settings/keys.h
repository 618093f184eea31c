#pragma once

#include "core/base/message.h"
#include "core/settings/settings.h"

#include <QVariant>
#include <variant>

namespace cordon {

/// The newest format that this build reads. A file may state its own in the top-level key "version".
inline constexpr int settingsVersion = 1;

/// As a QVariant: bool, int, QString for Choice and Text, QStringList for List and Ports.
enum class KeyType { Bool, Integer, Choice, Text, List, Ports };

/// What a project's file may do with a key.
enum class ProjectRule { Tighten, Trusted, Never };

/// What a Text, or each item of a List, holds.
enum class TextKind { Plain, Rule, Path, Program, Host, Variable, Url, Toolchain, CredentialScope, CredentialVariable };

/// Another spelling of a key. With `words`, it is a choice that stands for false and true.
struct KeyAlias {
    QString name;
    QStringList words;
};

/// A word that a key accepts.
struct KeyChoice {
    QString name;
    Message title; ///< What the window calls it. The names of a List have none.
};

/// The one declaration of a setting. Loading, validation, editing and every listing derive from it.
struct SettingKey {
    using Field =
        std::variant<bool *, int *, QString *, Entries *, QList<int> *, std::optional<QStringList> *, GuardMode *,
                     WorkspaceAccess *, ReadScope *, ToolchainMode *, JudgeProvider *, JudgeEffort *>;

    QString name; ///< Dotted, such as "sandbox.network.enabled".
    Field (*field)(Settings &) = nullptr;
    ProjectRule project = ProjectRule::Never;
    Message title;
    Message help;
    TextKind kind = TextKind::Plain;
    /// The values of a Choice in its enum's order, loosest first, or the names that a List knows.
    QList<KeyChoice> choices;
    int minimum = 0; ///< The range of an Integer or a port.
    int maximum = 0;
    bool falseIsStricter = false;
    bool isManagedOnly = false;
    KeyAlias alias;

    [[nodiscard]] KeyType type() const;
    [[nodiscard]] bool isList() const { return type() == KeyType::List || type() == KeyType::Ports; }
    /// `toolchains.include`: each layer narrows it, where other lists add up.
    [[nodiscard]] bool intersects() const;
    /// Whether it is a list that denies or asks. Only these are taken from another tool's own settings.
    [[nodiscard]] bool restricts() const { return project == ProjectRule::Tighten && isList() && !intersects(); }
    [[nodiscard]] QStringList choiceNames() const;
    /// Its name, and its alias if it has one.
    [[nodiscard]] QStringList spellings() const;

    /// Null for an `include` that is not set.
    [[nodiscard]] QVariant valueIn(const Settings &settings) const;
    [[nodiscard]] QVariant defaultValue() const { return valueIn({}); }
    void store(Settings &settings, const QVariant &scalar) const;
    void store(Settings &settings, const Entries &entries) const;
    /// For a Bool or a Choice.
    [[nodiscard]] bool isLooser(const QVariant &value, const QVariant &than) const;
    /// A value of this key as a settings file spells it.
    [[nodiscard]] nlohmann::json toJson(const QVariant &value) const;
};

[[nodiscard]] const QList<SettingKey> &settingKeys();
/// By name or alias; null if there is none.
[[nodiscard]] const SettingKey *findSettingKey(QStringView name);

/// Every key's value, nested as in a settings file.
[[nodiscard]] nlohmann::json settingsToJson(const Settings &settings);
[[nodiscard]] QStringList entryTexts(const Entries &entries);
/// "default", "user", "other-tool", "project", "flag" or "managed".
[[nodiscard]] QString layerName(Layer layer);

} // namespace cordon
