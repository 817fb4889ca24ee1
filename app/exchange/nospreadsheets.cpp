#include "app/exchange/plaintable.h"
#include "app/exchange/sheetwriter.h"
#include "app/exchange/workbook.h"

namespace remi {
namespace {

QString notBuiltIn()
{
    return Tr::tr("This build of Remi cannot read spreadsheets, or write xlsx. Use JSON.");
}

} // namespace

Task<Grid> readDelimited(QByteArray & /*utf8*/, Progress & /*progress*/)
{
    refuseFile(notBuiltIn());
    co_return {};
}

Task<std::vector<WorkbookSheet>> readWorkbookSheets(const QByteArray & /*bytes*/, const QString & /*name*/,
                                                    Progress & /*progress*/)
{
    refuseFile(notBuiltIn());
    co_return {};
}

QStringList readSheetNames(const QByteArray & /*bytes*/, Progress & /*progress*/)
{
    refuseFile(notBuiltIn());
}

Task<QByteArray> SheetWriter::xlsx(Progress & /*progress*/) const
{
    refuseFile(notBuiltIn());
    co_return {};
}

Result<QByteArray> xlsxOf(const PlainTable & /*table*/, Progress & /*progress*/)
{
    return fail(ErrorCode::BadFile, notBuiltIn());
}

} // namespace remi
