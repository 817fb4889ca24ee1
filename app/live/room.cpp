#include "app/live/room.h"

#include "app/live/ownentry.h"
#include "app/live/pagefiles.h"
#include "model/base/words.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QRegularExpression>

namespace remi::live {
namespace {

// The wait for a locked database is short, because it holds up every phone.
constexpr int roomBusyTimeoutMs = 500;
const QByteArray jsonType = "application/json";

Response jsonResponse(const QJsonObject &json, Status status = Ok)
{
    return {status, jsonType, QJsonDocument(json).toJson(QJsonDocument::Compact)};
}

Response refusal(const Error &error, Status status)
{
    return jsonResponse({{"error", QJsonObject{{"code", codeName(error.code)}, {"message", error.message}}}}, status);
}

Response responseTo(const Result<QJsonObject> &result)
{
    if (result)
        return jsonResponse(*result);
    const ErrorCode code = result.error().code;
    // The phone tries again by itself. It is not given a storage fault's message, which names the host's files.
    if (isStorageFault(code) || code == ErrorCode::Conflict)
        return refusal({code, Tr::tr("The host cannot store this just now.")}, Unavailable);
    return refusal(result.error(), code == ErrorCode::SeatTaken ? Refused : BadRequest);
}

/// Compares hashes, so that the time taken tells nothing of the key.
bool sameSecret(const QByteArray &a, const QByteArray &b)
{
    return QCryptographicHash::hash(a, QCryptographicHash::Sha256) ==
           QCryptographicHash::hash(b, QCryptographicHash::Sha256);
}

bool isPhoneSecret(const QString &text)
{
    static const QRegularExpression shape(R"(\A[0-9a-f]{32}\z)");
    return shape.match(text).hasMatch();
}

} // namespace

Room::Room(QString databasePath, const QString &key, QSet<QString> stranded)
    : m_databasePath(std::move(databasePath)), m_key(key.toLatin1()), m_stranded(std::move(stranded))
{
}

void Room::catchUp(Patience patience)
{
    if (!m_store) {
        auto store = openStore(m_databasePath, roomBusyTimeoutMs);
        if (!store)
            return;
        m_store = std::move(*store);
    }
    const auto mark = outsideChangeMark(*m_store, patience);
    // After a restore nothing that was read still holds. An address that has ended is not brought back by one.
    if (m_store->db().wasReplaced() && !m_ended) {
        m_store.reset();
        m_board.reset();
        m_changeMark.reset();
        return catchUp(patience);
    }
    if (mark && std::exchange(m_changeMark, mark) != mark)
        readAgain();
}

void Room::readAgain()
{
    auto shared = viewShared(*m_store, QString::fromLatin1(m_key), m_board ? &m_board->shared() : nullptr);
    if (shared && shared->share.savesItself && !shared->sent.empty()) {
        // A round that cannot be saved is left to the host, who is told why on trying to save it.
        const auto saved = saveSentRounds(*m_store, *shared, Saving::Unattended);
        if (!saved || saved->log != shared->view.log)
            shared = viewShared(*m_store, QString::fromLatin1(m_key));
    }
    m_ended = !shared && shared.error().code == ErrorCode::NotShared;
    m_news = true;
    if (shared) {
        shared->stranded = m_stranded;
        m_board.emplace(std::move(*shared));
    } else if (m_ended) {
        m_board.reset();
    } else {
        m_changeMark.reset();
    }
}

bool Room::admits(const QByteArray &path) const
{
    return !m_ended && sameSecret(path.split('/').value(1), m_key);
}

std::optional<Response> Room::answer(const Request &request)
{
    const bool posts = request.method == "POST";
    // A phone that only looks does not wait for a locked database, and is shown what was read last.
    catchUp(posts || !m_board ? Patience::Wait : Patience::GiveUpAtOnce);
    if (m_board && m_stranded.remove(request.phone))
        readAgain();
    if (!m_board)
        return Response{m_ended ? NotFound : Unavailable};
    const QByteArray root = '/' + m_key + '/';
    if (!request.path.startsWith(root))
        return Response{.status = MovedTo, .location = root};

    const QByteArray route = request.path.mid(root.size());
    const bool takesPost = route == "seat" || route == "preview" || route == "entry";
    if (takesPost ? !posts : request.method != "GET" && request.method != "HEAD")
        return Response{WrongMethod};
    if (takesPost)
        return post(route, request);
    if (route == "state")
        return state(request);
    return route == "words" ? jsonResponse(pageWords()) : pageFile(route);
}

std::optional<Response> Room::state(const Request &request)
{
    const Board::Page &page = m_board->pageFor(m_board->shared().seatOf(request.phone), request.everyone);
    return page.tag == request.seen ? std::nullopt : std::optional(Response{Ok, jsonType, page.json});
}

Response Room::post(const QByteArray &route, const Request &request)
{
    const QJsonDocument body = QJsonDocument::fromJson(request.body);
    if (!body.isObject() || !isPhoneSecret(request.phone))
        return refusal({ErrorCode::Usage, "The body must be a JSON object, and Remi-Phone 32 hexadecimal digits."},
                       BadRequest);
    if (route == "seat")
        return responseTo(sit(request.phone, body.object()));
    const auto own = m_board->shared().seatOf(request.phone);
    if (!own)
        return refusal({ErrorCode::NotPlaying, Tr::tr("This phone has no seat. Pick your name first.")}, Forbidden);
    const SeatId seat = body["for"].isUndefined() || body["for"].isNull() ? *own : body["for"].toInt(-1);
    // A seat's number means nothing in another game.
    if (route == "entry" && body["game"].toString() != m_board->shared().view.game.uuid)
        return jsonResponse(gameOverJson());
    return responseTo(checkMayEnterFor(m_board->shared(), *own, seat).and_then([&] {
        return route == "entry" ? send(request.phone, seat, body.object())
                                : previewOf(m_board->shared(), seat, body.object());
    }));
}

Result<QJsonObject> Room::sit(const QString &phone, const QJsonObject &body)
{
    const int seat = body["seat"].toInt(-1);
    if (body["game"].toString() != m_board->shared().view.game.uuid)
        return fail(ErrorCode::UnknownGame, Tr::tr("The game has just changed. Try again."));
    REMI_TRY(takeSeat(*m_store, m_board->shared(), seat, phone));
    readAgain();
    return QJsonObject{{"seat", seat}};
}

Result<QJsonObject> Room::send(const QString &phone, SeatId seat, const QJsonObject &body)
{
    const SharedGame &shared = m_board->shared();
    const auto &next = shared.view.state.next;
    const OpenTable *table = tableOf(shared.view.state, seat);
    const int awaited = table ? table->round : next ? next->number : 0;
    const int round = body["round"].toInt();
    const auto entry = entryIn(shared.view.game.rules, seat, body);
    REMI_TRY(entry);
    if (next && round >= awaited && body["attempt"].toInt(shared.attempt) != shared.attempt)
        return undoneJson();

    const bool isNumbered = body["sequence"].isDouble() && next && round == awaited;
    const qint64 sequence = body["sequence"].toInteger();
    const Entry *waiting = findBy(shared.sent, seat, &Entry::seat);
    const auto latest = m_latest.find({phone, seat});
    if (isNumbered && waiting && *waiting != *entry && latest != m_latest.end() && sequence <= latest->second)
        return outdatedJson();

    const auto delivery = sendEntry(*m_store, shared, round, *entry);
    REMI_TRY(delivery);
    if (isNumbered)
        m_latest[{phone, seat}] = waiting && latest != m_latest.end() ? std::max(sequence, latest->second) : sequence;
    if (delivery == Delivery::Taken || delivery == Delivery::Replaced)
        readAgain();
    return deliveryJson(*delivery, round);
}

} // namespace remi::live
