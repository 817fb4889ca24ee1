#include "app/service/files.h"

#include "database/pendingfile.h"
#include "model/base/words.h"

#include <QFileInfo>
#include <QLocale>
#include <QStringDecoder>

namespace remi {
namespace {

CodePageDecoder fromCodePage = [](const QByteArray &bytes, const QString &encoding) {
    QStringDecoder decoder(encoding.toLatin1().constData());
    return decoder.isValid() ? std::optional<QString>(decoder(bytes)) : std::nullopt;
};

Result<QString> decodeCodePage(const QByteArray &bytes, const QString &encoding)
{
    const auto hasAny = [&](QByteArrayView letters) {
        return std::ranges::any_of(letters, [&](char letter) { return bytes.contains(letter); });
    };
    const bool romanian = hasAny("\xE3\xC3\xBA\xAA\xFE\xDE");  // ă ș ț
    const bool norwegian = hasAny("\xE5\xC5\xF8\xD8\xE6\xC6"); // å ø æ
    if (encoding.isEmpty() && romanian && norwegian)
        return fail(ErrorCode::BadFile, Tr::tr("The file is not Unicode, and its letters fit two code pages."),
                    Remedy::PickEncoding);
    const QString name = !encoding.isEmpty() ? encoding : romanian ? "windows-1250" : "windows-1252";
    auto text = fromCodePage(bytes, name);
    if (!text)
        return fail(ErrorCode::BadFile,
                    Tr::tr("Remi cannot read the encoding %1 here. Save the file as UTF-8.").arg(name));
    // The code page has cedillas where Romanian has commas.
    return text->replace(u'ş', u'ș').replace(u'Ş', u'Ș').replace(u'ţ', u'ț').replace(u'Ţ', u'Ț');
}

} // namespace

Result<> checkFileSize(const QString &name, qint64 size, qint64 maxBytes)
{
    if (size <= maxBytes)
        return {};
    return fail(ErrorCode::BadFile,
                Tr::tr("%1 is larger than the limit of %2.")
                    .arg(name, QLocale().formattedDataSize(maxBytes, 0, QLocale::DataSizeTraditionalFormat)));
}

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    const auto checkSize = [&](qint64 size) { return checkFileSize(path, size, maxBytes); };
    const qint64 statedSize = QFileInfo(path).size();
    REMI_TRY(checkSize(statedSize));
    QByteArray bytes;
    bytes.reserve(statedSize);
    // A pipe states no size, so the limit also applies to what is read.
    REMI_TRY(readInPieces(path, [&](const QByteArray &piece) { return checkSize(bytes.append(piece).size()); }));
    return bytes;
}

void useCodePageDecoder(CodePageDecoder decoder)
{
    fromCodePage = decoder;
}

Result<QString> decodeText(const QByteArray &bytes, const QString &encoding)
{
    const QByteArray start = bytes.left(400);
    auto unicode = QStringConverter::encodingForData(bytes);
    if (!unicode && start.count('\0') * 4 > start.size())
        unicode = start.indexOf('\0') % 2 == 1 ? QStringConverter::Utf16LE : QStringConverter::Utf16BE;
    QStringDecoder decoder(unicode.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (text.contains(QChar::Null) || (unicode && decoder.hasError()))
        return fail(ErrorCode::BadFile, Tr::tr("The file is not text, or it is damaged."));
    if (decoder.hasError())
        return decodeCodePage(bytes, encoding);
    return text;
}

Result<QString> plainText(const QByteArray &bytes)
{
    auto text = decodeText(bytes);
    // Files joined end to end have a byte order mark in the middle.
    return text ? text->remove(QChar::ByteOrderMark) : text;
}

Result<QString> readTextFile(const QString &path, qint64 maxBytes)
{
    return readFile(path, maxBytes).and_then(plainText);
}

Result<> writeWholeFile(const QString &path, const QByteArray &bytes, const QString &permissionsLike)
{
    PendingFile file(path);
    REMI_TRY(file.create(permissionsLike));
    REMI_TRY(file.append(bytes));
    return file.publish();
}

} // namespace remi
