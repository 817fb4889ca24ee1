#include "app/exchange/link.h"

#include "app/exchange/archive.h"

#include <QFile>
#include <QScopeGuard>
#include <QUrl>
#include <QtEndian>

#define ZLIB_CONST
#include <zlib.h>

namespace remi {
namespace {

constexpr char linkVersion = 1;
/// A first byte beyond this is no version of any Remi.
constexpr char lastLinkVersion = 15;
constexpr int linkHeaderBytes = 3;
constexpr int linkHeaderLength = 4;
const QByteArray linkMark = "#remi=";
constexpr auto linkAlphabet = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

const Bytef *bytesOf(const QByteArray &bytes)
{
    return reinterpret_cast<const Bytef *>(bytes.constData());
}

QByteArray linkWords()
{
    QFile file(":/link/linkwords.txt");
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

z_stream streamBetween(const QByteArray &from, QByteArray &to)
{
    return {.next_in = bytesOf(from),
            .avail_in = static_cast<uInt>(from.size()),
            .next_out = reinterpret_cast<Bytef *>(to.data()),
            .avail_out = static_cast<uInt>(to.size())};
}

/// It is empty if it would not fit in a link.
QByteArray deflated(const QByteArray &bytes)
{
    const QByteArray words = linkWords();
    QByteArray packed(maxLinkLength, Qt::Uninitialized);
    z_stream stream = streamBetween(bytes, packed);
    deflateInit(&stream, Z_BEST_COMPRESSION);
    const auto end = qScopeGuard([&] { deflateEnd(&stream); });
    deflateSetDictionary(&stream, bytesOf(words), words.size());
    return deflate(&stream, Z_FINISH) == Z_STREAM_END ? packed.left(static_cast<qsizetype>(stream.total_out))
                                                      : QByteArray();
}

tl::unexpected<Error> alteredLink()
{
    return fail(ErrorCode::BadFile, Tr::tr("The link has been altered on its way. Ask for it again."));
}

tl::unexpected<Error> linkTooLarge()
{
    return fail(ErrorCode::BadFile, Tr::tr("The link is too large: it holds more than 1 MB. Ask for a file instead."));
}

Result<QByteArray> inflated(const QByteArray &packed)
{
    const QByteArray words = linkWords();
    QByteArray bytes(maxLinkBytes + 1, Qt::Uninitialized);
    z_stream stream = streamBetween(packed, bytes);
    inflateInit(&stream);
    const auto end = qScopeGuard([&] { inflateEnd(&stream); });
    if (inflate(&stream, Z_NO_FLUSH) != Z_NEED_DICT ||
        inflateSetDictionary(&stream, bytesOf(words), words.size()) != Z_OK)
        return alteredLink();
    const int outcome = inflate(&stream, Z_FINISH);
    if (stream.total_out > maxLinkBytes)
        return linkTooLarge();
    if (outcome != Z_STREAM_END)
        return alteredLink();
    return bytes.left(static_cast<qsizetype>(stream.total_out));
}

/// Reads as much of `data` as its header says.
Result<QByteArray> unpacked(const QByteArray &data)
{
    const QByteArray header = QByteArray::fromBase64(data.left(linkHeaderLength), linkAlphabet);
    const auto cutShort =
        fail(ErrorCode::BadFile, Tr::tr("The link has been cut short. Copy all of it, or ask for a file."));
    if (header.size() < linkHeaderBytes)
        return cutShort;
    if (header[0] > linkVersion && header[0] <= lastLinkVersion)
        return fail(ErrorCode::BadFile, Tr::tr("The link comes from a newer Remi. Update Remi, and try again."));
    if (header[0] != linkVersion)
        return alteredLink();
    const qsizetype length = linkHeaderLength + (4 * qFromBigEndian<quint16>(header.constData() + 1) + 2) / 3;
    const QByteArray whole = QByteArray::fromBase64(data.left(length), linkAlphabet);
    auto archive = inflated(whole.mid(linkHeaderBytes));
    if (data.size() < length)
        return archive && data.size() < length - 1 ? alteredLink() : cutShort;
    // Qt skips what is not of the alphabet, and the last letter has bits to spare.
    return whole.toBase64(linkAlphabet) == data.left(length) ? archive : alteredLink();
}

} // namespace

Result<QString> linkToGame(Store &store, GameId game, const QString &address)
{
    Progress progress;
    return writeArchive(store, game, progress).result().and_then([&](const ArchiveText &text) {
        return linkTo(text.bytes, address);
    });
}

Result<QString> linkTo(const QByteArray &archive, const QString &address)
{
    const QUrl url(address, QUrl::StrictMode);
    if (!address.isEmpty() &&
        (!url.isValid() || url.host().isEmpty() || !QStringList{"http", "https"}.contains(url.scheme())))
        return fail(ErrorCode::BadSetting, Tr::tr("“%1” is not a web address that starts with https://.").arg(address));
    const QByteArray packed = deflated(archive);
    QByteArray header(linkHeaderBytes, linkVersion);
    qToBigEndian<quint16>(packed.size(), header.data() + 1);
    const QByteArray start = address.isEmpty() ? "remi:" : url.toEncoded(QUrl::RemoveFragment | QUrl::RemoveUserInfo);
    const QByteArray link = start + linkMark + (header + packed).toBase64(linkAlphabet);
    if (packed.isEmpty() || link.size() > maxLinkLength || archive.size() > maxLinkBytes)
        return fail(ErrorCode::BadSetting, Tr::tr("This game is too large for a link. Export it, and send the file."));
    return QString::fromLatin1(link);
}

bool holdsALink(const QByteArray &text)
{
    return text.left(maxLinkLength).contains(linkMark);
}

Result<QByteArray> archiveInLink(const QByteArray &text)
{
    if (text.size() > maxLinkBytes)
        return linkTooLarge();
    const QByteArrayList words = text.mid(text.indexOf(linkMark) + linkMark.size()).simplified().split(' ');
    auto archive = unpacked(words.first());
    // A mail may have broken the link into lines.
    const auto joined = archive ? archive : unpacked(words.join());
    return joined ? joined : archive;
}

} // namespace remi
