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
    TableFull,
    EntriesClosed,
    GameOver,
    GameInBin,
    NoChips,
    NothingToUndo,
    NothingToRedo,
    Conflict,
    UnknownBatch,
    UnknownPayment,
    UnknownLeague,
    SharedGame,
    NotShared,
    SeatTaken,
    CannotListen,
    NeedsAnswer,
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

/// The choice that would settle a refusal. The command line names its option, and the window points at its control.
enum class Remedy {
    None,
    NamePlayers,
    PickGameColumn,
    SayIfRunningTotals,
    PickDateOrder,
    SayIfUnnumberedRowsCount,
    PickEncoding,
    PickRules,
    PickSheet,
    CheckRules,
    SayWhatZeroMeans,
    SayWhatMakesAGame,
    SayWhichStands,
    SayIfRepeat,
    SayWhichStandsOrBoth,
    PayForAllRounds,
};

struct Error {
    ErrorCode code;
    /// Whole sentences that read rightly in the window, on a phone and on the command line.
    QString message;
    Remedy remedy = Remedy::None;
    /// The path of the field that the error is about, such as "rounds[2].deal", or the letters of a sheet's column. It
    /// is empty if the error is about no one field.
    QString field;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

[[nodiscard]] inline tl::unexpected<Error> fail(ErrorCode code, const QString &message, Remedy remedy = Remedy::None)
{
    return tl::unexpected(Error{code, message, remedy});
}

/// Gives the value, or throws the Error. That is how a failure ends a Task or a command.
template <typename T>
T orThrow(Result<T> result)
{
    if (!result)
        throw result.error();
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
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
