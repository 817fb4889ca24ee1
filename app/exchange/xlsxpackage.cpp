#include "app/exchange/xlsxpackage.h"

namespace remi {
namespace {

// No spreadsheet comes near these. Beyond them, Qt's XML reader needs too much time or memory.
constexpr int maxXmlDepth = 100;
constexpr int maxXmlAttributes = 200;
constexpr qint64 maxXmlTokenBytes = 256LL * 1024;

using ZipSource = std::unique_ptr<zip_source_t, void (*)(zip_source_t *)>;

/// The archive takes a reference of its own to `source`.
zip_t *openArchive(const ZipSource &source, int flags)
{
    zip_t *zip = source ? zip_open_from_source(source.get(), flags, nullptr) : nullptr;
    if (zip)
        zip_source_keep(source.get());
    return zip;
}

bool addPart(zip_t *zip, const QByteArray &name, const QByteArray &bytes)
{
    // The default level, 9, takes several times as long and gains little.
    constexpr int compressionLevel = 6;
    zip_source_t *source = zip_source_buffer(zip, bytes.constData(), bytes.size(), 0);
    const zip_int64_t index = source ? zip_file_add(zip, name.constData(), source, 0) : -1;
    if (index < 0)
        zip_source_free(source);
    return index >= 0 && zip_set_file_compression(zip, index, ZIP_CM_DEFLATE, compressionLevel) == 0;
}

} // namespace

void refuseAsDamaged()
{
    refuseFile(Tr::tr("The file is not an xlsx workbook, or it is damaged."));
}

XlsxPackage::XlsxPackage(const QByteArray &bytes)
{
    const ZipSource source(zip_source_buffer_create(bytes.constData(), bytes.size(), 0, nullptr), zip_source_free);
    m_zip.reset(openArchive(source, ZIP_RDONLY));
    if (!m_zip)
        refuseAsDamaged();
    for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index) {
        zip_stat_t entry{};
        zip_stat_index(m_zip.get(), index, 0, &entry);
        m_unpackedBytes += static_cast<qint64>(std::min<zip_uint64_t>(entry.size, maxImportBytes + 1));
    }
}

zip_int64_t XlsxPackage::indexOfPart(const QString &part) const
{
    return zip_name_locate(m_zip.get(), part.toUtf8().constData(), ZIP_FL_NOCASE);
}

XlsxPart::XlsxPart(const XlsxPackage &package, const QString &part, Progress &progress) : m_progress(progress)
{
    const zip_int64_t index = package.indexOfPart(part);
    zip_stat_t entry{};
    if (index >= 0 && zip_stat_index(package.m_zip.get(), index, 0, &entry) == 0)
        m_file.reset(zip_fopen_index(package.m_zip.get(), index, 0));
    if (!m_file)
        refuseAsDamaged();
    m_bytesLeft = static_cast<qint64>(entry.size);
    QIODevice::open(ReadOnly | Unbuffered);
    m_xml.setDevice(this);
}

qint64 XlsxPart::readData(char *data, qint64 most)
{
    // libzip reports a wrong checksum at the end of the part, but lets a part be longer than it says.
    const qint64 count = m_damaged ? -1 : zip_fread(m_file.get(), data, most);
    m_bytesLeft -= count;
    m_bytesInToken += count;
    m_damaged = count < 0 || m_bytesLeft < 0 || m_bytesInToken > maxXmlTokenBytes;
    return m_damaged ? -1 : count;
}

bool XlsxPart::nextToken()
{
    m_progress.stopIfCancelled();
    m_bytesInToken = 0;
    const QXmlStreamReader::TokenType token = m_xml.readNext();
    const bool starts = token == QXmlStreamReader::StartElement;
    m_depth += starts ? 1 : token == QXmlStreamReader::EndElement ? -1 : 0;
    if (m_damaged || token == QXmlStreamReader::Invalid || token == QXmlStreamReader::DTD || m_depth > maxXmlDepth ||
        (starts && m_xml.attributes().size() + m_xml.namespaceDeclarations().size() > maxXmlAttributes))
        refuseAsDamaged();
    return token != QXmlStreamReader::EndDocument;
}

bool XlsxPart::nextElement()
{
    while (nextToken()) {
        if (m_xml.isStartElement())
            return true;
    }
    return false;
}

QString XlsxPart::attribute(QStringView name) const
{
    const QXmlStreamAttributes attributes = m_xml.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

bool XlsxPart::flag(QStringView name) const
{
    const QString value = attribute(name);
    return value == u"1" || value == u"true";
}

XlsxPart::Content XlsxPart::content()
{
    Content content;
    bool inText = false;
    bool inGuide = false;
    for (const int depth = m_depth; m_depth >= depth && nextToken();) {
        if (m_xml.isCharacters()) {
            if (inText && !inGuide)
                content.text += m_xml.text();
        } else if (isAt(u"t") || isAt(u"v")) {
            inText = m_xml.isStartElement();
            content.hasValue = true;
        } else if (isAt(u"rPh")) {
            inGuide = m_xml.isStartElement();
        } else if (isAt(u"f")) {
            content.hasFormula = true;
        }
    }
    return content;
}

Result<QByteArray> packXlsx(const NamedParts &parts, Progress &progress)
{
    const auto failure = fail(ErrorCode::FileError, Tr::tr("There is not enough memory for this file."));
    const ZipSource packed(zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t *zip = openArchive(packed, ZIP_TRUNCATE);
    if (!zip)
        return failure;
    zip_register_cancel_callback_with_state(
        zip, [](zip_t *, void *state) { return static_cast<Progress *>(state)->cancelled ? 1 : 0; }, nullptr,
        &progress);
    const bool added =
        std::ranges::all_of(parts, [&](const auto &part) { return addPart(zip, part.first, part.second); });
    if (!added || zip_close(zip) != 0) {
        zip_discard(zip);
        progress.stopIfCancelled();
        return failure;
    }

    zip_stat_t archive{};
    if (zip_source_stat(packed.get(), &archive) != 0 || zip_source_open(packed.get()) != 0)
        return failure;
    QByteArray bytes(static_cast<qsizetype>(archive.size), Qt::Uninitialized);
    const bool whole = zip_source_read(packed.get(), bytes.data(), archive.size) == bytes.size();
    zip_source_close(packed.get());
    return whole ? Result<QByteArray>(bytes) : failure;
}

} // namespace remi
