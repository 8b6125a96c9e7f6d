package org.puzzlemill.aggregator.web;

import static java.util.Objects.requireNonNull;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.core.net.PemTrustOptions;
import io.vertx.core.streams.Pipe;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.protocol.UnavailableException;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.protocol.service.Gate;
import org.puzzlemill.protocol.service.Http;
import org.puzzlemill.solver.core.Options;

/** Passes the dashboard's uploads on to ingest, as a page may talk to its own origin only. */
public record UploadRelay(URI ingest, Options options) {

  public void addTo(Router router) {
    AtomicReference<@Nullable HttpClient> client = new AtomicReference<>();
    Function<Vertx, HttpClient> shared =
        vertx -> requireNonNull(client.updateAndGet(made -> made != null ? made : client(vertx)));
    for (String path :
        List.of("/api/runs", "/api/sweeps", "/api/inspect", "/api/solve", "/api/check")) {
      router.post(path).handler(context -> relay(context, path, shared.apply(context.vertx())));
    }
  }

  private HttpClient client(Vertx vertx) {
    HttpClientOptions settings = new HttpClientOptions().setKeepAlive(false);
    options
        .find(Endpoint.TLS_CA)
        .ifPresent(
            file -> settings.setTrustOptions(new PemTrustOptions().addCertPath(file.toString())));
    return vertx.createHttpClient(settings, new PoolOptions().setHttp1MaxSize(64));
  }

  private void relay(RoutingContext context, String path, HttpClient client) {
    HttpServerRequest upload = context.request();
    // An upload that breaks off must not reach ingest as one that ended.
    Pipe<Buffer> body = upload.pipe().endOnFailure(false);
    RequestOptions target =
        new RequestOptions()
            .setMethod(HttpMethod.POST)
            .setAbsoluteURI(ingest + path + "?" + Objects.requireNonNullElse(upload.query(), ""));
    Optional.ofNullable(upload.getHeader("Content-Type"))
        .ifPresent(type -> target.putHeader("Content-Type", type));
    Gate.token(options).ifPresent(token -> target.putHeader("Authorization", "Bearer " + token));
    if (Http.expectsContinue(upload)) {
      target.putHeader("Expect", "100-continue");
    }
    client
        .request(target)
        .compose(
            request -> {
              context.addEndHandler(end -> request.connection().close());
              request.continueHandler(go -> context.response().writeContinue());
              request.setChunked(true).writeHead();
              body.to(request).onFailure(failure -> upload.handler(ignored -> {}).resume());
              return request.response();
            })
        .compose(answer -> answer.body().compose(json -> passOn(answer, json, context)))
        .onFailure(
            failure ->
                context.fail(
                    new UnavailableException("no answer from ingest at " + ingest, failure)));
  }

  private static Future<Void> passOn(
      HttpClientResponse answer, Buffer json, RoutingContext context) {
    for (String name : List.of("Content-Type", "Retry-After")) {
      Optional.ofNullable(answer.getHeader(name))
          .ifPresent(value -> context.response().putHeader(name, value));
    }
    if (!context.request().isEnded()) {
      context.response().putHeader("Connection", "close");
    }
    return context.response().setStatusCode(answer.statusCode()).end(json);
  }
}
