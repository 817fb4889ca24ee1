#include "app/live/addresses.h"

#include "model/base/words.h"

#include <QNetworkInterface>

namespace remi::live {
namespace {

/// The lower the rank, the likelier it is that phones can reach the address. Bridges and tunnels rank last, since they
/// lead to containers and offices.
int unlikelihood(const QNetworkInterface &interface)
{
    const auto named = [&](const char *start) { return interface.name().startsWith(start); };
    if (std::ranges::any_of(std::array{"docker", "br-", "virbr", "veth", "tun", "wg", "rmnet"}, named))
        return 3;
    return interface.type() == QNetworkInterface::Wifi ? 0 : interface.type() == QNetworkInterface::Ethernet ? 1 : 2;
}

} // namespace

Result<Endpoint> endpointFrom(const QString &text)
{
    const QString given = text.isEmpty() ? qEnvironmentVariable("REMI_LISTEN") : text;
    if (given.isEmpty())
        return Endpoint{everyAddress};
    const QString name = given.section(':', 0, -2);
    const QHostAddress address(name == "localhost" ? "127.0.0.1" : name);
    bool isPort = false;
    const int port = given.section(':', -1).toUShort(&isPort);
    if (!isPort || address.protocol() != QAbstractSocket::IPv4Protocol)
        return fail(ErrorCode::Usage,
                    Tr::tr("“%1” is not an IPv4 address and a port, such as 0.0.0.0:8500.").arg(given));
    return Endpoint{address.toString(), port};
}

QStringList reachableAddresses(const QString &address)
{
    if (address != everyAddress)
        return {address};
    QList<QNetworkInterface> interfaces = QNetworkInterface::allInterfaces();
    std::ranges::stable_sort(interfaces, {}, unlikelihood);
    QStringList addresses;
    for (const QNetworkInterface &interface : std::as_const(interfaces)) {
        for (const QNetworkAddressEntry &entry : interface.addressEntries()) {
            if (interface.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol)
                addresses << entry.ip().toString();
        }
    }
    return addresses.isEmpty() ? QStringList("127.0.0.1") : addresses;
}

} // namespace remi::live
