#pragma once

#include "app/viewmodels/devices/arrivalrows.h"
#include "app/viewmodels/files/filesmodel.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

/// Says what a whole book has changed, and who owes whom after it.
class CaughtUpModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("An arrival makes it")
    REMI_LIST(NewsRow, news)
    REMI_LIST(NewDebtRow, debts)
    Q_PROPERTY(QString lack MEMBER m_lack CONSTANT)
    Q_PROPERTY(bool canUndo READ canUndo CONSTANT)
    Q_PROPERTY(remi::FilesModel *files MEMBER m_files CONSTANT)

public:
    CaughtUpModel(Session &session, ImportReport report, Ledger before);

    void refresh() override;

    /// Opens what a line of the news is about.
    Q_INVOKABLE void open(int line);
    Q_INVOKABLE void undo();

    [[nodiscard]] bool canUndo() const { return m_report.batch.has_value(); }

private:
    ImportReport m_report;
    Ledger m_before;
    QString m_lack;
    FilesModel *m_files;
};

/// Goes to Play, takes the arrival back, and says so.
void takeArrivalBack(Session &session, qint64 batch);

} // namespace remi
