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
    return {ErrorCode::FileError, Tr::tr("The browser could not pass the file on: %1").arg(error.message)};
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

class BrowserPlatform : public Platform
{
public:
    BrowserPlatform()
    {
        useCodePageDecoder(decodeInBrowser);
        useNameOrder(orderInBrowser);
        askPageAndGoOn("askToPersist", {}, [this](const PageAnswer &granted) {
            m_storage = granted && granted->toBool() ? Storage::KeptByBrowser : Storage::MayBeEvicted;
        });
    }

    void pickFile(const FileRequest &request, const Answer<File> &answer) override
    {
        const auto parcel = std::make_shared<Parcel>();
        const qint64 maxBytes = request.maxBytes;
        askPageAndGoOn("pickFile", {{"path", parcel->path()}, {"maxBytes", maxBytes}}, [=](const PageAnswer &picked) {
            if (!picked)
                return answer(tl::unexpected(fileError(picked.error())));
            const QString name = (*picked)["name"].toString();
            answer(checkFileSize(name, (*picked)["size"].toInteger(), maxBytes).map([&] {
                return File{name, parcel->bytes()};
            }));
        });
    }

    void saveFile(const File &file, const Answer<QString> &answer) override
    {
        const Parcel parcel(file.bytes);
        askPageAndGoOn("saveFile", {{"path", parcel.path()}, {"name", file.name}}, [answer](const PageAnswer &saved) {
            answer(saved.map([](const QJsonValue &) { return QString(); }).map_error(fileError));
        });
    }

    void share(const File &file, const Answer<Handover> &answer) override
    {
        if (!file.name.endsWith(".txt"))
            return shareBySaving(file, answer);
        askPageAndGoOn("shareText", {{"text", QString::fromUtf8(file.bytes)}}, [answer](const PageAnswer &copied) {
            answer(
                copied.map([](const QJsonValue &yes) { return yes.toBool() ? Handover::Copied : Handover::PassedOn; })
                    .map_error(fileError));
        });
    }

    void readClipboard(const Answer<QString> &answer) override
    {
        askPageAndGoOn("readClipboard", {}, [answer](const PageAnswer &text) {
            answer(text ? Result<QString>(text->toString())
                        : fail(ErrorCode::BadFile, Tr::tr("The browser did not let Remi read what you copied.")));
        });
    }

    [[nodiscard]] bool canShowFolders() const override { return false; }
    void showFolderOf(const QString & /*path*/) override {}
    [[nodiscard]] bool hasSeveralWindows() const override { return false; }
    [[nodiscard]] Storage storage() const override { return m_storage; }

    void keepScreenAwake(bool awake) override { askPage("keepAwake", {{"awake", awake}}); }

    void makeDurable(const Answer<> &answer) override
    {
        askPageAndGoOn("makeDurable", {}, [answer](const PageAnswer &stored) {
            answer(stored ? Result<>() : tl::unexpected(storageError(stored.error())));
        });
    }

private:
    Storage m_storage = Storage::MayBeEvicted;
};

} // namespace

std::unique_ptr<Platform> makePlatform(const QString & /*databasePath*/, const FileDialog & /*dialog*/)
{
    return std::make_unique<BrowserPlatform>();
}

} // namespace remi
