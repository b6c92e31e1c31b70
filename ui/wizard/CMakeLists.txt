add_layer(
    SOURCES
        clients_step.cpp
        samples_step.cpp
        setup_wizard.cpp
        step.cpp
        test_step.cpp
        tool_extras.cpp
        tools_step.cpp
    USES ui_actions)
