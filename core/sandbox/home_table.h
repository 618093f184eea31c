#pragma once

#include "core/base/host.h"

namespace cordon {

/// One path that a row of resources/data/home.txt stands for.
struct HomePlace {
    QString path; ///< In HOME, as tools spell it. Elsewhere it is real.
    bool exists = false;
    QString option;   ///< What follows " | ".
    QString variable; ///< The one that the row starts with.
};

/// The table's rows by heading, for this user. The disk is asked by listing each folder once.
struct HomeTable {
    QList<HomePlace> shared;
    QList<HomePlace> state;
    QList<HomePlace> caches;
    QList<HomePlace> downloads;
    QList<HomePlace> settings;
    QList<HomePlace> mixed;
    QList<HomePlace> closed;

    static HomeTable locate(const Host &host);
};

} // namespace cordon
