package org.puzzlemill.aggregator.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.commons.io.output.ThresholdingOutputStream;
import org.puzzlemill.formats.write.Export;
import org.puzzlemill.protocol.service.BoundedExecutor;

/**
 * Sends rows to clients, however slow. A short page is made in memory and holds no thread while it
 * is sent. Anything longer goes at its client's pace, on a thread that only downloads use.
 */
final class Downloads {
  private static final int MAX_DOWNLOADS = 32;
  private static final int PAGE_ROWS = 1000;
  private static final int PAGE_BYTES = 2 << 20;

  private final BoundedExecutor threads = new BoundedExecutor("downloads", MAX_DOWNLOADS);

  private static final class TooLongException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  /**
   * The export has at most so many rows, and may be written more than once. The file gets the name,
   * or without one the id.
   */
  void send(RoutingContext context, Export export, long mostRows, String id, String name) {
    Supplier<HttpServerResponse> response =
        () ->
            context
                .response()
                .putHeader("Content-Type", export.mediaType())
                .putHeader("Content-Disposition", disposition(id, name, export.ending()));
    Optional<Buffer> page = mostRows <= PAGE_ROWS ? page(export) : Optional.empty();
    if (page.isPresent()) {
      response.get().end(page.get());
      return;
    }
    threads.run(
        context,
        () -> {
          export.writeTo(new ResponseBody(response.get()));
          context.response().end();
        });
  }

  /**
   * After RFC 6266: whoever knows the encoded name prefers it. A run's own ending would only
   * mislead.
   */
  private static String disposition(String id, String name, String ending) {
    String stem =
        name.replaceAll("[\\p{C}/\\\\:*?\"<>|]", "_")
            .replaceFirst("(?i)(\\.[a-z]\\w{1,6}){1,2}$", "")
            .strip();
    String plain = "attachment; filename=\"" + id + "." + ending + "\"";
    String encoded = URLEncoder.encode(stem + "-results." + ending, UTF_8).replace("+", "%20");
    return stem.isEmpty() ? plain : plain + "; filename*=UTF-8''" + encoded;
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
