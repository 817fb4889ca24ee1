#pragma once

#include "database/database.h"

namespace remi {

struct Replacement {
    /// The former contents are kept at this path. It is empty if there were none.
    QString kept;
    /// The contents are replaced, but the disk did not confirm the last step.
    bool unconfirmed = false;
};

/// Gives the database at `path` the contents of `source`, a sound file of the newest format that nobody else has
/// open. The former contents are kept beside it, under its name and `keptSuffix`. After an error the database
/// is as it was. After success every other connection to it finds that it wasReplaced().
[[nodiscard]] Result<Replacement> replaceDatabase(const QString &path, const QString &source, const QString &keptSuffix,
                                                  int busyTimeoutMs);

} // namespace remi
