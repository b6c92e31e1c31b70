#pragma once

#include <QString>

#include <tl/expected.hpp>

namespace bridge {

/// A value, or a sentence that tells a person why there is none.
template <typename T = void>
using Result = tl::expected<T, QString>;

inline tl::unexpected<QString> failure(QString why)
{
    return tl::unexpected<QString>(std::move(why));
}

} // namespace bridge
