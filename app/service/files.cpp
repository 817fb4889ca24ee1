#include "app/service/files.h"

#include "model/words.h"

#include <QFile>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>

namespace remi {
namespace {

tl::unexpected<Error> unreadable(const QFile &file)
{
    return fail(ErrorCode::FileError, Tr::tr("%1 cannot be read: %2.").arg(file.fileName(), file.errorString()));
}

/// Through a temporary file that is synced and then renamed, so that `path` is never half written.
Result<> replaceFile(const QString &path, const std::function<bool(QIODevice &)> &write)
{
    QSaveFile file(path);
    // Android hands out one document, with no folder to put a temporary file in.
    file.setDirectWriteFallback(path.startsWith("content:"));
    // commit() alone can report success on a full disk.
    if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.flush() || !file.commit())
        return fail(ErrorCode::FileError, Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
    return {};
}

Result<QString> decodeCodePage(const QByteArray &bytes, const QString &encoding)
{
    const auto hasAny = [&](QByteArrayView letters) {
        return std::ranges::any_of(letters, [&](char letter) { return bytes.contains(letter); });
    };
    const bool romanian = hasAny("\xE3\xC3\xBA\xAA\xFE\xDE");  // ă ș ț
    const bool norwegian = hasAny("\xE5\xC5\xF8\xD8\xE6\xC6"); // å ø æ
    if (encoding.isEmpty() && romanian && norwegian)
        return fail(
            ErrorCode::BadFile,
            Tr::tr(
                "The file is not Unicode, and its letters fit two code pages. Say which with --encoding windows-1252 or windows-1250."));
    const QByteArray name = !encoding.isEmpty() ? encoding.toLatin1() : romanian ? "windows-1250" : "windows-1252";
    QStringDecoder decoder(name.constData());
    if (!decoder.isValid())
        return fail(ErrorCode::BadFile,
                    Tr::tr("Remi cannot read the encoding %1 here. Save the file as UTF-8.").arg(name));
    QString text = decoder(bytes);
    // The code page has cedillas where Romanian has commas.
    return text.replace(u'ş', u'ș').replace(u'Ş', u'Ș').replace(u'ţ', u'ț').replace(u'Ţ', u'Ț');
}

} // namespace

Result<QByteArray> readFile(const QString &path, qint64 maxBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return unreadable(file);
    // A pipe has no size, so the limit is on what is read.
    QByteArray bytes = file.size() > maxBytes ? QByteArray() : file.read(maxBytes + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > maxBytes)
        return fail(ErrorCode::BadFile,
                    Tr::tr("%1 is larger than the limit of %2.")
                        .arg(path, QLocale().formattedDataSize(maxBytes, 0, QLocale::DataSizeTraditionalFormat)));

    return bytes;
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
    // Files joined end to end have a byte order mark in the middle.
    return text.remove(QChar::ByteOrderMark);
}

Result<QString> readTextFile(const QString &path, qint64 maxBytes)
{
    return readFile(path, maxBytes).and_then([](const QByteArray &bytes) { return decodeText(bytes); });
}

Result<> writeWholeFile(const QString &path, const QByteArray &bytes)
{
    return replaceFile(path, [&](QIODevice &file) { return file.write(bytes) == bytes.size(); });
}

Result<> copyWholeFile(const QString &from, const QString &to)
{
    QFile source(from);
    if (!source.open(QIODevice::ReadOnly))
        return unreadable(source);
    return replaceFile(to, [&](QIODevice &target) {
        for (QByteArray piece; !(piece = source.read(1 << 20)).isEmpty();) {
            if (target.write(piece) != piece.size())
                return false;
        }
        return source.error() == QFileDevice::NoError;
    });
}

} // namespace remi
