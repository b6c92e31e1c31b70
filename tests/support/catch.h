#pragma once

// Catch2 2 and 3, behind one header.
#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_session.hpp>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/generators/catch_generators_range.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <QDebug>
#include <QJsonObject>

/// Has failed assertions show Qt's values.
template <typename T>
struct DebugStringMaker
{
    static std::string convert(const T &value)
    {
        QString text;
        QDebug(&text) << value;
        return text.left(2000).toStdString();
    }
};

// clang-format off
template <> struct Catch::StringMaker<QString> : DebugStringMaker<QString> {};
template <> struct Catch::StringMaker<QByteArray> : DebugStringMaker<QByteArray> {};
template <> struct Catch::StringMaker<QJsonValue> : DebugStringMaker<QJsonValue> {};
template <> struct Catch::StringMaker<QJsonObject> : DebugStringMaker<QJsonObject> {};
// clang-format on
