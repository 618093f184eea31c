#include "core/guard/programs/table.h"

#include "core/base/text.h"

#include <algorithm>
#include <vector>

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
                m_rows.emplace_back(name, QStringView(line).sliced(end));
        }
    }

    [[nodiscard]] Row find(const shell::Arguments &call) const
    {
        constexpr qsizetype maxNameWords = 3;
        Row row;
        QString name;
        for (qsizetype i = 0; i < std::min(call.size(), maxNameWords) && !call[i].text.contains(u' '); ++i) {
            name += i == 0 ? programOf(call) : u' ' + call[i].text;
            const QString key = QString(name).replace(u' ', u'+');
            for (const auto &[rowName, fields] : m_rows) {
                if (rowName.size() != key.size() || rowName != key)
                    continue;
                row.words = i + 1;
                for (const QString &field : fields.toString().split(u' ', Qt::SkipEmptyParts)) {
                    const qsizetype equals = field.indexOf(u'=');
                    row.fields[field.first(equals)] += field.sliced(equals + 1).split(u',');
                }
            }
        }
        return row;
    }

private:
    QStringList m_lines;
    std::vector<std::pair<QStringView, QStringView>> m_rows;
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
