#pragma once

#include "model/base/error.h"

#include <QRect>

#include <functional>
#include <memory>

namespace remi {

struct File {
    QString name;
    QByteArray bytes;
    /// Where a picked file lies. It is empty on a system that gives an app no paths.
    QString path;
};

/// What the user is asked to pick.
struct FileRequest {
    QString title;
    /// A larger file is refused without being read.
    qint64 maxBytes = 0;
    /// The folder to show first, if it exists and the system has folders.
    QString folder;
};

/// Is called once, on the window's thread, either before the call that takes it returns or at any later time. If the
/// user backs out, the error is ErrorCode::Cancelled and has no message.
template <typename T = void>
using Answer = std::function<void(const Result<T> &)>;

/// How a file or a text left Remi. It claims no more than the system has told.
struct Handover {
    enum Way {
        Saved,
        /// The system's own way of sharing took it.
        PassedOn,
        /// The browser was asked to download it, and does not say how that went.
        Downloaded,
        Copied,
        /// It has not left, since the system takes it only right after a tap.
        NeedsTap,
    };

    Way way = Saved;
    /// Where it was saved. It is empty on a system that gives an app no paths.
    QString path;
};

/// Where the database lies. A browser may delete a site's data to make room, unless it has promised to keep it.
enum class Storage { Files, KeptByBrowser, MayBeEvicted };

/// What the window needs from the system that it runs on. Nothing here blocks, since a browser cannot wait.
class Platform
{
    Q_DISABLE_COPY_MOVE(Platform)

public:
    Platform() = default;
    virtual ~Platform() = default;

    virtual void pickFile(const FileRequest &request, const Answer<File> &answer) = 0;
    /// Lets the user save or share a finished file, in the way that the system has.
    virtual void saveFile(const File &file, const Answer<Handover> &answer) = 0;
    /// Gets a picture or a text on its way to a chat, in as few taps as the system allows. The name's ending, .png or
    /// .txt, says which it is.
    virtual void share(const File &file, const Answer<Handover> &answer) = 0;
    virtual void readClipboard(const Answer<QString> &answer) = 0;

    /// The address that a link opens. It is empty if this build knows of no web app.
    [[nodiscard]] virtual QString appAddress() const { return REMI_ADDRESS; }
    /// Has `arrive` called with each link or file that the system opens Remi with, now or later. A link has no name.
    virtual void watchForArrivals(qint64 /*maxBytes*/, const Answer<File> & /*arrive*/) {}
    /// Whether this is a browser's tab that shares no storage with an app that is installed from it, as on an iPhone.
    /// Only such a tab needs copyText().
    [[nodiscard]] virtual bool isApartFromInstalledApp() const { return false; }
    virtual void copyText(const QString & /*text*/, const Answer<> & /*answer*/) {}

    [[nodiscard]] virtual bool canScan() const { return false; }
    /// Looks through the camera until it sees the code of a link, with the `hint` over its picture. A later call takes
    /// the place of an earlier one, which is then never answered.
    virtual void scan(const QString & /*hint*/, const Answer<QString> & /*answer*/) {}
    /// The picture lies over this part of the window. An empty one hides it.
    virtual void placeCamera(const QRect & /*place*/) {}
    virtual void stopScanning() {}

    [[nodiscard]] virtual bool canShowFolders() const = 0;
    /// Opens the system's file manager at the folder that holds `path`.
    virtual void showFolderOf(const QString &path) = 0;

    /// Whether the program holds others' code, whose licences it must show. A system's own packages bring theirs.
    [[nodiscard]] virtual bool hasNotices() const { return false; }
    virtual void showNotices() {}

    /// The code of the country that the device is in, such as "NO". It is empty if that is not known.
    [[nodiscard]] virtual QString region() const = 0;

    [[nodiscard]] virtual bool hasSeveralWindows() const = 0;
    virtual void keepScreenAwake(bool awake) = 0;

    [[nodiscard]] virtual Storage storage() const = 0;
    /// Answers once everything that has been committed to the database so far would outlast a crash.
    virtual void makeDurable(const Answer<> &answer) = 0;
};

/// What a file dialog is to show. With a `nameToSave` it asks where to save, and otherwise what to open.
struct FileQuestion {
    QString title;
    QString folder;
    QString nameToSave;
};

/// Shows a file dialog over the window, and answers with something that QFile can open.
using FileDialog = std::function<void(const FileQuestion &, const Answer<QString> &)>;

/// The platform that this build is for. It refuses to read or replace the database as a file.
[[nodiscard]] std::unique_ptr<Platform> makePlatform(const QString &databasePath, const FileDialog &dialog);

} // namespace remi
