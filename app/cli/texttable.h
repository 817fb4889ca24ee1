#pragma once

#include <QStringList>

namespace remi::cli {

/// Lines up columns of text in a terminal, whatever alphabet they are written in.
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
