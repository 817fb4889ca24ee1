#pragma once

#include "model/entry/entrykey.h"
#include "model/entry/entrystate.h"

namespace remi {

/// One key, with whatever its kind needs. EntryKey::Kind says what each member means for each kind.
struct KeyPress {
    EntryKey::Kind kind = EntryKey::Character;
    QString text;
    int row = -1;
    int number = 0;
};

/// The state of the entry panel after one key, and what has to be done about it. Any key may come in any state.
[[nodiscard]] EntryStep pressed(const EntryState &entry, const EntryContext &context, const KeyPress &key);

/// The sentence that tells the user that the key with this name was not taken.
[[nodiscard]] QString deadKeyText(const QString &name);

} // namespace remi
