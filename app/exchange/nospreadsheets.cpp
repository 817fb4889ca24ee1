#include "app/exchange/sheetwriter.h"
#include "app/exchange/workbook.h"

namespace remi {
namespace {

QString notBuiltIn()
{
    return Tr::tr("This build of Remi cannot read spreadsheets, or write xlsx. Use JSON.");
}

} // namespace

Grid readDelimited(QByteArray /*utf8*/, Progress & /*progress*/)
{
    refuseFile(notBuiltIn());
}

WorkbookSheet readWorkbookSheet(const QByteArray & /*bytes*/, const QString & /*name*/, Progress & /*progress*/)
{
    refuseFile(notBuiltIn());
}

QStringList readSheetNames(const QByteArray & /*bytes*/, Progress & /*progress*/)
{
    refuseFile(notBuiltIn());
}

Result<QByteArray> SheetWriter::xlsx(Progress & /*progress*/) const
{
    return fail(ErrorCode::BadFile, notBuiltIn());
}

} // namespace remi
