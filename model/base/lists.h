#pragma once

#include <algorithm>
#include <functional>
#include <iterator>

namespace remi {

template <typename List>
[[nodiscard]] int countOf(const List &list)
{
    return static_cast<int>(std::size(list));
}

template <typename List, typename Value>
[[nodiscard]] bool contains(const List &list, const Value &value)
{
    return std::ranges::find(list, value) != std::end(list);
}

/// Finds the first item whose `field` equals `value`. It gives null if there is none.
template <typename List, typename Value, typename Field>
[[nodiscard]] auto *findBy(List &list, const Value &value, Field field)
{
    const auto found = std::ranges::find(list, value, field);
    return found == std::end(list) ? nullptr : &*found;
}

/// Gives the position of `value`, or -1 if the list does not hold it.
template <typename List, typename Value>
[[nodiscard]] int indexOf(const List &list, const Value &value)
{
    const auto found = std::ranges::find(list, value);
    return found == std::end(list) ? -1 : static_cast<int>(found - std::begin(list));
}

/// Collects what `function`, which may be a member, gives for each item.
template <typename Results, typename List, typename Function>
[[nodiscard]] Results mapped(const List &list, Function function)
{
    Results results;
    for (const auto &item : list)
        results.push_back(std::invoke(function, item));
    return results;
}

} // namespace remi
