function(remi_warnings target)
    if(NOT MSVC)
        # Designated initialisers leave out fields on purpose.
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-missing-field-initializers
                                                 $<$<BOOL:${REMI_WERROR}>:-Werror>)
        # In a unity build, GCC takes a source file for a header, and warns of file-local types in coroutines.
        target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
    endif()
endfunction()

set(REMI_COMMON_HEADERS
    <algorithm> <functional> <map> <memory> <optional> <ranges> <vector> <tl/expected.hpp>
    <QAbstractListModel> <QCoreApplication> <QDateTime> <QDebug> <QJsonArray> <QJsonDocument>
    <QJsonObject> <QLocale> <QString> <QTimer> <QUrl> <QVariant>)

# Gives a target the project's warnings, include root and precompiled header.
function(remi_target target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    remi_warnings(${target})
    if(target STREQUAL "remi_model")
        target_precompile_headers(${target} PRIVATE ${REMI_COMMON_HEADERS})
    else()
        target_precompile_headers(${target} REUSE_FROM remi_model)
    endif()
endfunction()
