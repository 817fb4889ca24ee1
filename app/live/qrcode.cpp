#include "app/live/qrcode.h"

#ifdef REMI_SHARING
#include <qrcodegen.hpp>
#endif

namespace remi::live {

QrModules qrModules([[maybe_unused]] const QString &text)
{
    QrModules rows;
#ifdef REMI_SHARING
    constexpr int margin = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.toUtf8().constData(), qrcodegen::QrCode::Ecc::MEDIUM);
    for (int y = -margin; y < code.getSize() + margin; ++y) {
        rows.emplace_back();
        for (int x = -margin; x < code.getSize() + margin; ++x)
            rows.back().push_back(code.getModule(x, y));
    }
#endif
    return rows;
}

} // namespace remi::live
