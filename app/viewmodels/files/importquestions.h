#pragma once

#include "app/display/row.h"
#include "app/exchange/importing.h"

#include <QtQml/qqmlregistration.h>

// These put what the importer has found, and what it must ask, into the table's words.

namespace remi {

struct ImportColumnRow {
    QML_VALUE_TYPE(importColumnRow)
    REMI_ROW(ImportColumnRow)
    /// This is the heading, or the column's letter if it has none.
    REMI_FIELD(QString, name)
    REMI_FIELD(QString, role)
    /// The heading comes first.
    REMI_FIELD(QList<QString>, cells)
    REMI_FIELD(bool, leftOut)
    REMI_FIELD(bool, fixed)
    /// The importer has a question about this column.
    REMI_FIELD(bool, asked)
};

struct ImportQuestion {
    QML_VALUE_TYPE(importQuestion)
    REMI_ROW(ImportQuestion)
    REMI_FIELD(QString, key)
    REMI_FIELD(QString, question)
    REMI_FIELD(QList<QString>, options)
    /// This is -1 while the choice is left to Remi.
    REMI_FIELD(int, answer)
    /// The sheet cannot be read until this is answered.
    REMI_FIELD(bool, asked)
};

/// What the import page says about the file as a whole.
struct ImportTexts {
    QML_VALUE_TYPE(importTexts)
    REMI_ROW(ImportTexts)
    REMI_FIELD(QString, summary)
    /// This is the reason why the file is refused, or else the warnings about it.
    REMI_FIELD(QString, problem)
    /// This says what in the sheet points to the suggested rules.
    REMI_FIELD(QString, reason)
    REMI_FIELD(QList<QString>, roleNames)
    /// These count the rows of the sheet that are shown, and the rest.
    REMI_FIELD(int, rowsShown)
    REMI_FIELD(int, moreRows)
    REMI_FIELD(int, gameCount)
};

[[nodiscard]] QString roleName(ColumnRole role);
/// Lists what the columns of this sheet can be.
[[nodiscard]] std::vector<ColumnRole> rolesFor(const SheetPreview &preview);
[[nodiscard]] QList<ImportColumnRow> columnRows(const SheetPreview &preview, const std::optional<Error> &refusal);

/// Lists every question about a sheet as a whole, with the answers that `options` holds.
[[nodiscard]] QList<ImportQuestion> importQuestions(const ImportOptions &options, const QStringList &sheetNames,
                                                    Remedy asked);
/// Lists those questions about games that Remi has already which are open or have been answered.
[[nodiscard]] QList<ImportQuestion> knownGameQuestions(const ImportAnswers &answers, const std::vector<Question> &open);
/// Puts the answer to one of these questions into `options`. Giving the same answer again takes it back.
void answerQuestion(ImportOptions &options, const QStringList &sheetNames, const QString &key, int answer);

} // namespace remi
