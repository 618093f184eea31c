#pragma once

#include <QByteArray>
#include <QList>
#include <bitset>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace cordon {

/// One spelling of a secret value, and the name that its mask shows.
struct Secret {
    static constexpr qsizetype shortest = 8;

    QByteArray name;
    QByteArray value;
    bool operator==(const Secret &) const = default;
};

/// What stands in for a value: [cordon-masked:NAME].
[[nodiscard]] QByteArray maskFor(const QByteArray &name);
/// The first mask in the text, or nothing.
[[nodiscard]] QByteArray firstMaskIn(const QByteArray &text);

/// Secrets, prepared for searching. It never changes, so threads may share it.
class MaskSet {
public:
    struct Match {
        size_t start = 0;
        size_t end = 0;
        const QByteArray *mask = nullptr;
    };

    /// Values of fewer than Secret::shortest bytes are left out.
    explicit MaskSet(const QList<Secret> &secrets = {});

    [[nodiscard]] bool isEmpty() const { return m_values.empty(); }
    /// Every occurrence, overlapping ones too: the earliest first, and of those that start together the longest.
    [[nodiscard]] std::vector<Match> find(std::string_view text) const;
    /// Where the longest end of the text starts that more bytes could make a secret. Without one, it is the size.
    [[nodiscard]] size_t unfinishedFrom(std::string_view text) const;
    /// For a text that is whole.
    [[nodiscard]] QByteArray masked(QByteArrayView text) const;

private:
    struct Value {
        std::string bytes;
        QByteArray mask;
    };
    /// Four bytes of a value, at `offset` in it.
    struct Sample {
        quint32 bytes = 0;
        size_t offset = 0;
        size_t value = 0;
    };

    void addMatchesAt(std::string_view text, size_t place, std::vector<Match> &matches) const;

    std::vector<Value> m_values;   // Sorted.
    std::vector<Sample> m_samples; // Sorted by their bytes.
    std::vector<quint8> m_filter;  // By the hash of four bytes: whether a sample may have them.
    std::bitset<256> m_firstBytes;
    size_t m_stride = 1;
    size_t m_longest = 0;
};

/// Masks a stream. The result does not depend on how the stream is split into pieces.
class Masker {
public:
    /// How much of the beginning of a secret release() may give away.
    static constexpr size_t mostReleased = 3;

    /// Returns what can be passed on now, which is all but an end that may become a secret. The result is valid until
    /// the next call, and for as long as `bytes` is. The set may differ from one call to the next.
    [[nodiscard]] QByteArrayView feed(const MaskSet &secrets, QByteArrayView bytes);
    /// Whether so little is held back that release() would pass it on.
    [[nodiscard]] bool canRelease() const { return m_held.size() > m_done && m_held.size() <= mostReleased; }
    /// For a stream that pauses, as after a prompt. If a secret follows after all, the rest of it is masked.
    [[nodiscard]] QByteArrayView release();
    /// At the end of the stream: all that was held back.
    [[nodiscard]] QByteArrayView finish(const MaskSet &secrets);

private:
    [[nodiscard]] QByteArrayView passOn(const MaskSet &secrets, std::string_view text, size_t end);

    std::string m_held;
    size_t m_done = 0; // How much of m_held has been released, or lies under a mask that was passed on.
    bool m_endsInMask = false;
    std::string m_joined;
    std::string m_result;
};

} // namespace cordon
