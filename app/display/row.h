#pragma once

#include <QList>
#include <QObject>

// A row is a plain struct of words and figures that are ready to show. It is also a Q_GADGET, so that QML knows its
// fields and their types, and so that it can be written as JSON for the phones.

/// Opens a row's struct.
#define REMI_ROW(Type)                                                                                                 \
    Q_GADGET                                                                                                           \
public:                                                                                                                \
    bool operator==(const Type &) const = default;

/// Declares a member together with its property. Write a type of Remi's own with `remi::`, or qmllint cannot follow it.
#define REMI_FIELD(Type, name)                                                                                         \
    Q_PROPERTY(Type name MEMBER name CONSTANT)                                                                         \
    Type name = {};
