#pragma once

#include <string>

namespace cordon {

/// Finds bytes regardless of ASCII case, sixteen places at a time. All bytes outside ASCII count as alike, so text
/// in any script is found in either case, and such a hit must be confirmed.
class Needle {
public:
    Needle() = default;
    explicit Needle(std::string bytes);

    /// The first place from `from` on, or npos. An empty needle is everywhere.
    [[nodiscard]] size_t findIn(std::string_view text, size_t from) const;
    [[nodiscard]] size_t size() const { return m_bytes.size(); }

private:
    [[nodiscard]] bool isAt(const char *place) const;

    std::string m_bytes;   ///< With the ignored bits set.
    std::string m_ignored; ///< For each byte, the bits that may differ.
};

} // namespace cordon
