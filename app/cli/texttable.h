#pragma once

#include <QStringList>

namespace remi::cli {

/// Columns that line up in a terminal, whatever the script.
class TextTable
{
public:
    /// The first `leftAligned` columns hold words; the rest hold numbers.
    explicit TextTable(int leftAligned) : m_leftAligned(leftAligned) {}

    void addRow(const QStringList &cells) { m_rows << cells; }
    void addRule() { m_rows << QStringList(); }
    [[nodiscard]] QString text() const;

private:
    int m_leftAligned;
    QList<QStringList> m_rows;
};

} // namespace remi::cli
