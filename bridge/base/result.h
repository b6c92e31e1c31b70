#pragma once

#include "bridge/base/error.h"

#include <tl/expected.hpp>

namespace bridge {

/// A value, or the error that says why there is none.
template <typename T = void>
using Result = tl::expected<T, Error>;

/// A failed Result of any type.
using Failure = tl::unexpected<Error>;

inline Failure failure(ErrorCode code, Text message)
{
    return Failure(Error(code, std::move(message)));
}

/// Passes on the error of another Result.
inline Failure failure(Error error)
{
    return Failure(std::move(error));
}

} // namespace bridge
