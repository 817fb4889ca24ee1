#pragma once

#include "app/viewmodels/shell/listmodel.h"

#include <QDir>
#include <QUrl>

namespace remi {

struct FolderEntry {
    QML_VALUE_TYPE(folderEntry)
    REMI_ROW(FolderEntry)
    REMI_FIELD(QString, name)
    REMI_FIELD(bool, isFolder)
    REMI_FIELD(QString, detail)
};

/// A folder's contents, to pick a file from.
class FolderModel : public QObject
{
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString path READ path NOTIFY changed)
    Q_PROPERTY(bool hasParent READ hasParent NOTIFY changed)
    /// Folders first, and then files, the newest first.
    Q_PROPERTY(remi::ListModel *entries MEMBER m_entries CONSTANT)
    Q_PROPERTY(QList<QString> places READ placeNames CONSTANT)
    /// -1 in any other folder.
    Q_PROPERTY(int place READ place NOTIFY changed)

public:
    using QObject::QObject;

    /// Without a `folder`, the first of the places.
    Q_INVOKABLE void start(const QUrl &folder);
    Q_INVOKABLE void goToPlace(int index);
    /// Opens a folder or picks a file, by its name in this folder or by its whole path.
    Q_INVOKABLE void choose(const QString &name);

    [[nodiscard]] QString path() const { return m_folder.absolutePath(); }
    [[nodiscard]] bool hasParent() const { return !m_folder.isRoot(); }
    [[nodiscard]] static QStringList placeNames();
    [[nodiscard]] int place() const;

signals:
    void changed();
    void picked(const QUrl &file);

private:
    QDir m_folder;
    ListOf<FolderEntry> *m_entries = new ListOf<FolderEntry>(this);
};

} // namespace remi
