#include "app/platform/browser/page.h"
#include "app/platform/platform.h"
#include "app/service/files.h"
#include "app/service/language.h"
#include "model/base/words.h"
#include "model/players/names.h"

namespace remi {
namespace {

using browser::askPage;
using browser::askPageAndGoOn;
using browser::PageAnswer;
using browser::PageError;
using browser::Parcel;

Error fileError(const PageError &error)
{
    if (error.name == "AbortError")
        return {ErrorCode::Cancelled, {}};
    if (error.name == "NotSupportedError")
        return {ErrorCode::FileError, Tr::tr("Not saved: this device’s share sheet does not take the file.")};
    return {ErrorCode::FileError, Tr::tr("The browser could not pass the file on: %1").arg(error.message)};
}

void handOver(const QString &service, const QJsonObject &request, const Answer<Handover> &answer)
{
    static const QHash<QString, Handover::Way> ways{{"passedOn", Handover::PassedOn},
                                                    {"downloaded", Handover::Downloaded},
                                                    {"copied", Handover::Copied},
                                                    {"needsTap", Handover::NeedsTap}};
    askPageAndGoOn(service, request, [answer](const PageAnswer &done) {
        answer(done.map([](const QJsonValue &way) { return Handover{ways[way.toString()]}; }).map_error(fileError));
    });
}

Error storageError(const PageError &error)
{
    if (error.name == "QuotaExceededError")
        return {
            ErrorCode::DiskFull,
            Tr::tr("Not saved: the browser has no room left for Remi. Free some space on this device, and try again.")};
    if (error.name == "OutdatedError")
        return {ErrorCode::Conflict, Tr::tr("Not saved: Remi has been used in another tab. Load this page again.")};
    return {ErrorCode::FileError, Tr::tr("Not saved: the browser could not store it. %1").arg(error.message)};
}

/// Qt for WebAssembly has no ICU, and so knows no code page. The browser does.
std::optional<QString> decodeInBrowser(const QByteArray &bytes, const QString &encoding)
{
    const Parcel parcel(bytes);
    if (!askPage("decodeText", {{"path", parcel.path()}, {"encoding", encoding}}).toBool())
        return std::nullopt;
    return QString::fromUtf8(parcel.bytes());
}

/// Nor does it know any alphabet.
int orderInBrowser(const QString &one, const QString &other)
{
    return askPage("compareNames", {{"one", one}, {"other", other}, {"language", currentLanguage()}}).toInt();
}

Error cameraError(const PageError &error)
{
    if (error.name == "NotAllowedError")
        return {ErrorCode::FileError,
                Tr::tr("Remi may not use the camera. Allow it among this site's permissions in the browser, or in the "
                       "phone's settings, and try again.")};
    if (error.name == "NotFoundError")
        return {ErrorCode::FileError, Tr::tr("This device has no camera.")};
    if (error.name == "ScannerError")
        return {ErrorCode::FileError,
                Tr::tr("The scanner has not been downloaded yet. Try again when there is a signal.")};
    return {ErrorCode::FileError, Tr::tr("The camera did not start. Close any other app that uses it, and try again.")};
}

/// Calls a service that puts a file into a parcel, unless it is too large.
void takeFile(const QString &service, qint64 maxBytes, const Answer<File> &answer)
{
    const auto parcel = std::make_shared<Parcel>();
    askPageAndGoOn(service, {{"path", parcel->path()}, {"maxBytes", maxBytes}}, [=](const PageAnswer &given) {
        if (!given)
            return answer(tl::unexpected(fileError(given.error())));
        const QString name = (*given)["name"].toString();
        answer(checkFileSize(name, (*given)["size"].toInteger(), maxBytes).map([&] {
            return File{name, parcel->bytes()};
        }));
    });
}

class BrowserPlatform : public Platform
{
public:
    BrowserPlatform()
    {
        useCodePageDecoder(decodeInBrowser);
        useNameOrder(orderInBrowser);
    }

    void pickFile(const FileRequest &request, const Answer<File> &answer) override
    {
        takeFile("pickFile", request.maxBytes, answer);
    }

    void saveFile(const File &file, const Answer<Handover> &answer) override
    {
        const Parcel parcel(file.bytes);
        handOver("saveFile", {{"path", parcel.path()}, {"name", file.name}}, answer);
    }

    void share(const File &file, const Answer<Handover> &answer) override
    {
        if (!file.name.endsWith(".txt"))
            return saveFile(file, answer);
        handOver("shareText", {{"text", QString::fromUtf8(file.bytes)}}, answer);
    }

    void readClipboard(const Answer<QString> &answer) override
    {
        askPageAndGoOn("readClipboard", {}, [answer](const PageAnswer &text) {
            answer(text ? Result<QString>(text->toString())
                        : fail(ErrorCode::BadFile, Tr::tr("The browser did not let Remi read what you copied.")));
        });
    }

    [[nodiscard]] QString region() const override { return askPage("region").toString(); }

    [[nodiscard]] QString appAddress() const override { return askPage("appAddress").toString(); }

    void watchForArrivals(qint64 maxBytes, const Answer<File> &arrive) override
    {
        browser::listenToPage("arrival", [=](const QJsonObject &) {
            takeFile("takeArrival", maxBytes, arrive);
            return QJsonValue();
        });
    }

    [[nodiscard]] bool isApartFromInstalledApp() const override { return askPage("isApartFromInstalledApp").toBool(); }

    void copyText(const QString &text, const Answer<> &answer) override
    {
        askPageAndGoOn("copyText", {{"text", text}}, [answer](const PageAnswer &copied) {
            answer(copied ? Result<>() : tl::unexpected(fileError(copied.error())));
        });
    }

    [[nodiscard]] bool canScan() const override { return askPage("canScan").toBool(); }

    void scan(const QString &hint, const Answer<QString> &answer) override
    {
        if (!canScan())
            return;
        askPageAndGoOn("scan", {{"hint", hint}}, [answer](const PageAnswer &code) {
            if (code || code.error().name != "Superseded")
                answer(code.map([](const QJsonValue &text) { return text.toString(); }).map_error(cameraError));
        });
    }

    void placeCamera(const QRect &place) override
    {
        askPage("placeCamera",
                {{"left", place.x()}, {"top", place.y()}, {"width", place.width()}, {"height", place.height()}});
    }

    void stopScanning() override { askPage("stopScanning"); }

    [[nodiscard]] bool canShowFolders() const override { return false; }
    void showFolderOf(const QString & /*path*/) override {}
    [[nodiscard]] bool hasSeveralWindows() const override { return false; }
    [[nodiscard]] bool hasNotices() const override { return true; }
    void showNotices() override
    {
        askPageAndGoOn("showNotices", {}, [](const PageAnswer &) {});
    }

    [[nodiscard]] Storage storage() const override
    {
        return askPage("isPersistent").toBool() ? Storage::KeptByBrowser : Storage::MayBeEvicted;
    }

    void keepScreenAwake(bool awake) override { askPage("keepAwake", {{"awake", awake}}); }

    void makeDurable(const Answer<> &answer) override
    {
        askPageAndGoOn("makeDurable", {}, [answer](const PageAnswer &stored) {
            answer(stored ? Result<>() : tl::unexpected(storageError(stored.error())));
        });
    }
};

} // namespace

std::unique_ptr<Platform> makePlatform(const QString & /*databasePath*/, const FileDialog & /*dialog*/)
{
    return std::make_unique<BrowserPlatform>();
}

} // namespace remi
