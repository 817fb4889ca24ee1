#include "app/service/files.h"

#include "model/words.h"

#include <QFile>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>

namespace remi {

Result<QString> readTextFile(const QString &path, qint64 maxBytes)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(ErrorCode::FileError, Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    // A pipe has no size, so the limit is on what is read.
    const QByteArray bytes = file.size() > maxBytes ? QByteArray() : file.read(maxBytes + 1);
    if (std::max<qint64>(file.size(), bytes.size()) > maxBytes)
        return fail(ErrorCode::BadFile,
                    Tr::tr("%1 is larger than the limit of %2.")
                        .arg(path, QLocale().formattedDataSize(maxBytes, 0, QLocale::DataSizeTraditionalFormat)));

    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        return fail(ErrorCode::BadFile,
                    Tr::tr("%1 is not text in UTF-8. Save it with that encoding, and try again.").arg(path));
    return text;
}

Result<> writeWholeFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    // commit() alone can report success on a full disk.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() || !file.commit())
        return fail(ErrorCode::FileError, Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
    return {};
}

} // namespace remi
