package org.puzzlemill.aggregator.web;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import java.io.OutputStream;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.protocol.service.HttpError;

/** A response as a stream. Waiting for each write holds the writer to the client's pace. */
final class ResponseBody extends OutputStream {
  private static final int PIECE_BYTES = 256 << 10;

  private final HttpServerResponse response;

  /** Sends the headers, so that a client need not wait for the first row. */
  ResponseBody(HttpServerResponse response) {
    this.response = response.setChunked(true);
    send(Buffer.buffer());
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int start, int length) {
    for (int at = 0; at < length; at += PIECE_BYTES) {
      int piece = Math.min(PIECE_BYTES, length - at);
      send(Buffer.buffer(piece).appendBytes(bytes, start + at, piece));
    }
  }

  /** A client that has left or stalled is no fault of the service. */
  private void send(Buffer bytes) {
    try {
      Http.await(response.write(bytes).timeout(Http.STALL.toSeconds(), TimeUnit.SECONDS));
    } catch (CompletionException | IllegalStateException e) {
      throw new HttpError(408, "the download broke off");
    }
  }
}
