#include "model/base/error.h"

namespace remi {

QString codeName(ErrorCode code)
{
    switch (code) {
    case ErrorCode::Usage:
        return "usage";
    case ErrorCode::BadName:
        return "bad-name";
    case ErrorCode::BadNumber:
        return "bad-number";
    case ErrorCode::BadEntry:
        return "bad-entry";
    case ErrorCode::BadSetting:
        return "bad-setting";
    case ErrorCode::BadRules:
        return "bad-rules";
    case ErrorCode::BadFile:
        return "bad-file";
    case ErrorCode::BadCard:
        return "bad-card";
    case ErrorCode::TooManyCards:
        return "too-many-cards";
    case ErrorCode::UnknownRules:
        return "unknown-rules";
    case ErrorCode::UnknownGame:
        return "unknown-game";
    case ErrorCode::UnknownPlayer:
        return "unknown-player";
    case ErrorCode::UnknownRound:
        return "unknown-round";
    case ErrorCode::RepeatedPlayer:
        return "repeated-player";
    case ErrorCode::PlayerCount:
        return "player-count";
    case ErrorCode::NotPlaying:
        return "not-playing";
    case ErrorCode::MissingEntry:
        return "missing-entry";
    case ErrorCode::TooFewPlaying:
        return "too-few-playing";
    case ErrorCode::WrongRound:
        return "wrong-round";
    case ErrorCode::MixedTables:
        return "mixed-tables";
    case ErrorCode::TableReported:
        return "table-reported";
    case ErrorCode::TableFull:
        return "table-full";
    case ErrorCode::EntriesClosed:
        return "entries-closed";
    case ErrorCode::GameOver:
        return "game-over";
    case ErrorCode::GameInBin:
        return "game-in-bin";
    case ErrorCode::NoChips:
        return "no-chips";
    case ErrorCode::NothingToUndo:
        return "nothing-to-undo";
    case ErrorCode::NothingToRedo:
        return "nothing-to-redo";
    case ErrorCode::Conflict:
        return "conflict";
    case ErrorCode::UnknownBatch:
        return "unknown-batch";
    case ErrorCode::UnknownPayment:
        return "unknown-payment";
    case ErrorCode::UnknownLeague:
        return "unknown-league";
    case ErrorCode::SharedGame:
        return "shared-game";
    case ErrorCode::NotShared:
        return "not-shared";
    case ErrorCode::SeatTaken:
        return "seat-taken";
    case ErrorCode::CannotListen:
        return "cannot-listen";
    case ErrorCode::NeedsAnswer:
        return "needs-answer";
    case ErrorCode::Cancelled:
        return "cancelled";
    case ErrorCode::DatabaseLocked:
        return "database-locked";
    case ErrorCode::DatabaseReadOnly:
        return "database-read-only";
    case ErrorCode::DatabaseDamaged:
        return "database-damaged";
    case ErrorCode::DatabaseForeign:
        return "database-foreign";
    case ErrorCode::DatabaseNewer:
        return "database-newer";
    case ErrorCode::DiskFull:
        return "disk-full";
    case ErrorCode::FileError:
        return "file-error";
    }
    return {};
}

} // namespace remi
