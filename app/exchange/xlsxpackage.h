#pragma once

#include "app/exchange/reading.h"

#include <QIODevice>
#include <QXmlStreamReader>

#include <zip.h>

#include <memory>

// An xlsx file is a zip archive of XML parts. This is the archive, with no knowledge of cells.

namespace remi {

[[noreturn]] void refuseAsDamaged();

class XlsxPackage
{
public:
    /// `bytes` must outlive the package.
    explicit XlsxPackage(const QByteArray &bytes);

    [[nodiscard]] qint64 unpackedBytes() const { return m_unpackedBytes; }
    /// The names of parts are compared without regard to case, as the format demands.
    [[nodiscard]] bool has(const QString &part) const { return indexOfPart(part) >= 0; }

private:
    friend class XlsxPart;

    [[nodiscard]] zip_int64_t indexOfPart(const QString &part) const;

    std::unique_ptr<zip_t, void (*)(zip_t *)> m_zip{nullptr, zip_discard};
    qint64 m_unpackedBytes = 0;
};

/// Walks through one XML part while it is being unpacked, so that the part is never in memory whole.
class XlsxPart : private QIODevice
{
public:
    XlsxPart(const XlsxPackage &package, const QString &part, Progress &progress);

    /// Moves to the start of the next element, and returns false at the end of the part.
    [[nodiscard]] bool nextElement();
    [[nodiscard]] bool isAt(QStringView element) const { return m_xml.name() == element; }
    [[nodiscard]] QString attribute(QStringView name) const;
    [[nodiscard]] bool flag(QStringView name) const;

    struct Content {
        /// This is the text of the <t> and <v> elements, without the guides to pronunciation.
        QString text;
        bool hasValue = false;
        bool hasFormula = false;
    };

    /// Reads to the end of the current element, which is a cell or a shared string.
    [[nodiscard]] Content content();

private:
    [[nodiscard]] bool nextToken();

    [[nodiscard]] bool isSequential() const override { return true; }
    qint64 readData(char *data, qint64 most) override;
    qint64 writeData(const char * /*data*/, qint64 /*size*/) override { return -1; }

    Progress &m_progress;
    std::unique_ptr<zip_file_t, int (*)(zip_file_t *)> m_file{nullptr, zip_fclose};
    QXmlStreamReader m_xml;
    qint64 m_bytesLeft = 0;
    qint64 m_bytesInToken = 0;
    int m_depth = 0;
    bool m_damaged = false;
};

using NamedParts = std::vector<std::pair<QByteArray, QByteArray>>;

/// Packs the parts into an archive, in memory. It throws an Error if it is cancelled.
[[nodiscard]] Result<QByteArray> packXlsx(const NamedParts &parts, Progress &progress);

} // namespace remi
