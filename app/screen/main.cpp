// Turns a command's output into the cells of a screen, with libvterm, for the window's terminal.
//
// This is a program of its own because a sandboxed command chooses that output, and libvterm writes out of bounds on
// some sequences, such as one with 40 parameters. Here such a fault reaches two pipes and nothing else.

#include "app/screen/protocol.h"

#include <vterm.h>

#ifdef __linux__
#include <seccomp.h>
#endif

#include <algorithm>
#include <bit>
#include <deque>
#include <span>
#include <string>
#include <sys/resource.h>
#include <unistd.h>
#include <utility>
#include <vector>

namespace cordon::screen {
namespace {

// libvterm loses a character that arrives in two pieces, so the first piece waits for the second.
size_t lengthOfWholeCharacters(std::string_view text)
{
    for (size_t back = 1; back <= std::min<size_t>(text.size(), 3); ++back) {
        const auto length = static_cast<size_t>(std::countl_one(static_cast<unsigned char>(text[text.size() - back])));
        if (length != 1)
            return length > back ? text.size() - back : text.size();
    }
    return text.size();
}

bool confine()
{
    constexpr rlimit noCore{0, 0};
    if (::setrlimit(RLIMIT_CORE, &noCore) != 0)
        return false;
#if defined(__linux__) && !defined(CORDON_SANITIZE) // The sanitizers make system calls of their own.
    constexpr rlimit memory{1 << 30, 1 << 30};
    if (::setrlimit(RLIMIT_AS, &memory) != 0 || ::close_range(STDERR_FILENO, ~0U, 0) != 0)
        return false;
    scmp_filter_ctx filter = ::seccomp_init(SCMP_ACT_KILL_PROCESS);
    const auto allow = [&](int call) { return ::seccomp_rule_add(filter, SCMP_ACT_ALLOW, call, 0) == 0; };
    return filter &&
           std::ranges::all_of(std::initializer_list<int>{SCMP_SYS(read), SCMP_SYS(write), SCMP_SYS(brk),
                                                          SCMP_SYS(mmap), SCMP_SYS(mremap), SCMP_SYS(munmap),
                                                          SCMP_SYS(madvise), SCMP_SYS(exit_group)},
                               allow) &&
           ::seccomp_load(filter) == 0;
#else
    return true;
#endif
}

bool readAll(void *into, size_t size)
{
    for (std::span rest(static_cast<char *>(into), size); !rest.empty();) {
        const ssize_t count = ::read(STDIN_FILENO, rest.data(), rest.size());
        if (count <= 0)
            return false;
        rest = rest.subspan(static_cast<size_t>(count));
    }
    return true;
}

bool writeAll(std::string_view rest)
{
    while (!rest.empty()) {
        const ssize_t count = ::write(STDOUT_FILENO, rest.data(), rest.size());
        if (count <= 0)
            return false;
        rest.remove_prefix(static_cast<size_t>(count));
    }
    return true;
}

template <typename Value>
std::string_view bytesOf(const Value &value)
{
    return {reinterpret_cast<const char *>(&value), sizeof value};
}

class Emulator {
public:
    Emulator() : m_terminal(::vterm_new(24, 80)), m_screen(::vterm_obtain_screen(m_terminal))
    {
        m_callbacks.settermprop = [](VTermProp property, VTermValue *value, void *self) {
            if (property == VTERM_PROP_CURSORVISIBLE)
                static_cast<Emulator *>(self)->m_showsCursor = value->boolean != 0;
            return 1;
        };
        m_callbacks.sb_pushline = [](int columns, const VTermScreenCell *cells, void *self) {
            static_cast<Emulator *>(self)->scrollOff({cells, static_cast<size_t>(columns)});
            return 1;
        };
        const auto reply = [](const char *bytes, size_t size, void *self) {
            static_cast<Emulator *>(self)->m_reply.append(bytes, size);
        };
        ::vterm_set_utf8(m_terminal, 1);
        ::vterm_output_set_callback(m_terminal, reply, this);
        ::vterm_screen_set_callbacks(m_screen, &m_callbacks, this);
        ::vterm_screen_enable_altscreen(m_screen, 1);
        ::vterm_screen_reset(m_screen, 1);
    }

    bool serve(const Request &request)
    {
        const bool hasBytes = request.type == RequestType::Output || request.type == RequestType::Paste;
        std::string bytes(hasBytes ? std::min(request.first, maxBytes) : 0, '\0');
        if (!readAll(bytes.data(), bytes.size()))
            return false;
        const auto modifiers = static_cast<VTermModifier>(request.second & VTERM_ALL_MODS_MASK);
        switch (request.type) {
        case RequestType::Output:
            m_unread += bytes;
            m_unread.erase(0, ::vterm_input_write(m_terminal, m_unread.data(), lengthOfWholeCharacters(m_unread)));
            break;
        case RequestType::Key:
            ::vterm_keyboard_key(m_terminal, static_cast<VTermKey>(request.first), modifiers);
            break;
        case RequestType::Character:
            ::vterm_keyboard_unichar(m_terminal, request.first, modifiers);
            break;
        case RequestType::Paste:
            ::vterm_keyboard_start_paste(m_terminal);
            m_reply += bytes;
            ::vterm_keyboard_end_paste(m_terminal);
            break;
        case RequestType::Resize:
            ::vterm_set_size(m_terminal, static_cast<int>(request.first), static_cast<int>(request.second));
            break;
        }
        return sendFrame();
    }

private:
    [[nodiscard]] std::uint32_t colorOf(VTermColor color) const
    {
        if ((color.type & VTERM_COLOR_DEFAULT_MASK) != 0)
            return defaultColor;
        if ((color.type & VTERM_COLOR_TYPE_MASK) == VTERM_COLOR_INDEXED && color.indexed.idx < 16)
            return themedColor | color.indexed.idx;
        ::vterm_screen_convert_color_to_rgb(m_screen, &color);
        return color.rgb.red << 16 | color.rgb.green << 8 | color.rgb.blue;
    }

    [[nodiscard]] Cell cellOf(const VTermScreenCell &cell) const
    {
        if (cell.chars[0] == std::uint32_t(-1))
            return {.style = Tail};
        const VTermScreenCellAttrs &has = cell.attrs;
        return {cell.chars[0], cell.chars[0] != 0 ? cell.chars[1] : 0, colorOf(cell.fg), colorOf(cell.bg),
                has.bold * Bold | has.italic * Italic | (has.underline != 0 ? Underline : 0U) | has.strike * Strike |
                    has.reverse * Reverse | (cell.width > 1 ? Wide : 0U)};
    }

    [[nodiscard]] std::string lineOf(std::span<const VTermScreenCell> cells) const
    {
        const auto isBlank = [](const VTermScreenCell &cell) {
            return cell.chars[0] == 0 && cell.attrs.reverse == 0 && (cell.bg.type & VTERM_COLOR_DEFAULT_MASK) != 0;
        };
        while (!cells.empty() && isBlank(cells.back()))
            cells = cells.first(cells.size() - 1);
        const auto count = static_cast<std::uint32_t>(cells.size());
        std::string line(bytesOf(count));
        for (const VTermScreenCell &cell : cells)
            line += bytesOf(cellOf(cell));
        return line;
    }

    void scrollOff(std::span<const VTermScreenCell> cells)
    {
        m_scrolledOff.push_back(lineOf(cells));
        if (m_scrolledOff.size() > linesKept)
            m_scrolledOff.pop_front();
    }

    bool sendFrame()
    {
        int rows = 0;
        int columns = 0;
        VTermPos cursor{};
        ::vterm_get_size(m_terminal, &rows, &columns);
        ::vterm_state_get_cursorpos(::vterm_obtain_state(m_terminal), &cursor);

        std::string body = std::exchange(m_reply, {}).substr(0, maxBytes);
        Frame frame{.replyBytes = static_cast<std::uint32_t>(body.size()),
                    .scrolledOff = static_cast<std::uint32_t>(m_scrolledOff.size()),
                    .rows = static_cast<std::uint32_t>(rows),
                    .cursorRow = static_cast<std::uint32_t>(cursor.row),
                    .cursorColumn = static_cast<std::uint32_t>(cursor.col),
                    .showsCursor = m_showsCursor ? 1U : 0U};
        for (const std::string &line : std::exchange(m_scrolledOff, {}))
            body += line;
        std::vector<VTermScreenCell> cells(static_cast<size_t>(columns));
        for (int row = 0; row < rows; ++row) {
            for (int column = 0; column < columns; ++column)
                ::vterm_screen_get_cell(m_screen, {row, column}, &cells[static_cast<size_t>(column)]);
            body += lineOf(cells);
        }
        frame.size = static_cast<std::uint32_t>(body.size());
        return writeAll(bytesOf(frame)) && writeAll(body);
    }

    VTerm *m_terminal; // It lasts as long as the process.
    VTermScreen *m_screen;
    VTermScreenCallbacks m_callbacks{};
    std::deque<std::string> m_scrolledOff;
    std::string m_unread;
    std::string m_reply;
    bool m_showsCursor = true;
};

} // namespace
} // namespace cordon::screen

int main()
{
    using namespace cordon::screen;
    Emulator emulator;
    if (!confine())
        return 1;
    for (Request request; readAll(&request, sizeof request) && emulator.serve(request);) {
    }
    ::_exit(0);
}
