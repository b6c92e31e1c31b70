add_layer(
    SOURCES
        bag.cpp
        captures.cpp
        case_source.cpp
        cited_result.cpp
        concealer.cpp
        html_format.cpp
        line_file.cpp
        markdown_format.cpp
        package_export.cpp
        package_format.cpp
        package_import.cpp
        report.cpp
        sample_placer.cpp
        work_folder.cpp
    USES app_cases)
add_dependencies(app_handover rea-bridge-archiver)
