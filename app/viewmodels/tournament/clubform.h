#pragma once

#include "model/game/settings.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace remi {

/// Holds a tournament's settings as they are typed, at set-up and when the director changes them.
class ClubForm : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A page has it")
    Q_PROPERTY(bool everyonePlays MEMBER everyonePlays NOTIFY changed)
    Q_PROPERTY(bool byStandings MEMBER byStandings NOTIFY changed)
    Q_PROPERTY(QString stack MEMBER stack NOTIFY changed)
    Q_PROPERTY(QString ladder MEMBER ladder NOTIFY changed)
    Q_PROPERTY(QString levelRounds MEMBER levelRounds NOTIFY changed)
    Q_PROPERTY(QString sittings MEMBER sittings NOTIFY changed)
    Q_PROPERTY(QString sittingRounds MEMBER sittingRounds NOTIFY changed)
    Q_PROPERTY(QString tableSize MEMBER tableSize NOTIFY changed)
    Q_PROPERTY(QString placePoints MEMBER placePoints NOTIFY changed)
    Q_PROPERTY(QString buyIn MEMBER buyIn NOTIFY changed)
    Q_PROPERTY(QString rebuyPrice MEMBER rebuyPrice NOTIFY changed)
    Q_PROPERTY(QString clubShare MEMBER clubShare NOTIFY changed)
    Q_PROPERTY(QString prizes MEMBER prizes NOTIFY changed)
    Q_PROPERTY(QString minutes MEMBER minutes NOTIFY changed)
    Q_PROPERTY(QString entriesClose MEMBER entriesClose NOTIFY changed)
    Q_PROPERTY(bool closedByHand MEMBER closedByHand NOTIFY changed)

public:
    using QObject::QObject;

    void fill(const Settings &settings);
    /// These two keep every field as it is typed.
    [[nodiscard]] QJsonObject toJson() const;
    void fillFromJson(const QJsonObject &json);
    /// Gives `settings` with what is typed in place of their own, or the first field that is refused.
    [[nodiscard]] Result<Settings> read(Settings settings) const;

    bool everyonePlays = false;
    bool byStandings = false;
    QString stack;
    QString ladder;
    QString levelRounds;
    QString sittings;
    QString sittingRounds;
    QString tableSize;
    QString placePoints;
    QString buyIn;
    QString rebuyPrice;
    QString clubShare;
    QString prizes;
    QString minutes;
    QString entriesClose;
    bool closedByHand = false;

signals:
    void changed();
};

} // namespace remi
