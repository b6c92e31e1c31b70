# Every batch of sources reads the same headers of Qt and of the standard library, so those are
# compiled once and shared. No header of the product belongs here: a layer would then see what it
# may not include, and a change to that header would rebuild everything.

set(common_headers
    <algorithm> <array> <chrono> <deque> <functional> <map> <memory> <mutex> <optional> <vector>
    <QCoreApplication> <QDateTime> <QDeadlineTimer> <QDebug> <QDir> <QHash> <QJsonArray>
    <QJsonDocument> <QJsonObject> <QMap> <QPointer> <QProcess> <QRegularExpression> <QSet> <QTimer>
    <QUrl> <QUuid>)

set(core_headers ${common_headers} <QFuture> <QPromise> <tl/expected.hpp>)
set(core_libraries product_options Qt6::Core tl::expected)

set(widgets_headers ${core_headers}
    <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QFormLayout> <QLabel>
    <QLineEdit> <QMenu> <QMessageBox> <QPainter> <QPlainTextEdit> <QPushButton> <QTableView>)
set(widgets_libraries ${core_libraries} Qt6::Widgets)

set(catch_headers ${common_headers} <QTcpSocket> <QTemporaryDir> <support/catch.h>)
set(catch_libraries catch_runner Qt6::Network)

# Gives a target the set of headers that is named core, widgets or catch.
function(use_precompiled_headers target set)
    # A precompiled header fits only the options that it was made with, so each mix gets its own.
    get_target_property(options ${target} COMPILE_OPTIONS)
    string(MD5 mix "${options}")
    string(SUBSTRING ${mix} 0 6 mix)
    set(owner headers-${set}-${mix})
    if(NOT TARGET ${owner})
        file(CONFIGURE OUTPUT ${owner}.cpp CONTENT "")
        add_library(${owner} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/${owner}.cpp)
        set_target_properties(${owner} PROPERTIES
            AUTOMOC OFF UNITY_BUILD OFF COMPILE_OPTIONS "${options}")
        target_link_libraries(${owner} PRIVATE ${${set}_libraries})
        target_precompile_headers(${owner} PRIVATE ${${set}_headers})
        prepare_for_precompiled_headers(${owner})
    endif()
    target_precompile_headers(${target} REUSE_FROM ${owner})
    prepare_for_precompiled_headers(${target})
endfunction()

function(prepare_for_precompiled_headers target)
    target_compile_options(${target} PRIVATE
        # Programs and libraries can share a header only if they agree on this.
        -fPIC
        # If GCC can't use a precompiled header, it reads the text, which is only slower.
        $<$<CXX_COMPILER_ID:GNU>:-Wno-error=invalid-pch>
        # GCC collects its garbage from 128 MiB on, which the header alone exceeds. This is 512 MiB.
        $<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-heapsize=524288>
        # Clang would refuse a header from ccache, as the times of its files have changed.
        "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>")
    # Without these settings, ccache keeps nothing that uses a precompiled header.
    if(CMAKE_CXX_COMPILER_LAUNCHER)
        set_property(TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER
            env CCACHE_SLOPPINESS=pch_defines,time_macros ${CMAKE_CXX_COMPILER_LAUNCHER})
    endif()
endfunction()

get_property(layers GLOBAL PROPERTY LAYERS)
foreach(target IN LISTS layers ITEMS rea-bridge)
    if(target MATCHES "^ui_" AND NOT target STREQUAL "ui_models")
        use_precompiled_headers(${target} widgets)
    else()
        use_precompiled_headers(${target} core)
    endif()
endforeach()
use_precompiled_headers(rea-bridge-tray widgets)
foreach(target test_support rea_support unit-tests rea-tests integration-tests ui-tests stress-tests)
    use_precompiled_headers(${target} catch)
endforeach()
