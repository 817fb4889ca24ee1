#include "model/base/ids.h"

#include <QRandomGenerator>
#include <QUuid>

#include <optional>

namespace remi {
namespace {

thread_local std::optional<QRandomGenerator> seededIds;

} // namespace

ChangeId newChangeId()
{
    return (seededIds ? *seededIds : *QRandomGenerator::system()).bounded(firstChosenId, 2 * firstChosenId);
}

QString newUuid()
{
    const QUuid uuid =
        seededIds ? QUuid::createUuidV3(QUuid(), QByteArray::number(newChangeId())) : QUuid::createUuid();
    return uuid.toString(QUuid::WithoutBraces);
}

QString uuidFrom(const QString &text)
{
    return QUuid::createUuidV5(QUuid(), text).toString(QUuid::WithoutBraces);
}

void seedIds(quint32 seed)
{
    seededIds.emplace(seed);
}

} // namespace remi
