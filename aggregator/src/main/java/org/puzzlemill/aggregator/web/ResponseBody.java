package org.puzzlemill.aggregator.web;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import java.io.OutputStream;
import org.puzzlemill.protocol.service.Http;

/** A response as a stream. Waiting for each write holds the writer to the client's pace. */
final class ResponseBody extends OutputStream {
  private final HttpServerResponse response;

  /** Sends the headers, so that a client need not wait for the first row. */
  ResponseBody(HttpServerResponse response) {
    this.response = response.setChunked(true);
    Http.await(response.write(""));
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int start, int length) {
    Http.await(response.write(Buffer.buffer(length).appendBytes(bytes, start, length)));
  }
}
