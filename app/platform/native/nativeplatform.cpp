#include "app/platform/native/screenkeeper.h"
#include "app/platform/platform.h"
#include "app/service/backups.h"
#include "app/service/desktopregion.h"
#include "app/service/files.h"
#include "database/pendingfile.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QDir>
#include <QGuiApplication>
#include <QImage>
#include <QStandardPaths>
#include <QUrl>

namespace remi {
namespace {

bool isAndroid()
{
    return QSysInfo::productType() == "android";
}

/// Android hands out single documents, which QFile can open but which lie in no folder that an app can see.
bool isAndroidDocument(const QString &place)
{
    return place.startsWith("content:");
}

Result<> writeDocument(const QString &place, const QByteArray &bytes)
{
    QFile file(place);
    // Without Truncate, Android keeps the end of a longer document.
    if (!file.open(QIODevice::WriteOnly | QIODevice::Truncate) || file.write(bytes) != bytes.size() || !file.flush())
        return cannotWrite(place, file.errorString());
    return {};
}

QString startFolder(const QString &wanted)
{
    for (const QString &folder : {wanted, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir())
            return folder;
    }
    return QDir::homePath();
}

/// A desktop or Android.
class NativePlatform : public Platform
{
public:
    NativePlatform(QString databasePath, FileDialog dialog)
        : m_databasePath(std::move(databasePath)), m_dialog(std::move(dialog))
    {
    }

    void pickFile(const FileRequest &request, const Answer<File> &answer) override
    {
        m_dialog({request.title, startFolder(request.folder)}, [=, this](const Result<QString> &chosen) {
            answer(chosen.and_then([&](const QString &place) { return read(place, request.maxBytes); }));
        });
    }

    void saveFile(const File &file, const Answer<Handover> &answer) override
    {
        m_dialog({.folder = startFolder({}), .nameToSave = file.name}, [=, this](const Result<QString> &chosen) {
            answer(chosen.and_then([&](const QString &place) { return write(place, file); }));
        });
    }

    void share(const File &file, const Answer<Handover> &answer) override
    {
        const bool isText = file.name.endsWith(".txt");
        // Qt cannot put a picture on Android's clipboard.
        if (!isText && isAndroid())
            return saveFile(file, answer);
        if (isText)
            QGuiApplication::clipboard()->setText(QString::fromUtf8(file.bytes));
        else
            QGuiApplication::clipboard()->setImage(QImage::fromData(file.bytes));
        answer(Handover{Handover::Copied});
    }

    void readClipboard(const Answer<QString> &answer) override { answer(QGuiApplication::clipboard()->text()); }

    [[nodiscard]] bool canShowFolders() const override { return !isAndroid(); }
    [[nodiscard]] QString region() const override { return desktopRegion(); }
    [[nodiscard]] bool hasSeveralWindows() const override { return !isAndroid(); }
    [[nodiscard]] Storage storage() const override { return Storage::Files; }

    void showFolderOf(const QString &path) override
    {
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(path).absolutePath()));
    }

    void keepScreenAwake(bool awake) override { m_screenKeeper.setAwake(awake); }

    /// SQLite has already waited for the disk when a commit returns.
    void makeDurable(const Answer<> &answer) override { answer({}); }

private:
    [[nodiscard]] Result<File> read(const QString &place, qint64 maxBytes) const
    {
        REMI_TRY(checkNotTheDatabase(m_databasePath, place));
        return readFile(place, maxBytes).map([&](const QByteArray &bytes) {
            return File{QFileInfo(place).fileName(), bytes, isAndroidDocument(place) ? QString() : place};
        });
    }

    [[nodiscard]] Result<Handover> write(const QString &place, const File &file) const
    {
        if (isAndroidDocument(place))
            return writeDocument(place, file.bytes).map([] { return Handover(); });
        REMI_TRY(checkNotTheDatabase(m_databasePath, place));
        // A backup must be no easier for other users to read than the database is.
        REMI_TRY(writeWholeFile(place, file.bytes, file.name.endsWith(".db") ? m_databasePath : QString()));
        return Handover{Handover::Saved, place};
    }

    QString m_databasePath;
    FileDialog m_dialog;
    ScreenKeeper m_screenKeeper;
};

} // namespace

std::unique_ptr<Platform> makePlatform(const QString &databasePath, const FileDialog &dialog)
{
    return std::make_unique<NativePlatform>(databasePath, dialog);
}

} // namespace remi
