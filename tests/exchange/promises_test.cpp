#include "database/schema.h"
#include "model/game/check.h"
#include "tests/exchange/anychange.h"
#include "tests/support/suite.h"

using namespace remi;
using namespace remi::test;

/// Two to four devices change anything, and send each other games and books in any order.
class PromisesTest : public QObject
{
    Q_OBJECT

    struct Pocket : Device {
        using Device::Device;
        /// This is all that it has sent or received, since it last took an arrival back.
        QByteArrayList known;
    };

    /// Answers each question by itself, and at random.
    static ImportReport receiveAnyhow(Pocket &phone, const QByteArray &sent, ImportAnswers answers = {})
    {
        for (std::vector<Question> open{{}}; !open.empty();) {
            open = phone.preview(sent, answers).value().openQuestions();
            for (const Question &question : open)
                answers.chosen[question.id] = pick(0, 1);
        }
        const auto report = phone.receive(sent, answers);
        RC_ASSERT((report ? QString() : report.error().message).toStdString() == "");
        phone.known << sent;
        return *report;
    }

    struct Company {
        Company()
        {
            seedIds(pick(0, 1'000'000));
            for (int count = pick(2, 4); count > 0; --count) {
                const bool fromBackup = !phones.empty() && pick(0, 1) == 0;
                phones.push_back(fromBackup ? std::make_unique<Pocket>(contentsOf(phones.front()->path))
                                            : std::make_unique<Pocket>());
                startAnyGame(*phones.back());
                change(*phones.back(), 5);
            }
            goOn();
        }

        explicit Company(std::vector<std::unique_ptr<Pocket>> given) : phones(std::move(given)) { goOn(); }

        static void change(Pocket &phone, int most)
        {
            for (int count = pick(0, most); count > 0; --count)
                changeAnything(phone);
        }

        void goOn()
        {
            for (const auto &phone : phones)
                phone->store.now = [days = pick(-9000, 9000)] { return QDateTime({2026, 12, 1}, {}).addDays(days); };
            for (int steps = pick(2, 9); steps > 0; --steps) {
                change(*phones[pick(0, countOf(phones) - 1)], 6);
                const auto [from, to] = anyTwo();
                post << (from.games().empty() || pick(0, 2) > 0 ? from.book() : from.link(anyOf(from.games()).game.id));
                from.known << post.last();
                if (Progress progress; pick(0, 5) == 0)
                    std::ignore =
                        to.receive(exportGames(from.store, {}, "csv", progress).result().value_or(Export()).bytes,
                                   {Prefer::Mine, Repeats::Both});
                post.removeAll(QByteArray());
                if (post.isEmpty())
                    continue;
                const ImportReport report = receiveAnyhow(to, pick(0, 2) > 0 ? post.last() : anyOf(post));
                if (report.batch && pick(0, 7) == 0) {
                    change(to, 2);
                    RC_ASSERT(outcome(undoImport(to.store, *report.batch)).toStdString() == "ok");
                    to.known.clear();
                }
            }
            for (const auto &phone : phones) {
                if (phone->games().empty())
                    phone->start("remi7", "Ana Bo");
            }
        }

        std::pair<Pocket &, Pocket &> anyTwo()
        {
            const int one = pick(0, countOf(phones) - 1);
            return {*phones[one], *phones[(one + pick(1, countOf(phones) - 1)) % phones.size()]};
        }

        std::vector<std::unique_ptr<Pocket>> phones;
        QByteArrayList post;
    };

    static void requireSound(Pocket &phone)
    {
        RC_ASSERT(outcome(checkIntegrity(phone.store.db())).toStdString() == "ok");
        std::map<PlayerId, Money> sums;
        for (const GameView &view : phone.games()) {
            RC_ASSERT(checkGame(view.game).has_value());
            for (const Winnings &one : winningsIn(view.game, view.state))
                sums[one.player] += one.money;
        }
        for (const Balance &one : viewLedger(phone.store).value_or(Ledger()).balances)
            RC_ASSERT(one.money - one.paid == sums[one.player.id]);
    }

    static void exchange(Pocket &one, Pocket &other)
    {
        receiveAnyhow(other, one.book());
        const QByteArray reply = other.book();
        RC_ASSERT(one.asks(reply).join('\n').toStdString() == "");
        const ImportReport report = one.receive(reply).value();
        RC_ASSERT(differences(one.contents(), other.contents()) == "");
        RC_ASSERT(report.gamesTheyLack.value() + report.paymentsTheyLack == 0);
    }

    static void requireAgreement(Company &table)
    {
        Pocket &first = *table.phones.front();
        for (int other = 1; other < countOf(table.phones); ++other)
            exchange(*table.phones[other], first);
        for (const auto &phone : table.phones) {
            RC_ASSERT(phone->asks(first.book()).join('\n').toStdString() == "");
            RC_ASSERT(phone->receive(first.book()).has_value());
            RC_ASSERT(differences(phone->contents(), first.contents()) == "");
            requireSound(*phone);
        }
    }

    /// Gives each game's parts, and the records that are no games, by what they are.
    static std::map<QString, Record> recordsOf(Pocket &phone)
    {
        Progress progress;
        std::map<QString, Record> all;
        const Book book =
            readBook(phone.store, {}, progress, [&](const BookGame &game) { all[game.game.uuid] = recordOf(game); })
                .result()
                .value();
        for (const RecordKind kind : {RecordKind::Payment, RecordKind::League}) {
            for (const auto &[key, record] : book.records(kind))
                all[kind == RecordKind::League ? recordName(kind, key) : key] = record;
        }
        return all;
    }

    /// Copies of the fixture that the release of format 3 could have changed in these ways.
    static std::unique_ptr<Pocket> changedBeforeMigration()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.db");
        writeFile(path, contentsOf(sourceFile("tests/fixtures/format-3.db")));
        const QString lastRoundUndone =
            QString(
                "DELETE FROM entries %1; DELETE FROM round_tables %1; DELETE FROM rounds %1; DELETE FROM sent_entries")
                .arg("WHERE game_id = 1 AND round = 2");
        const QStringList changes{"UPDATE entries SET adjust = %1 WHERE game_id = 1 AND round = 1 AND position = 0",
                                  "UPDATE games SET note = 'Note %1' WHERE id = 2",
                                  "UPDATE games SET in_bin = 1 WHERE id = %1 AND chip_value IS NULL",
                                  lastRoundUndone,
                                  "UPDATE players SET name = 'Other %1', name_key = 'other %1' WHERE id = 2",
                                  "UPDATE payments SET taken_back = 1",
                                  "UPDATE leagues SET best = %1",
                                  "INSERT INTO payments (uuid, date, payer, payee, money) VALUES ('" + newUuid() +
                                      "', '2026-12-0%1', 1, 2, 5000)"};
        QStringList statements{"PRAGMA synchronous = OFF", "DELETE FROM changes"};
        for (const QString &change : changes) {
            if (pick(0, 2) == 0)
                statements << QString(change).replace("%1", QString::number(pick(1, 2))).split("; ");
        }
        outsideSql(path, statements);
        return std::make_unique<Pocket>(contentsOf(path));
    }

    static constexpr int seasons = 12;

private slots:
    void whatOneSideChangedArrivesWithNoQuestion()
    {
        QVERIFY(holds(seasons, [] {
            Company table;
            const auto [one, other] = table.anyTwo();
            exchange(one, other);
            Company::change(one, 15);
            RC_ASSERT(other.asks(one.book()).join('\n').toStdString() == "");
            RC_ASSERT(other.receive(one.book()).has_value());
            RC_ASSERT(differences(one.contents(), other.contents()) == "");
        }));
    }

    void nothingIsOverruledInSilence()
    {
        QVERIFY(holds(seasons, [] {
            Company table;
            const auto [one, other] = table.anyTwo();
            exchange(one, other);
            auto base = recordsOf(one);
            Company::change(one, 12);
            Company::change(other, 12);
            const std::array sides{recordsOf(one), recordsOf(other)};
            const auto asked = mapped<QStringList>(receiveAnyhow(other, one.book()).questions, &Question::id).join(' ');
            auto merged = recordsOf(other);
            const auto numbers = [](const QJsonValue &value) {
                return value.isObject()
                           ? QJsonValue(value["hand"].toInt(-1) + 1e4 * value["melded"].toInt(value["points"].toInt()))
                           : value;
            };
            for (const auto &side : sides) {
                for (const auto &[name, record] : side) {
                    for (const QString &key : keysThatDiffer(base[name].values, record.values)) {
                        // A seating and a dealer follow from the rounds, players may have two ids, and a repeat goes.
                        const bool mayFollow = placeOfPart(key).table || key == "next_dealer" || key == seatsPart ||
                                               key == "terms" || (key == takenBackPart && asked.contains("repeat"));
                        if (!asked.contains(name) && !mayFollow && numbers(merged[name][key]) != numbers(record[key]))
                            RC_FAIL((name + ' ' + key).toStdString());
                    }
                }
            }
        }));
    }

    void booksAgree()
    {
        QVERIFY(holds(2 * seasons, [] {
            Company table;
            requireAgreement(table);
        }));
    }

    void booksThatWereChangedBeforeTheMigrationAgree()
    {
        QVERIFY(holds(seasons / 2, [] {
            seedIds(pick(0, 1'000'000));
            std::vector<std::unique_ptr<Pocket>> phones(pick(2, 3));
            std::ranges::generate(phones, changedBeforeMigration);
            Company table(std::move(phones));
            requireAgreement(table);
        }));
    }

    void oldNewsChangesNothing()
    {
        QVERIFY(holds(seasons, [] {
            Company table;
            Pocket &phone = table.anyTwo().first;
            Company::change(phone, 5);
            const QByteArray before = phone.book();
            for (const QByteArray &sent : phone.known + QByteArrayList{before}) {
                const auto report = sent.isEmpty() ? ImportReport() : phone.receive(sent);
                RC_ASSERT((report ? QString() : report.error().message).toStdString() == "");
                RC_ASSERT(!report->batch);
                RC_ASSERT(differences(QString(phone.book()).split(','), QString(before).split(',')) == "");
            }
        }));
    }

    void noClockDecidesAnything()
    {
        QVERIFY(holds(seasons / 2, [] {
            Company table;
            const auto [from, to] = table.anyTwo();
            const ImportAnswers answers{static_cast<Prefer>(pick(0, 1)), static_cast<Repeats>(pick(0, 1))};
            QByteArrayList outcomes;
            for (const int year : {1990, 2090}) {
                Pocket sender(contentsOf(from.path));
                Pocket receiver(contentsOf(to.path));
                sender.store.now = [=] { return QDateTime({year, 1, 1}, {}); };
                receiver.store.now = [=] { return QDateTime({4080 - year, 1, 1}, {}); };
                seedIds(1'000'001);
                for (Pocket *phone : {&sender, &receiver})
                    std::ignore = changeGame(phone->store, {phone->games().front().game.id},
                                             {.note = phone == &sender ? "One" : "Other"});
                RC_ASSERT(receiver.receive(sender.book(), answers).has_value());
                outcomes << receiver.book();
            }
            RC_ASSERT(outcomes.first() == outcomes.last());
        }));
    }

    void nothingIsStoredUntilEveryQuestionIsAnswered()
    {
        int refusals = 0;
        QVERIFY(holds(seasons, [&] {
            Company table;
            const auto [from, to] = table.anyTwo();
            exchange(from, to);
            for (Pocket *phone : {&from, &to})
                Company::change(*phone, 20);
            const QByteArray sent = from.book();
            const QByteArray before = contentsOf(to.path);
            ImportAnswers answers;
            for (auto open = to.preview(sent).value().openQuestions(); !open.empty(); ++refusals) {
                RC_ASSERT(outcome(to.receive(sent, answers)).toStdString() == "needs-answer");
                RC_ASSERT(contentsOf(to.path) == before);
                answers.chosen[open.front().id] = pick(0, 1);
                open = to.preview(sent, answers).value().openQuestions();
            }
            RC_ASSERT(to.receive(sent, answers).has_value());
        }));
        QVERIFY(refusals > 0);
    }

    void anArrivalCanBeTakenBack()
    {
        QVERIFY(holds(seasons, [] {
            Company table;
            const auto [from, to] = table.anyTwo();
            Company::change(from, 8);
            const ImportAnswers answers{static_cast<Prefer>(pick(0, 1)), static_cast<Repeats>(pick(0, 1))};
            const QByteArray sent = from.book();
            const QStringList before = to.contents();
            auto records = recordsOf(to);
            seedIds(1'000'001);
            const auto batch = to.receive(sent, answers).value().batch;
            RC_PRE(batch.has_value());
            const QStringList after = to.contents();
            RC_ASSERT(undoImport(to.store, *batch).value().kept == 0);
            RC_ASSERT(differences(to.contents(), before) == "");
            for (const auto &[name, record] : recordsOf(to))
                RC_ASSERT(record.history.stamps == records[name].history.stamps &&
                          record.history.mark() == records[name].history.mark());
            requireSound(to);

            Pocket other(contentsOf(from.path));
            RC_ASSERT(other.receive(to.book(), {Prefer::Mine, Repeats::Both}).has_value());
            records = recordsOf(other);
            for (const auto &[name, record] : recordsOf(from))
                RC_ASSERT(std::ranges::includes(records[name].history.seen, record.history.seen));

            seedIds(1'000'001);
            const auto again = to.receive(sent, answers).value().batch;
            RC_ASSERT(differences(to.contents(), after) == "");
            const GameView changed = anyOf(to.games());
            RC_ASSERT(setInBin(to.store, {changed.game.id}, !changed.game.inBin).has_value());
            RC_ASSERT(undoImport(to.store, again.value()).has_value());
            RC_ASSERT(to.view(changed.game.id).game.inBin != changed.game.inBin);
            RC_ASSERT(to.view(changed.game.id).game.rounds == changed.game.rounds);
            requireSound(to);
        }));
    }
};

REMI_SUITE(PromisesTest)
#include "promises_test.moc"
