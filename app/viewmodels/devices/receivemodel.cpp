#include "app/viewmodels/devices/receivemodel.h"

#include "app/exchange/link.h"
#include "app/viewmodels/devices/arrivalmodel.h"
#include "app/viewmodels/files/importmodel.h"

#include <QPointer>

namespace remi {

ReceiveModel::ReceiveModel(Session &session) : PageModel(Page::Receive, session), m_files(new FilesModel(session, this))
{
}

void ReceiveModel::refresh()
{
    m_files->refresh();
    if (m_cameraFault.isEmpty())
        scan();
}

void ReceiveModel::scan()
{
    m_cameraFault.clear();
    emit changed();
    m_session.platform().scan(Tr::tr("Point at the code on the other phone"),
                              [this, alive = QPointer(this)](const Result<QString> &code) {
                                  if (!alive || navigator()->current() != this)
                                      return;
                                  if (code)
                                      return take({.bytes = code->toUtf8()});
                                  m_cameraFault = code.error().message;
                                  emit changed();
                              });
}

void ReceiveModel::placeCamera(int x, int y, int width, int height)
{
    m_session.platform().placeCamera({x, y, width, height});
}

void ReceiveModel::paste()
{
    m_session.readClipboard(this, [this](const QString &text) {
        if (text.trimmed().isEmpty())
            m_session.showNotice(Tr::tr("First copy a link from the chat, or scores with the players' names."));
        else
            take({.bytes = text.toUtf8()});
    });
}

void ReceiveModel::openFile()
{
    m_session.pickFile({Tr::tr("Open which file?"), maxImportBytes}, this, [this](const File &file) { take(file); });
}

void ReceiveModel::take(const File &file)
{
    navigator()->replace(pageForArrival(m_session, file));
}

PageModel *pageForArrival(Session &session, const File &file)
{
    const QString source = !file.name.isEmpty()     ? file.name
                           : holdsALink(file.bytes) ? Tr::tr("A link")
                                                    : Tr::tr("Pasted text");
    if (holdsABook(file.bytes))
        return new ArrivalModel(session, source, file.bytes);
    return new ImportModel(session, source, file.bytes);
}

} // namespace remi
