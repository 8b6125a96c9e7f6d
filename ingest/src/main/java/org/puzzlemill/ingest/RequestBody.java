package org.puzzlemill.ingest;

import io.vertx.core.Context;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.ByteBuffer;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.puzzlemill.formats.read.container.ChunkedStream;
import org.puzzlemill.protocol.service.Http;

/** A request's body as a stream for another thread. The sender is held to the reader's pace. */
final class RequestBody extends ChunkedStream {
  /** More are asked for when half of them have been read, as each request wakes the event loop. */
  private static final int CHUNKS_AHEAD = 32;

  private static final ByteBuffer END = ByteBuffer.allocate(0);
  private static final ByteBuffer BROKEN = ByteBuffer.allocate(0);

  /** Filled by the event loop, with no more chunks than the reader has asked for. */
  private final BlockingQueue<ByteBuffer> chunks = new LinkedBlockingQueue<>();

  private final HttpServerRequest request;
  private final Context eventLoop;
  private ByteBuffer current = ByteBuffer.allocate(0);
  private long taken;

  /** Must be called on the request's event loop. */
  RequestBody(RoutingContext context) {
    request = context.request();
    eventLoop = context.vertx().getOrCreateContext();
    request.pause();
    request.handler(chunk -> chunks.add(ByteBuffer.wrap(chunk.getBytes())));
    request.endHandler(end -> chunks.add(END));
    request.exceptionHandler(failure -> chunks.add(BROKEN));
    context.addEndHandler(end -> chunks.add(BROKEN));
    request.fetch(CHUNKS_AHEAD);
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The two markers differ in nothing else.
  protected ByteBuffer unread() throws IOException {
    while (!current.hasRemaining() && current != END) {
      if (current == BROKEN) {
        throw new IOException("the upload broke off");
      }
      try {
        ByteBuffer next = chunks.poll(Http.STALL.toMillis(), TimeUnit.MILLISECONDS);
        if (next == null) {
          throw new IOException(
              "the upload broke off: nothing came for " + Http.STALL.toSeconds() + " s");
        }
        current = next;
      } catch (InterruptedException e) {
        throw new InterruptedIOException("ingest was stopped");
      }
      if (++taken % (CHUNKS_AHEAD / 2) == 0) {
        eventLoop.runOnContext(now -> request.fetch(CHUNKS_AHEAD / 2));
      }
    }
    return current;
  }
}
