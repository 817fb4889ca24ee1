#include "app/viewmodels/shell/session.h"

#include "app/service/currency.h"
#include "app/service/ledger.h"
#include "app/service/rulesets.h"
#include "app/service/writecount.h"
#include "model/base/words.h"
#include "model/players/names.h"
#include "model/rules/presets.h"

#include <QLocale>
#include <QPointer>

namespace remi {
namespace {

constexpr int watchIntervalMs = 500;
constexpr int closeWatchIntervalMs = 100;
// The window stands still while it waits for a lock.
constexpr int windowBusyTimeoutMs = 1500;

} // namespace

Session::Session(QString path, Platform &platform) : m_path(std::move(path)), m_platform(platform)
{
    connect(&m_watch, &QTimer::timeout, this, &Session::lookForOutsideChanges);
    connect(this, &Session::preferencesChanged, this, &Session::followCurrency);
}

Result<> Session::open()
{
    auto store = openStore(m_path, windowBusyTimeoutMs);
    REMI_TRY(store);
    const auto preferences = keptPreferences(*store);
    REMI_TRY(preferences);
    m_store = std::move(*store);
    m_preferences = *preferences;
    m_unstored.clear();
    m_askedDurable.reset();
    m_changeMark = outsideChangeMark(*m_store);
    m_watch.start(watchIntervalMs);
    followCurrency();
    emit opened();
    emit preferencesChanged();
    return {};
}

void Session::watchClosely(bool closely)
{
    m_watch.setInterval(closely ? closeWatchIntervalMs : watchIntervalMs);
}

std::vector<RuleSet> Session::ruleSets()
{
    const auto all = allRules(store());
    return accept(all) ? *all : presets();
}

void Session::followCurrency()
{
    const QString chosen = preference(currencyPreference);
    if (chosen.isEmpty() && !m_regionalCurrency)
        m_regionalCurrency = currencyOf(m_platform.region());
    if (const QString wanted = chosen.isEmpty() ? *m_regionalCurrency : chosen; wanted != currentCurrency()) {
        useCurrency(wanted);
        emit currencyChanged();
    }
}

bool Session::chooseCurrency(const QString &typed)
{
    constexpr int maxLength = 5;
    if (!typed.trimmed().isEmpty() && !cleanName(typed, maxLength)) {
        showError(
            {ErrorCode::BadSetting, Tr::tr("A currency is a sign, or a word of %1 letters at most.").arg(maxLength)});
        return false;
    }
    setPreference(currencyPreference, typed.trimmed());
    dismissNotice();
    return true;
}

bool Session::usesMoney()
{
    const bool inUse = m_store && isLedgerInUse(*m_store).value_or(true);
    if (inUse)
        setPreference(currencyPreference, currentCurrency());
    return inUse;
}

void Session::setPreference(const QString &name, const QString &value)
{
    if (!m_overruled.remove(name) && preference(name) == value)
        return;
    m_preferences[name] = value;
    m_unstored << name;
    storePreferences(Patience::GiveUpAtOnce);
    emit preferencesChanged();
}

void Session::storePreferences(Patience patience)
{
    m_unstored.removeIf([&](const QString &name) {
        const auto kept = m_store ? keepPreference(*m_store, name, preference(name), patience) : Result<>();
        return kept || kept.error().code != ErrorCode::DatabaseLocked;
    });
}

void Session::makeWritesDurable()
{
    if (!m_store)
        return;
    // While the database cannot be read, the writes wait for the next call.
    const auto writes = ownWriteCount(*m_store);
    if (!writes || m_askedDurable == std::pair(*writes, m_changeMark))
        return;
    m_askedDurable = {*writes, m_changeMark};
    m_platform.makeDurable([session = QPointer(this)](const Result<> &durable) {
        if (session)
            session->accept(durable);
    });
}

void Session::showError(const Error &error)
{
    if (error.code == ErrorCode::Cancelled)
        return showNotice(error.message);
    m_notice = error.message;
    m_noticeIsError = true;
    m_noticeAction.clear();
    emit noticeChanged();
}

void Session::showNotice(const QString &text, const QString &actionName, std::function<void()> action)
{
    m_notice = text;
    m_noticeIsError = false;
    m_noticeAction = actionName;
    m_action = std::move(action);
    emit noticeChanged();
}

void Session::askAboutFuture(QDate date, QObject *context, const std::function<void()> &use)
{
    showNotice(Tr::tr("%1 is in the future. Is that the right date?").arg(dateText(date)), Tr::tr("Use it"),
               [context = QPointer(context), use] {
                   if (context)
                       use();
               });
}

void Session::withdrawOffer()
{
    if (!m_noticeAction.isEmpty())
        dismissNotice();
}

void Session::actOnNotice()
{
    const auto action = m_action;
    dismissNotice();
    if (action) {
        action();
        emit dataChanged();
    }
}

void Session::pickFile(const FileRequest &request, QObject *context, const std::function<void(const File &)> &use)
{
    m_platform.pickFile(request, [this, context = QPointer(context), use](const Result<File> &file) {
        if (context && accept(file))
            use(*file);
    });
}

void Session::readClipboard(QObject *context, const std::function<void(const QString &)> &use)
{
    m_platform.readClipboard([this, context = QPointer(context), use](const Result<QString> &text) {
        if (context && accept(text))
            use(*text);
    });
}

void Session::saveFile(const File &file, const std::function<void()> &saved)
{
    m_platform.saveFile(file, reportOn(file, saved));
}

void Session::share(const File &file)
{
    m_platform.share(file, reportOn(file, {}));
}

Answer<Handover> Session::reportOn(const File &file, const std::function<void()> &saved)
{
    return [this, alive = QPointer(this), file, saved](const Result<Handover> &done) {
        if (!alive || !accept(done))
            return;
        const auto save = [=, this] { saveFile(file, saved); };
        if (saved && done->way != Handover::NeedsTap)
            saved();
        switch (done->way) {
        case Handover::Saved:
            if (done->path.isEmpty() || !m_platform.canShowFolders())
                return showNotice(Tr::tr("Saved as %1.").arg(file.name));
            return showNotice(Tr::tr("Saved as %1.").arg(done->path), Tr::tr("Show"),
                              [this, path = done->path] { m_platform.showFolderOf(path); });
        case Handover::PassedOn:
            return;
        case Handover::Downloaded:
            return showNotice(Tr::tr("Look for %1 among your downloads.").arg(file.name));
        case Handover::Copied:
            return showNotice(Tr::tr("Copied. Paste it into the chat."), Tr::tr("Save"), save);
        case Handover::NeedsTap:
            return showNotice(Tr::tr("%1 is ready, and not saved yet.").arg(file.name), Tr::tr("Save"), save);
        }
    };
}

void Session::lookForOutsideChanges()
{
    storePreferences(Patience::GiveUpAtOnce);
    const auto mark = m_store ? outsideChangeMark(*m_store) : std::nullopt;
    if (m_store && m_store->db().wasReplaced()) {
        m_watch.stop();
        return emit restoredElsewhere();
    }
    if (const QString warning = m_store ? takeSyncWarning(*m_store) : QString(); !warning.isEmpty())
        showError({ErrorCode::FileError, warning});
    if (mark && std::exchange(m_changeMark, mark) != mark)
        emit dataChanged();
    makeWritesDurable();
}

} // namespace remi
