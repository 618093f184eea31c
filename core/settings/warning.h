#pragma once

#include "core/base/message.h"

namespace cordon {

/// Something in a settings file that has no effect, or not the one that its author may expect.
struct SettingsWarning {
    enum class Kind {
        Unknown,  ///< Not a key of Cordon's.
        Repeated, ///< Set twice in one file.
        Invalid,  ///< An item that its list does not take.
        Ignored,  ///< Its layer may not set it, or the managed settings overrule it.
        Withheld, ///< It applies once the workspace is trusted.
    };

    Kind kind = Kind::Ignored;
    QString key;
    QString file;
    int line = 0;
    Message cause; ///< Names the key.

    /// "FILE:LINE: cause"
    [[nodiscard]] Message message() const;
    [[nodiscard]] nlohmann::json toJson() const;
};

} // namespace cordon
