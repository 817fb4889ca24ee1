#pragma once

#include <QLocale>
#include <QTimeZone>

namespace remi {

/// Gives the code of the country that a desktop is in, such as "NO". It is empty if the system does not tell.
[[nodiscard]] inline QString desktopRegion()
{
    // Many people run their system in English, so its language says less of where they are than its clock does.
    const QLocale chosenForMoney(qEnvironmentVariable("LC_MONETARY", "C"));
    return QLocale::territoryToCode(chosenForMoney.language() != QLocale::C ? chosenForMoney.territory()
                                                                            : QTimeZone::systemTimeZone().territory());
}

} // namespace remi
