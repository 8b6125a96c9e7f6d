package org.puzzlemill.aggregator.web;

import io.vertx.core.buffer.Buffer;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import org.puzzlemill.protocol.service.HttpError;
import org.puzzlemill.solver.puzzles.picture.Markup;

/** Serves the dashboard's files from the class path. */
public final class Dashboard {
  private static final Map<String, String> TYPES =
      Map.of(
          "html",
          "text/html",
          "js",
          "text/javascript",
          "css",
          "text/css",
          "svg",
          "image/svg+xml",
          "txt",
          "text/plain");

  private static final String PREACT = "/META-INF/resources/webjars/preact/10.26.4/";
  private static final Map<String, String> LIBRARIES =
      Map.of(
          "preact.js",
          PREACT + "dist/preact.module.js",
          "hooks.js",
          PREACT + "hooks/dist/hooks.module.js",
          "board.css",
          Markup.STYLE_SHEET);
  private static final String POLICY =
      "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self';"
          + " base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

  private Dashboard() {}

  public static void addTo(Router router) {
    router.get("/").blockingHandler(context -> send(context, "index.html"), false);
    router
        .getWithRegex("/static/(?<file>[a-z-]+\\.[a-z]+)")
        .blockingHandler(context -> send(context, context.pathParam("file")), false);
  }

  private static void send(RoutingContext context, String file) {
    Buffer content = resource(LIBRARIES.getOrDefault(file, "/dashboard/" + file));
    if (file.equals("hooks.js")) {
      // It imports Preact by a bare name, and the policy forbids the inline map that would resolve
      // that.
      content = Buffer.buffer(content.toString().replace("from\"preact\"", "from\"./preact.js\""));
    }
    String type = TYPES.get(file.substring(file.lastIndexOf('.') + 1));
    context
        .response()
        .putHeader("Content-Type", type + "; charset=utf-8")
        .putHeader("Content-Security-Policy", POLICY)
        .putHeader("Cache-Control", "no-cache")
        .end(content);
  }

  static Buffer resource(String name) {
    try (InputStream bytes = Dashboard.class.getResourceAsStream(name)) {
      if (bytes == null) {
        throw new HttpError(404, "not found");
      }
      return Buffer.buffer(bytes.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
