#include "app/platform/codepage.h"

#include <QStringDecoder>

namespace remi {

std::optional<QString> fromCodePage(const QByteArray &bytes, const QString &encoding)
{
    QStringDecoder decoder(encoding.toLatin1().constData());
    return decoder.isValid() ? std::optional<QString>(decoder(bytes)) : std::nullopt;
}

} // namespace remi
