#pragma once

#include "app/exchange/suggestion.h"
#include "app/service/imports.h"

namespace remi {

struct ImportOptions {
    SheetOptions sheet;
    /// A sheet's games get these rules. By default they get those that an export names, or else points-high.
    QString rulesId;
    QString encoding;
    /// Names the sheet to read from a workbook. By default it is the first that is not hidden and has scores, and
    /// "all" reads every such sheet.
    QString sheetName;
    /// Games that have no date get this one, or today's if it is invalid.
    QDate date;
    /// Without a `rulesId`, a home-made sheet's games get the rules that they look like. Without this, they do only if
    /// those have contracts, which leaves no doubt.
    bool takesSuggestion = false;
    ImportAnswers answers;
};

/// What the importer saw of a sheet, whether or not it could read it. It stays empty for a JSON export.
struct SheetFindings {
    SheetPreview preview;
    /// There is none for a sheet that Remi wrote, since that names its rules.
    std::optional<RulesSuggestion> suggestion;
};

/// Reads a sheet, an export or a link into games that are not stored yet. It tells the kind of file by the contents.
Task<ImportPlan> planImport(Store &store, const QByteArray &bytes, const ImportOptions &options, Progress &progress,
                            SheetFindings *findings = nullptr);

/// Whether the bytes are meant as a link or an export, and not as a sheet.
[[nodiscard]] bool holdsABook(const QByteArray &bytes);

/// Lists the sheets to choose from. There are none unless the bytes are a workbook that can be read.
[[nodiscard]] QStringList sheetNamesIn(const QByteArray &bytes, Progress &progress);

} // namespace remi
