#pragma once

#include "model/book/book.h"
#include "model/book/questions.h"

namespace remi {

/// Holds what was read from a file or a link.
struct ImportPlan {
    enum class Source {
        Sheet,
        /// This is a CSV or xlsx that Remi wrote, which holds less than its games did.
        ExportedSheet,
        Archive,
        /// This brings back what the taking back of an import removed.
        Undo,
    };

    Source source = Source::Sheet;
    /// These are a sheet's. Their players are known by their names, and one with no date gets today's.
    std::vector<Game> games;
    /// Every other source gives this.
    Book book;
    QStringList ignoredColumns;
    QStringList warnings;
    /// This holds, for some of the warnings, the choice that would have the file read otherwise.
    QHash<QString, Remedy> remedies;
    ImportAnswers answers;

    [[nodiscard]] bool isBook() const { return source == Source::Archive || source == Source::Undo; }
};

} // namespace remi
