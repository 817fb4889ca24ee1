#pragma once

#include "app/viewmodels/files/filesmodel.h"
#include "app/viewmodels/shell/pagemodel.h"

#include <QRect>

namespace remi {

/// Takes in a code, a link or any file, and sends the whole book.
class ReceiveModel : public remi::PageModel
{
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator makes it")
    Q_PROPERTY(bool canScan READ canScan CONSTANT)
    /// This says why the camera does not work. It is empty while it does.
    Q_PROPERTY(QString cameraFault MEMBER m_cameraFault NOTIFY changed)
    Q_PROPERTY(remi::FilesModel *files MEMBER m_files CONSTANT)

public:
    explicit ReceiveModel(Session &session);

    void refresh() override;

    Q_INVOKABLE void scan();
    /// Says where in the window the camera's picture belongs. An empty place hides it.
    Q_INVOKABLE void placeCamera(int x, int y, int width, int height);
    Q_INVOKABLE void paste();
    Q_INVOKABLE void openFile();

    [[nodiscard]] bool canScan() const { return m_session.platform().canScan(); }

signals:
    void changed();

private:
    void take(const File &file);

    FilesModel *m_files;
    QString m_cameraFault;
};

/// Makes the page that shows what has come: a game, a book or a sheet.
[[nodiscard]] PageModel *pageForArrival(Session &session, const File &file);

} // namespace remi
