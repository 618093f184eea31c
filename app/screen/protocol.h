#pragma once

#include <cstdint>

/// What the window and cordon-screen say to each other. The window sends one request, and waits for its frame.
namespace cordon::screen {

inline constexpr std::uint32_t maxRows = 500;
inline constexpr std::uint32_t maxColumns = 1000;
inline constexpr std::uint32_t maxBytes = 32 << 10; ///< Of a request's output, and of a frame's reply.
inline constexpr std::uint32_t linesKept = 5000;

enum class RequestType : std::uint32_t {
    Output,    ///< `first` bytes that the command printed follow.
    Key,       ///< `first` is a VTermKey, and `second` a VTermModifier.
    Character, ///< `first` is a code point, and `second` a VTermModifier.
    Paste,     ///< `first` bytes of text follow.
    Resize,    ///< `first` is the number of rows, and `second` that of the columns.
};

struct Request {
    RequestType type = RequestType::Output;
    std::uint32_t first = 0;
    std::uint32_t second = 0;
};

/// After it come `replyBytes` for the command, and then the lines that scrolled off and the screen's rows. Each line is
/// its number of cells, as 32 bits, and the cells. Blank cells at its end are left out.
struct Frame {
    std::uint32_t size = 0; ///< Of all that follows.
    std::uint32_t replyBytes = 0;
    std::uint32_t scrolledOff = 0;
    std::uint32_t rows = 0;
    std::uint32_t cursorRow = 0;
    std::uint32_t cursorColumn = 0;
    std::uint32_t showsCursor = 0;
};

inline constexpr std::uint32_t maxFrameBytes = maxBytes + (linesKept + maxRows) * (4 + maxColumns * 20);

// A colour is 0xRRGGBB, one of the sixteen that the theme chooses, or the default.
inline constexpr std::uint32_t themedColor = 1U << 24;
inline constexpr std::uint32_t defaultColor = 1U << 25;

enum Style : std::uint32_t { Bold = 1, Italic = 2, Underline = 4, Strike = 8, Reverse = 16, Wide = 32, Tail = 64 };

struct Cell {
    char32_t character = 0;
    char32_t mark = 0; ///< The first combining character.
    std::uint32_t foreground = defaultColor;
    std::uint32_t background = defaultColor;
    std::uint32_t style = 0; ///< A Tail is the second half of a Wide cell.
};

} // namespace cordon::screen
