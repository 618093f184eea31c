#include "core/guard/programs/sed.h"

namespace cordon::guard {
namespace {

class SedReader {
public:
    explicit SedReader(QStringView script) : m_rest(script) {}

    bool readScript()
    {
        for (skip(u" \t\n;{}"); !m_rest.isEmpty(); skip(u" \t\n;{}")) {
            if (!readAddresses() || !readCommand())
                return false;
        }
        return true;
    }

private:
    [[nodiscard]] bool at(QStringView set) const { return !m_rest.isEmpty() && set.contains(m_rest[0]); }
    QChar next() { return m_rest.isEmpty() ? QChar() : std::exchange(m_rest, m_rest.sliced(1))[0]; }

    void skip(QStringView set)
    {
        while (at(set))
            next();
    }

    bool readAddresses()
    {
        for (skip(u"0123456789$,~+! "); at(u"/"); skip(u"0123456789$,~+! IM")) {
            if (!readPart(next(), true))
                return false;
        }
        return true;
    }

    bool readCommand()
    {
        const QChar command = next();
        if (command == u'{')
            return true;
        if (command == u's' || command == u'y') {
            const bool isUsual = at(u"/|#,@!%_:~;+=");
            const QChar delimiter = next();
            if (!isUsual || !readPart(delimiter, command == u's') || !readPart(delimiter, false))
                return false;
            skip(u"gpiImM0123456789");
        } else if (!QStringView(u"pPdDqQnNgGhHxlz=").contains(command)) {
            return false;
        }
        skip(u" 0123456789");
        return m_rest.isEmpty() || at(u";\n}");
    }

    bool readPart(QChar delimiter, bool isExpression)
    {
        while (!m_rest.isEmpty() && !at(u"\n")) {
            const QChar character = next();
            if (character == delimiter)
                return true;
            if (character == u'\\')
                next();
            else if (character == u'[' && isExpression && !readBrackets())
                return false;
        }
        return false;
    }

    /// Within brackets neither the delimiter nor a backslash is special.
    bool readBrackets()
    {
        if (at(u"^"))
            next();
        if (at(u"]"))
            next();
        while (!m_rest.isEmpty() && !at(u"]")) {
            if (next() != u'[' || !at(u":.="))
                continue;
            const QChar kind = next();
            skip(u"abcdefghijklmnopqrstuvwxyz");
            if (next() != kind || next() != u']')
                return false;
        }
        return next() == u']';
    }

    QStringView m_rest;
};

} // namespace

bool onlyEditsStream(QStringView script)
{
    return SedReader(script).readScript();
}

} // namespace cordon::guard
