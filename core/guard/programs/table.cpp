#include "core/guard/programs/table.h"

#include "core/base/text.h"

#include <algorithm>

namespace cordon::guard {
namespace {

/// Only the names are split up at first use; a row's fields are read when a command needs them.
class Table {
public:
    explicit Table(const QString &file) : m_lines(builtInList(file))
    {
        for (const QString &line : std::as_const(m_lines)) {
            const qsizetype end = line.contains(u' ') ? line.indexOf(u' ') : line.size();
            for (const QStringView name : QStringView(line).first(end).tokenize(u','))
                m_rows.insert(name, QStringView(line).sliced(end));
        }
    }

    [[nodiscard]] Row find(const shell::Arguments &call) const
    {
        constexpr qsizetype maxNameWords = 3;
        Row row;
        QString name = programOf(call);
        for (qsizetype words = 1; words <= std::min(call.size(), maxNameWords); ++words) {
            if (words > 1)
                name.append(u'+').append(call[words - 1].text);
            for (auto [it, end] = m_rows.equal_range(name); it != end; ++it) {
                row.words = words;
                for (const QString &field : it->toString().split(u' ', Qt::SkipEmptyParts)) {
                    const qsizetype equals = field.indexOf(u'=');
                    row.fields[field.first(equals)] += field.sliced(equals + 1).split(u',');
                }
            }
        }
        return row;
    }

private:
    QStringList m_lines;
    QMultiHash<QStringView, QStringView> m_rows;
};

} // namespace

Row wrapperRow(const shell::Arguments &call)
{
    static const Table table("guard-wrappers.txt");
    return table.find(call);
}

Row programRow(const shell::Arguments &call)
{
    static const Table table("guard-programs.txt");
    return table.find(call);
}

QString programOf(const shell::Arguments &call)
{
    return call.isEmpty() ? QString() : call[0].text.mid(call[0].text.lastIndexOf(u'/') + 1);
}

bool isHarmlessVariable(const QString &name)
{
    static const QStringList names = builtInList("guard-variables.txt");
    return names.contains(name);
}

} // namespace cordon::guard
