#pragma once

#include "app/display/paymentrows.h"
#include "app/exchange/importing.h"
#include "app/viewmodels/shell/job.h"
#include "app/viewmodels/shell/pagemodel.h"

namespace remi {

/// Shows what a file was understood to hold, and reads it again whenever the user says otherwise.
class ImportModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The files page makes it")
    Q_PROPERTY(QString source MEMBER m_source CONSTANT)
    Q_PROPERTY(remi::Job *job MEMBER m_job CONSTANT)
    Q_PROPERTY(QString summary MEMBER m_summary NOTIFY changed)
    /// This is the reason why the file is refused, or else the warnings about it.
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)
    /// The page points at this control, since it would settle the refusal.
    Q_PROPERTY(Control asked MEMBER m_asked NOTIFY changed)
    Q_PROPERTY(bool ready MEMBER m_ready NOTIFY changed)
    Q_PROPERTY(remi::ListModel *totals MEMBER m_totals CONSTANT)
    Q_PROPERTY(QList<QString> rulesNames MEMBER m_rulesNames CONSTANT)
    /// The list starts with "Automatic", which is followed by the sheets if the file is a workbook.
    Q_PROPERTY(QList<QString> sheetNames MEMBER m_sheetNames NOTIFY changed)
    // These are the user's corrections. A 0 or an empty text leaves the choice to Remi.
    Q_PROPERTY(int sheet MEMBER m_sheet NOTIFY optionsChanged)
    Q_PROPERTY(int rules MEMBER m_rules NOTIFY optionsChanged)
    Q_PROPERTY(int numbers MEMBER m_numbers NOTIFY optionsChanged)
    Q_PROPERTY(int dateOrder MEMBER m_dateOrder NOTIFY optionsChanged)
    Q_PROPERTY(int unnumbered MEMBER m_unnumbered NOTIFY optionsChanged)
    Q_PROPERTY(int encoding MEMBER m_encoding NOTIFY optionsChanged)
    Q_PROPERTY(QString players MEMBER m_players NOTIFY optionsChanged)
    Q_PROPERTY(QString gameColumn MEMBER m_gameColumn NOTIFY optionsChanged)

public:
    enum Control { NoControl, Sheet, Rules, Numbers, UnnumberedRows, Dates, Letters, Players, GameColumn };
    Q_ENUM(Control)

    ImportModel(Session &session, QString source, QByteArray bytes);

    Q_INVOKABLE void confirm();

signals:
    void changed();
    void optionsChanged();

private:
    struct Preview;

    [[nodiscard]] ImportOptions options() const;
    void preview();
    void show(const Result<Preview> &read);

    QString m_source;
    QByteArray m_bytes;
    Job *m_job;
    QString m_summary;
    QString m_problem;
    Control m_asked = NoControl;
    bool m_ready = false;
    ListOf<PaymentRow> *m_totals = new ListOf<PaymentRow>(this);
    QStringList m_rulesIds;
    QStringList m_rulesNames;
    QStringList m_sheetNames{Tr::tr("Automatic")};
    int m_sheet = 0;
    int m_rules = 0;
    int m_numbers = 0;
    int m_dateOrder = 0;
    int m_unnumbered = 0;
    int m_encoding = 0;
    QString m_players;
    QString m_gameColumn;
};

} // namespace remi
