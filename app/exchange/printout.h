#pragma once

#include "app/service/gameview.h"
#include "app/service/task.h"

// These functions draw score sheets for paper. Painting text needs a QGuiApplication.

namespace remi {

struct Printout {
    QString title;
    QString subtitle;
    QStringList header;
    QList<QStringList> rows;
    QList<QStringList> footer;
    /// These columns are marked in gold.
    std::vector<int> leaders;
    /// A blank sheet is filled in by pencil, so it has tall ruled cells.
    bool blank = false;
};

/// Lays out a game's sheet, or a tournament's standings.
[[nodiscard]] Printout printoutOf(const GameView &view);
/// Lists a tournament's players by name, with where they sit now.
[[nodiscard]] Printout seatingPrintout(const GameView &view);
[[nodiscard]] Printout blankPrintout(const RuleSet &rules);

/// Makes an A4 document in which each printout starts on a new page.
Task<QByteArray> pdfOf(const std::vector<Printout> &printouts, Progress &progress);

} // namespace remi
