#pragma once

#include <QByteArray>
#include <map>
#include <vector>

namespace cordon {

/// Values by absolute path. All that lies below one folder is one stretch of it.
template <typename Value>
using PathMap = std::map<QByteArray, Value>;

template <typename Value>
[[nodiscard]] auto stretchBelow(PathMap<Value> &map, const QByteArray &folder)
{
    return std::pair(map.lower_bound(folder + '/'), map.lower_bound(folder + char('/' + 1)));
}

/// Removes the path and all below it.
template <typename Value>
void eraseWithin(PathMap<Value> &map, const QByteArray &path)
{
    const auto [first, last] = stretchBelow(map, path);
    map.erase(first, last);
    map.erase(path);
}

/// Follows a rename. What was at `to` is dropped or, with `exchange`, goes to `from`.
template <typename Value>
void followRename(PathMap<Value> &map, const QByteArray &from, const QByteArray &to, bool exchange)
{
    std::vector<typename PathMap<Value>::node_type> moved;
    const auto take = [&](const QByteArray &source, const QByteArray &target) {
        const auto keep = [&](auto node) {
            node.key() = target + node.key().mid(source.size());
            moved.push_back(std::move(node));
        };
        for (auto [next, last] = stretchBelow(map, source); next != last;)
            keep(map.extract(next++));
        if (auto node = map.extract(source))
            keep(std::move(node));
    };
    take(from, to);
    if (exchange)
        take(to, from);
    else
        eraseWithin(map, to);
    for (auto &node : moved)
        map.insert(std::move(node));
}

} // namespace cordon
