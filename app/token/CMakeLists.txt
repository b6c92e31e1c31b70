add_layer(
    SOURCES
        case_tokens.cpp
        file_store.cpp
        keychain_store.cpp
        stored_tokens.cpp
        token.cpp
        token_digests.cpp
        token_service.cpp
    USES app_core app_settings
    USES_PRIVATELY Qt6Keychain::Qt6Keychain)
