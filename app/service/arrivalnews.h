#pragma once

#include "app/service/bookchanges.h"
#include "app/service/importreport.h"

namespace remi {

/// Counts what an arrival changes, and puts it into words.
class ArrivalNews
{
public:
    /// `merged` has all but the games as they are to be.
    ArrivalNews(const Book &mine, const Book &theirs, const Book &merged)
        : m_mine(mine), m_theirs(theirs), m_merged(merged)
    {
    }

    void addGame(const BookChanges::OfGame &change, bool isTheirs, bool isRepeat);
    /// `seatedBefore` are the players of the games that were here, and `idInNews` is that of PeopleMerge.
    [[nodiscard]] ImportReport finish(const std::vector<RecordChange> &records, const QSet<QString> &repeats,
                                      const QSet<QString> &seatedBefore,
                                      const std::function<QString(const QString &)> &idInNews);

private:
    /// Tells of the first few things of a kind one by one, and counts the rest.
    void tell(News::Kind kind, const std::function<News()> &news);
    void addNewGame(const Game &game);
    void addPayment(const RecordChange &change, bool isRepeat);
    void addPlayer(const RecordChange &change);
    void addKept(const RecordChange &change);
    void matchPeople(const QSet<QString> &usedBefore, const std::function<QString(const QString &)> &idInNews);

    const Book &m_mine;
    const Book &m_theirs;
    const Book &m_merged;
    ImportReport m_report;
    /// These are the players of what is new, in the order in which they first appear.
    QStringList m_newsCast;
    QSet<QString> m_inNews;
    std::set<QDate> m_days;
    QString m_lastNewGame;
    int m_newInBin = 0;
    std::map<News::Kind, int> m_told;
};

} // namespace remi
