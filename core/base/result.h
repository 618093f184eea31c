#pragma once

#include "core/base/message.h"

#include <concepts>
#include <variant>

namespace cordon {

/// Why something failed and, for bad input, where.
struct Error {
    Message cause;
    QString file;
    int line = 0; ///< From 1; 0 when the fault is the whole file's.
    int column = 0;

    /// "FILE:LINE:COLUMN: cause", with the parts that are known.
    [[nodiscard]] Message message() const;
    [[nodiscard]] QString text() const { return message().text(); }
};

/// An Error for `file` whose cause is `action` with the text of the current errno as its last argument.
[[nodiscard]] Error systemError(const Message &action, const QString &file = {});

/// A value or an Error. `Result<>` carries no value, and `return {};` is its success.
template <typename T = std::monostate>
class [[nodiscard]] Result {
public:
    /// Only `Result<>` has it, so that a stray `return {};` cannot pass for an empty policy or list.
    Result() requires std::same_as<T, std::monostate> {}
    template <typename U = T>
    requires std::convertible_to<U, T> Result(U &&value) // NOLINT(bugprone-forwarding-reference-overload)
        : m_state(std::in_place_index<0>, std::forward<U>(value))
    {
    }
    Result(Error error) : m_state(std::in_place_index<1>, std::move(error)) {}

    explicit operator bool() const { return m_state.index() == 0; }
    T &operator*() { return std::get<0>(m_state); }
    const T &operator*() const { return std::get<0>(m_state); }
    T *operator->() { return &**this; }
    const T *operator->() const { return &**this; }
    [[nodiscard]] const Error &error() const { return std::get<1>(m_state); }
    /// Drops the error. Use it only where the fallback refuses at least as much as any value would.
    [[nodiscard]] T valueOr(T fallback) const { return *this ? **this : std::move(fallback); }

private:
    std::variant<T, Error> m_state;
};

} // namespace cordon
