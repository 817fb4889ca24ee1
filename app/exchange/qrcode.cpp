#include "app/exchange/qrcode.h"

#include <qrcodegen.hpp>

namespace remi {

QrModules qrModules(const QString &text)
{
    QrModules rows;
    constexpr int margin = 4;
    // A code on a screen has no smudges to correct, and is read more surely with larger squares.
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::LOW);
    for (int y = -margin; y < code.getSize() + margin; ++y) {
        rows.emplace_back();
        for (int x = -margin; x < code.getSize() + margin; ++x)
            rows.back().push_back(code.getModule(x, y));
    }
    return rows;
}

} // namespace remi
