#include "app/live/http.h"
#include "model/base/words.h"

namespace remi::live {

Result<std::unique_ptr<HttpServer>> HttpServer::listen(const Endpoint & /*endpoint*/, const Limits & /*limits*/)
{
    return fail(ErrorCode::CannotListen, Tr::tr("This build of Remi cannot share a game."));
}

bool HttpServer::isBuiltIn()
{
    return false;
}

} // namespace remi::live
