#pragma once

#include "app/service/games.h"

// Score sheets on paper and as pictures. Painting text needs a QGuiApplication.

namespace remi {

struct Printout {
    QString title;
    QString subtitle;
    QStringList header;
    QList<QStringList> rows;
    QList<QStringList> footer;
    /// The columns to mark in gold.
    std::vector<int> leaders;
    /// It is to be filled in by pencil, so it has tall ruled cells.
    bool blank = false;
};

/// A game's sheet, or a tournament's standings.
[[nodiscard]] Printout printoutOf(const GameView &view);
[[nodiscard]] Printout blankPrintout(const RuleSet &rules);

/// A4, with each printout from a new page.
Task<QByteArray> pdfOf(const std::vector<Printout> &printouts, Progress &progress);
[[nodiscard]] Result<QByteArray> pngOf(const Printout &printout);

} // namespace remi
