#pragma once

#include "tests/qml/sharing/browser.h"
#include "tests/support/phone.h"
#include "tests/support/server.h"

#include <QTest>

namespace remi::test {

/// A new game under `remi-cli serve`, with the page in one of its seats.
struct SeatedPage {
    /// `game` is what follows `remi-cli new`.
    SeatedPage(Browser &page, const QString &game, const QString &serve = "serve 1", int seat = 0)
        : id(cli("new " + game)["id"].toInt()), server(cli, serve)
    {
        page.setOnline(true);
        page.open(server.url);
        page.tap(QString("name%1|sit").arg(seat));
        QTRY_VERIFY_WITH_TIMEOUT(page.evaluate("!!document.getElementById('enter')").toBool(), Browser::patienceMs);
    }

    /// Another player's phone, with no browser.
    [[nodiscard]] Phone phoneAt(int seat) const
    {
        const Phone phone(server.url, seat + 1);
        QTest::qCompare(phone.sit(seat), QString("ok"), "phone.sit(seat)", "ok", __FILE__, __LINE__);
        return phone;
    }

    void host(const QString &command) const { QCOMPARE(cli.text(command).status, 0); }
    [[nodiscard]] QJsonValue totals() const { return cli("show 1")["totals"]; }

    Terminal cli;
    int id;
    Server server;
};

/// One Chromium for a whole suite, since it is slow to start. Each game's address has storage of its own.
struct SharedBrowser {
    WebDriver driver;
    Browser page{driver, "about:blank"};
};

} // namespace remi::test
