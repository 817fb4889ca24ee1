#include "app/exchange/sheetwriter.h"
#include "model/words.h"

namespace remi {
namespace {

tl::unexpected<Error> notBuiltIn()
{
    return fail(ErrorCode::BadFile, Tr::tr("This build of Remi cannot read spreadsheets, or write xlsx. Use JSON."));
}

} // namespace

Result<Grid> readDelimited(const QString & /*text*/)
{
    return notBuiltIn();
}

Result<Workbook> readXlsx(const QByteArray & /*bytes*/)
{
    return notBuiltIn();
}

Result<QByteArray> SheetWriter::xlsx() const
{
    return notBuiltIn();
}

} // namespace remi
