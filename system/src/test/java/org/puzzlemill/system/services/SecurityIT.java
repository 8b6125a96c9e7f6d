package org.puzzlemill.system.services;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.protocol.service.Endpoint;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Certificates;
import org.puzzlemill.system.Deployment;

@Tag("long")
class SecurityIT {
  private static final String TOKEN = "open-sesame-7";

  @TempDir Path folder;

  @Test
  void beyondLoopbackATokenOrTheOptOutIsNeeded() {
    for (String command : List.of("serve", "ingest", "worker", "aggregator", "broker")) {
      Cli.Exit exit =
          Cli.call(
              command,
              "--host",
              "0.0.0.0",
              command.matches("ingest|worker") ? List.of() : List.of("--data-dir", folder));

      assertThat(exit.status()).isEqualTo(2);
      assertThat(exit.err()).contains("--allow-anonymous").hasLineCount(1);
    }
  }

  @Test
  void withATokenAndTlsOnlyHealthIsOpen() throws IOException, GeneralSecurityException {
    Certificates pem = Certificates.create(folder);
    Map<String, String> environment = new HashMap<>(Deployment.LIGHT);
    environment.put("PUZZLEMILL_TOKEN", TOKEN);
    try (Launched serve =
        new Launched(
            folder,
            environment,
            Cli.words(
                Cli.SCRIPT,
                "serve",
                "--port",
                0,
                "--tls-cert",
                pem.certificate(),
                "--tls-key",
                pem.key()))) {
      Api api =
          new Api(
              serve.address(),
              Endpoint.client(Options.NONE.with(Endpoint.TLS_CA, pem.certificate().toString())));
      List<String> submit =
          Cli.words(
              "submit",
              Cli.fixture("liars.formula"),
              "--ingest",
              api.base(),
              "--aggregator",
              api.base(),
              "--tls-ca",
              pem.certificate());

      assertThat(api.base()).startsWith("https://");
      assertThat(api.get("/health")).contains("up");
      for (String route :
          List.of(
              "GET /",
              "GET /metrics",
              "GET /api/runs",
              "GET /static/app.js",
              "GET /health/../api/runs",
              "POST /api/runs",
              "DELETE /api/runs/x")) {
        assertThat(api.send(route.split(" ", 2)[0], route.split(" ", 2)[1]).statusCode())
            .as(route)
            .isEqualTo(401);
      }
      assertThat(Cli.call(submit).err()).contains("PUZZLEMILL_TOKEN");
      assertThat(Cli.call(submit, "--token", "guess").err()).contains("the token is wrong");
      assertThat(Cli.call(submit, "--token", TOKEN).status()).isZero();

      assertThat(signIn(api, "guess").statusCode()).isEqualTo(401);
      String cookie = signIn(api, TOKEN).headers().firstValue("Set-Cookie").orElseThrow();
      HttpResponse<String> runs = api.send("GET", "/api/runs", "Cookie", cookie.split(";", 2)[0]);
      assertThat(runs.body()).contains("liars.formula");
      assertThat(cookie).containsIgnoringCase("HttpOnly").contains("Secure");
      assertThat(
              List.of(
                  cookie,
                  runs.body(),
                  serve.err(),
                  api.send("GET", "/metrics", "Authorization", "Bearer " + TOKEN).body()))
          .noneMatch(text -> text.contains(TOKEN));
    }
  }

  private static HttpResponse<String> signIn(Api api, String token) {
    return api.send(
        "POST",
        "/",
        ("token=" + token).getBytes(UTF_8),
        "Content-Type",
        "application/x-www-form-urlencoded");
  }
}
