#include "core/sandbox/home_table.h"

#include "core/base/paths.h"
#include "core/base/text.h"
#include "core/sandbox/secret_places.h"

namespace cordon {

HomeTable HomeTable::locate(const Host &host)
{
    HomeTable table;
    const QHash<QString, QList<HomePlace> *> headings{{"[shared]", &table.shared},     {"[state]", &table.state},
                                                      {"[cache]", &table.caches},      {"[download]", &table.downloads},
                                                      {"[settings]", &table.settings}, {"[mixed]", &table.mixed},
                                                      {"[closed]", &table.closed}};
    PlaceSurvey survey;
    QList<HomePlace> *places = nullptr;
    for (const QString &line : builtInList("home.txt")) {
        if (line.startsWith(u'[')) {
            places = headings.value(line);
            continue;
        }
        const qsizetype bar = line.indexOf(u" | ");
        const QString row = line.left(bar);
        const QString option = bar < 0 ? QString() : line.mid(bar + 3);
        const QString variable = row.startsWith(u'$') ? row.left(row.indexOf(u'/')).mid(1) : QString();
        // GOPATH is a list, and Go writes to its first entry.
        QStringList paths = placesOfRow(host, variable == u"GOPATH" ? "$GOPATH:" + row.mid(7) : row);
        if (variable == u"GOPATH")
            paths = paths.mid(0, 1);
        for (const QString &written : std::as_const(paths)) {
            const QString folder = isWithin(written, host.home) ? parentOf(written) : realPath(parentOf(written));
            for (const PlaceSurvey::Place &place : survey.find(written)) {
                const QString path = joinPath(folder, fileNameOf(place.path));
                places->append({isWithin(path, host.home) ? path : realPath(path), place.exists, option, variable});
            }
        }
    }
    return table;
}

} // namespace cordon
