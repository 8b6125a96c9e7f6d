package org.puzzlemill.protocol.service;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.WorkerExecutor;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.json.JsonObject;
import io.vertx.core.net.PemKeyCertOptions;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.HttpException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import org.puzzlemill.protocol.Cluster;
import org.puzzlemill.protocol.Metrics;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP server of a process: its services' routes, {@code /health} and {@code /metrics}. */
public final class WebServer implements AutoCloseable {
  public static final Option<String> HOST =
      Option.text("host", "ADDRESS", "127.0.0.1", "The address to listen on.");
  public static final Option<Long> PORT =
      Option.whole(
          "port",
          null,
          0,
          65_535,
          "The port to listen on: 8080, or 8081 for ingest and 9092 for broker. 0 picks a free one, as a worker does.");
  public static final Option<Path> TLS_CERT =
      Option.path("tls-cert", "FILE", null, "A certificate chain in PEM form, for serving HTTPS.");
  public static final Option<Path> TLS_KEY =
      Option.path("tls-key", "FILE", null, "The certificate's private key in PEM form.");
  public static final List<Option<?>> OPTIONS =
      List.of(HOST, PORT, Gate.TOKEN, Gate.ALLOW_ANONYMOUS, TLS_CERT, TLS_KEY);

  private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);

  /**
   * Only a last resort, as a connection is also quiet while its upload waits for Kafka or is worked
   * through. Whoever waits for a client gives up after {@link Http#STALL}.
   */
  private static final int IDLE_SECONDS = 3600;

  private final Gate gate;
  private final Vertx vertx;
  private final String url;

  /** Completed by the starting thread, read by the event loop. */
  private final CompletableFuture<Router> routes = new CompletableFuture<>();

  /** Takes the port, before anything slow is started. Until {@link #serve}, all is 503. */
  public WebServer(Options options, int defaultPort, boolean anyPortWillDo) {
    gate = new Gate(options, options.get(HOST));
    vertx =
        Vertx.vertx(
            new VertxOptions()
                .setEventLoopPoolSize(1)
                .setMaxWorkerExecuteTime(Long.MAX_VALUE)
                .setMaxEventLoopExecuteTime(Long.MAX_VALUE)
                .setFileSystemOptions(
                    new FileSystemOptions()
                        .setClassPathResolvingEnabled(false)
                        .setFileCachingEnabled(false)));
    try {
      int port = options.find(PORT).map(Long::intValue).orElse(defaultPort);
      url = listen(options, port, anyPortWillDo && !options.has(PORT));
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  private String listen(Options options, int port, boolean anyPortWillDo) {
    String host = options.get(HOST);
    HttpServerOptions settings =
        new HttpServerOptions()
            .setIdleTimeout(IDLE_SECONDS)
            .setTcpKeepAlive(true)
            .setUseSemicolonAsQueryParamDelimiter(false)
            .setHttp2ClearTextEnabled(false)
            // A run by splits names all of its inputs in the query.
            .setMaxInitialLineLength(1 << 18)
            .setMaxChunkSize(1 << 16);
    if (options.has(TLS_CERT) || options.has(TLS_KEY)) {
      settings.setSsl(true).setKeyCertOptions(certificate(options));
    }
    try {
      HttpServer server =
          Http.await(
              vertx.createHttpServer(settings).requestHandler(this::handle).listen(port, host));
      String address = host.contains(":") ? "[" + host + "]" : host;
      return (settings.isSsl() ? "https://" : "http://") + address + ":" + server.actualPort();
    } catch (CompletionException e) {
      if (anyPortWillDo) {
        return listen(options, 0, false);
      }
      throw new UnavailableException("cannot listen on " + host + " port " + port, e);
    }
  }

  private PemKeyCertOptions certificate(Options options) {
    PemKeyCertOptions pem =
        new PemKeyCertOptions()
            .setCertPath(options.get(TLS_CERT).toString())
            .setKeyPath(options.get(TLS_KEY).toString());
    try {
      pem.loadKeyStore(vertx);
      return pem;
    } catch (Exception e) {
      throw new UnavailableException("--tls-cert and --tls-key cannot be used", e);
    }
  }

  public String url() {
    return url;
  }

  /** Returns the routes. */
  public Set<String> serve(Cluster cluster, Metrics metrics, List<Service> services) {
    Router router = Router.router(vertx);
    gate.addTo(router);
    router.get("/health").handler(context -> health(context, cluster, services));
    WorkerExecutor scraper = vertx.createSharedWorkerExecutor("metrics", 1, Long.MAX_VALUE);
    router.get("/metrics").handler(context -> scrape(context, scraper, metrics));
    services.forEach(service -> service.addRoutes(router));
    router.route().failureHandler(WebServer::fail);
    IntStream.of(400, 404, 405).forEach(status -> router.errorHandler(status, WebServer::fail));
    routes.complete(router);
    return Http.routes(router);
  }

  private void handle(HttpServerRequest request) {
    if (routes.isDone()) {
      routes.join().handle(request);
    } else {
      request
          .response()
          .setStatusCode(503)
          .putHeader("Content-Type", "application/json")
          .putHeader("Retry-After", "1")
          .end("{\"status\":\"down\",\"error\":\"waiting for Kafka\"}");
    }
  }

  private static void scrape(RoutingContext context, WorkerExecutor thread, Metrics metrics) {
    String type = "text/plain; version=0.0.4; charset=utf-8";
    thread
        .executeBlocking(metrics::scrape, false)
        .onSuccess(text -> context.response().putHeader("Content-Type", type).end(text))
        .onFailure(context::fail);
  }

  private static void health(RoutingContext context, Cluster cluster, List<Service> services) {
    Service.firstProblem(cluster, services)
        .ifPresentOrElse(
            problem -> Http.reply(context, 503, JsonObject.of("status", "down", "error", problem)),
            () -> Http.reply(context, 200, Map.of("status", "up")));
  }

  private static void fail(RoutingContext context) {
    HttpError error = describe(context);
    HttpServerRequest request = context.request();
    if (context.response().headWritten()) {
      // The only way left to say that the body is incomplete.
      request.connection().close();
    } else if (!context.response().closed()) {
      if (!request.isEnded()) {
        // Discard the rest of an upload, so that its sender gets to read the answer.
        request.handler(ignored -> {}).resume();
        context.response().putHeader("Connection", "close");
      }
      Http.reply(context, error.status(), Map.of("error", String.valueOf(error.getMessage())));
    }
  }

  private static HttpError describe(RoutingContext context) {
    Throwable failure = context.failure();
    if (failure instanceof HttpError error) {
      return error;
    }
    if (failure instanceof BadInputException || failure instanceof UnavailableException) {
      return new HttpError(
          failure instanceof BadInputException ? 400 : 503, String.valueOf(failure.getMessage()));
    }
    int status =
        failure instanceof HttpException known ? known.getStatusCode() : context.statusCode();
    if (status >= 400 && status < 500) {
      return new HttpError(
          status, HttpResponseStatus.valueOf(status).reasonPhrase().toLowerCase(Locale.ROOT));
    }
    if (!context.response().closed()) {
      LOG.error("A request failed", failure);
    }
    return new HttpError(500, "internal error");
  }

  @Override
  public void close() {
    Http.await(vertx.close());
  }
}
