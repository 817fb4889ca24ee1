#pragma once

#include "app/service/bookchanges.h"
#include "app/service/importreport.h"

namespace remi {

/// Runs some reading inside a transaction, which is the caller's own or one for that alone.
using InTransaction = std::function<void(const std::function<void()> &)>;

struct Arrival {
    BookChanges changes;
    ImportReport report;
};

/// Works out what a book, or a game alone, does to the one here. It stores nothing.
Task<Arrival> planArrival(Database &database, const ImportPlan &plan, const InTransaction &read, Progress &progress);

} // namespace remi
