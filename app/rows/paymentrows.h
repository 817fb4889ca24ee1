#pragma once

#include "app/rows/rows.h"
#include "app/service/games.h"

namespace remi {

/// `working` may explain a payment's sum.
[[nodiscard]] Rows paymentRows(const Game &game, const std::vector<Payment> &payments,
                               const std::function<QString(const Payment &)> &working = {});

struct TablePayments {
    /// "John collects 210 chips".
    QString title;
    /// The tie-break that decided, and who is out.
    QString remark;
    Rows rows;
};

/// For a round that was played for chips.
[[nodiscard]] TablePayments tablePayments(const GameView &view, int number, int tableIndex);

} // namespace remi
