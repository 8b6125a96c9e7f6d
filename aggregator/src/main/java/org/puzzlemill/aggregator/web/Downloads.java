package org.puzzlemill.aggregator.web;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.puzzlemill.formats.write.Export;
import org.puzzlemill.protocol.service.Lane;

/**
 * Sends rows to clients, however slow. A short page is made in memory and holds no thread while it
 * is sent. Anything longer goes at its client's pace, on a thread that only downloads use.
 */
final class Downloads {
  private static final int MAX_DOWNLOADS = 32;
  private static final int PAGE_ROWS = 1000;
  private static final int PAGE_BYTES = 2 << 20;

  private final Lane lane = new Lane("downloads", MAX_DOWNLOADS);

  private static final class TooLongException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /** The export has at most so many rows, and may be written more than once. */
  void send(RoutingContext context, Export export, long mostRows, String fileName) {
    Supplier<HttpServerResponse> response =
        () ->
            context
                .response()
                .putHeader("Content-Type", export.mediaType())
                .putHeader("Content-Disposition", "attachment; filename=\"" + fileName + "\"");
    Optional<Buffer> page = mostRows <= PAGE_ROWS ? page(export) : Optional.empty();
    page.ifPresentOrElse(
        bytes -> response.get().end(bytes),
        () ->
            lane.run(
                context,
                () -> {
                  export.writeTo(new ResponseBody(response.get()));
                  context.response().end();
                }));
  }

  private static Optional<Buffer> page(Export export) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      export.writeTo(
          new ThresholdingOutputStream(
              PAGE_BYTES,
              full -> {
                throw new TooLongException();
              },
              stream -> bytes));
      return Optional.of(Buffer.buffer(bytes.toByteArray()));
    } catch (TooLongException e) {
      return Optional.empty();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
