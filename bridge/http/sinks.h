#pragma once

#include "bridge/http/media_types.h"

namespace bridge {

class Exchange;
class StreamSink;

/// Makes a sink that writes into `exchange`, which owns it. If `form` is JSON, a batch is answered
/// with an array.
StreamSink *makeSink(Exchange *exchange, ReplyForm form, bool isBatch = false);

} // namespace bridge
