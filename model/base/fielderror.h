#pragma once

#include "model/base/error.h"

namespace remi {

/// The message of an error about one field, such as "rounds[2].deal: must be a whole number".
[[nodiscard]] inline QString fieldMessage(const QString &field, const QString &reason)
{
    return field.isEmpty() ? reason : field + ": " + reason;
}

/// The reason that was given to fieldMessage(), for a form that has its own name for the field.
[[nodiscard]] inline QString reasonOf(const Error &error)
{
    return error.message.mid(fieldMessage(error.field, {}).size());
}

} // namespace remi
