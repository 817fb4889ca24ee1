#pragma once

#include "app/platform/platform.h"

#include <vector>

namespace remi::test {

/// A platform with no paths, as a browser is. It records what it is asked, and the test answers for the user.
struct FakePlatform : Platform {
    /// Answers the open request for a file, as if the user had picked this one.
    void pick(const Result<File> &file) { std::exchange(m_picked, {})(file); }

    /// Shows the camera this code.
    void see(const Result<QString> &code) { std::exchange(m_scanned, {})(code); }
    void openWith(const File &file) { m_arrive(file); }

    /// Gives every caller that waits for durability this answer.
    void finishStoring(const Result<> &result)
    {
        for (const Answer<> &answer : std::exchange(waitingForDurability, {}))
            answer(result);
    }

    void pickFile(const FileRequest &asked, const Answer<File> &answer) override
    {
        request = asked;
        m_picked = answer;
    }

    void saveFile(const File &file, const Answer<Handover> &answer) override
    {
        saved.push_back(file);
        answer(Handover{savesBy});
    }

    void share(const File &file, const Answer<Handover> &answer) override
    {
        shared.push_back(file);
        answer(Handover{Handover::Copied});
    }

    void watchForArrivals(qint64 /*maxBytes*/, const Answer<File> &arrive) override { m_arrive = arrive; }
    [[nodiscard]] bool isApartFromInstalledApp() const override { return apartFromApp; }

    void copyText(const QString &text, const Answer<> &answer) override
    {
        clipboard = text;
        answer({});
    }

    [[nodiscard]] bool canScan() const override { return scans; }
    void scan(const QString & /*hint*/, const Answer<QString> &answer) override { m_scanned = answer; }
    void placeCamera(const QRect &place) override { camera = place; }

    [[nodiscard]] bool canShowFolders() const override { return false; }
    void showFolderOf(const QString &path) override { qWarning("Asked to show %s", qPrintable(path)); }
    void readClipboard(const Answer<QString> &answer) override { answer(clipboard); }
    [[nodiscard]] QString region() const override { return country; }
    [[nodiscard]] bool hasSeveralWindows() const override { return severalWindows; }
    [[nodiscard]] Storage storage() const override { return storedIn; }
    void keepScreenAwake(bool on) override { awake = on; }

    void makeDurable(const Answer<> &answer) override
    {
        if (storesSlowly)
            waitingForDurability.push_back(answer);
        else
            answer({});
    }

    QString clipboard;
    FileRequest request;
    std::vector<File> saved;
    std::vector<File> shared;
    Handover::Way savesBy = Handover::Saved;
    bool scans = false;
    QRect camera;
    bool apartFromApp = false;
    bool awake = false;
    QString country = "NO";
    bool severalWindows = true;
    Storage storedIn = Storage::Files;
    /// While this is set, nothing is durable until finishStoring() is called.
    bool storesSlowly = false;
    std::vector<Answer<>> waitingForDurability;

private:
    Answer<File> m_picked;
    Answer<File> m_arrive;
    Answer<QString> m_scanned;
};

} // namespace remi::test
