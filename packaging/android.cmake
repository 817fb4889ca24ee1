# Qt finishes an Android target in the folder that made it, so app/gui includes this.
math(EXPR version_code "${PROJECT_VERSION_MAJOR} * 10000 + ${PROJECT_VERSION_MINOR} * 100 + ${PROJECT_VERSION_PATCH}")
set_target_properties(remi PROPERTIES
    QT_ANDROID_PACKAGE_SOURCE_DIR ${CMAKE_CURRENT_LIST_DIR}/android
    QT_ANDROID_MIN_SDK_VERSION 28
    QT_ANDROID_VERSION_NAME ${PROJECT_VERSION}
    QT_ANDROID_VERSION_CODE ${version_code}
    QT_QML_ROOT_PATH ${PROJECT_SOURCE_DIR}/qml
    QT_QML_IMPORT_PATH ${QT_QML_OUTPUT_DIRECTORY}
)
