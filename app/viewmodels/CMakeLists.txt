qt_add_library(remi_viewmodels STATIC)
set_target_properties(remi_viewmodels PROPERTIES AUTOMOC ON)
qt_add_qml_module(remi_viewmodels
    URI Remi.ViewModels
    VERSION 1.0
    RESOURCE_PREFIX /qt/qml
    DEPENDENCIES QtQuick
    SOURCES
        announcer.h
        application.cpp application.h
        chartitem.cpp chartitem.h
        chartmodel.cpp chartmodel.h
        draftkeeper.cpp draftkeeper.h
        endmodel.cpp endmodel.h
        entrymodel.cpp entrymodel.h
        entryrows.cpp entryrows.h
        filesmodel.cpp filesmodel.h
        filtermodel.cpp filtermodel.h
        foldermodel.cpp foldermodel.h
        gamemodel.cpp gamemodel.h
        historymodel.cpp historymodel.h
        homemodel.cpp homemodel.h
        importmodel.cpp importmodel.h
        job.cpp job.h
        layoutmender.cpp layoutmender.h
        newgamemodel.cpp newgamemodel.h
        newtournamentmodel.cpp newtournamentmodel.h
        pagemodel.h
        paymentsmodel.cpp paymentsmodel.h
        playermodel.cpp playermodel.h
        playersmodel.cpp playersmodel.h
        refereemodel.cpp refereemodel.h
        rostermodel.cpp rostermodel.h
        rowmodel.cpp rowmodel.h
        ruleseditormodel.cpp ruleseditormodel.h
        rulesetsmodel.cpp rulesetsmodel.h
        rulesform.cpp rulesform.h
        rulesmodel.cpp rulesmodel.h
        scoringmodel.cpp scoringmodel.h
        session.cpp session.h
        settingsmodel.cpp settingsmodel.h
        settlemodel.cpp settlemodel.h
        sharemodel.cpp sharemodel.h
        sharing.cpp sharing.h
        sheetmodel.cpp sheetmodel.h
        tallymodel.cpp tallymodel.h
        tournamentmodel.cpp tournamentmodel.h
        typednumbers.cpp typednumbers.h
        userfiles.cpp userfiles.h
        wallmodel.cpp wallmodel.h
)
# The generated type registration includes these headers by their bare names.
target_include_directories(remi_viewmodels PRIVATE .)
target_link_libraries(remi_viewmodels PUBLIC remi_exchange remi_live Qt6::Quick)
remi_target(remi_viewmodels)
