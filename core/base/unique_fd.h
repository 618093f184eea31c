#pragma once

#include <unistd.h>
#include <utility>

namespace cordon {

/// A descriptor that closes itself. Free of Qt, so that cordon-init can use it.
class UniqueFd {
public:
    UniqueFd() = default;
    explicit UniqueFd(int descriptor) : m_descriptor(descriptor) {}
    UniqueFd(UniqueFd &&other) noexcept : m_descriptor(other.release()) {}
    UniqueFd &operator=(UniqueFd &&other) noexcept
    {
        reset(other.release());
        return *this;
    }
    ~UniqueFd() { reset(); }

    explicit operator bool() const { return m_descriptor >= 0; }
    [[nodiscard]] int get() const { return m_descriptor; }
    int release() { return std::exchange(m_descriptor, -1); }
    void reset(int descriptor = -1)
    {
        if (const int old = std::exchange(m_descriptor, descriptor); old >= 0)
            ::close(old);
    }

private:
    int m_descriptor = -1;
};

} // namespace cordon
