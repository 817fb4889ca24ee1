#pragma once

#include <QString>
#include <tl/expected.hpp>

namespace remi {

enum class ErrorCode {
    Usage,
    // Refusals.
    BadName,
    BadNumber,
    BadEntry,
    BadSetting,
    BadRules,
    BadFile,
    BadCard,
    TooManyCards,
    UnknownRules,
    UnknownGame,
    UnknownPlayer,
    UnknownRound,
    RepeatedPlayer,
    PlayerCount,
    NotPlaying,
    MissingEntry,
    TooFewPlaying,
    WrongRound,
    MixedTables,
    TableReported,
    GameOver,
    GameInBin,
    NoChips,
    NothingToUndo,
    NothingToRedo,
    Conflict,
    UnknownBatch,
    SharedGame,
    NotShared,
    SeatTaken,
    CannotListen,
    Cancelled,
    // Storage faults.
    DatabaseLocked,
    DatabaseReadOnly,
    DatabaseDamaged,
    DatabaseForeign,
    DatabaseNewer,
    DiskFull,
    FileError,
};

struct Error {
    ErrorCode code;
    QString message;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> fail(ErrorCode code, const QString &message)
{
    return tl::unexpected(Error{code, message});
}

/// The stable name that scripts see, such as "unknown-player".
[[nodiscard]] QString codeName(ErrorCode code);

[[nodiscard]] inline bool isStorageFault(ErrorCode code)
{
    return code >= ErrorCode::DatabaseLocked;
}

} // namespace remi

/// Returns the error of a failed Result from the enclosing function.
#define REMI_TRY(result)                                                                                               \
    do {                                                                                                               \
        if (const auto &tried = (result); !tried)                                                                      \
            return tl::unexpected(tried.error());                                                                      \
    } while (false)
