#include "app/service/scratch.h"

namespace remi {

Result<std::optional<Draft>> keptDraft(Store &store, const Game &game, int table)
{
    return store.db().read([&]() -> Result<std::optional<Draft>> { return loadDraft(store.db(), game, table); });
}

Result<> keepDraft(Store &store, GameId game, int table, const std::optional<Draft> &draft, Patience patience)
{
    const auto keep = [&]() -> Result<> {
        if (draft)
            storeDraft(store.db(), game, table, *draft);
        else
            dropDraft(store.db(), game, table);
        return {};
    };
    return store.db().write(keep, patience);
}

Result<std::optional<int>> tableBeingTyped(Store &store, const Game &game)
{
    return store.db().read([&]() -> Result<std::optional<int>> { return tableWithDraft(store.db(), game); });
}

Result<Preferences> keptPreferences(Store &store)
{
    return store.db().read([&]() -> Result<Preferences> { return loadPreferences(store.db()); });
}

Result<> keepPreference(Store &store, const QString &name, const QString &value, Patience patience)
{
    const auto keep = [&]() -> Result<> {
        storePreference(store.db(), name, value);
        return {};
    };
    return store.db().write(keep, patience);
}

} // namespace remi
