package org.puzzlemill.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.system.Certificates;
import org.puzzlemill.system.Deployment;

/** The dashboard of a cluster, behind nginx. */
@Tag("long")
class ProxyIT {
  private static final String TOKEN = "open-sesame-7";

  @TempDir Path folder;

  @Test
  void signingInUploadingAndSigningOutWorkOverHttpsUnderAPrefixWithASeparateIngest()
      throws IOException, GeneralSecurityException {
    Path nginx = Cli.program("nginx");
    Certificates pem = Certificates.create(folder);
    int port = Deployment.freePort();
    Deployment cluster = new Deployment(folder);
    cluster.environment.put("PUZZLEMILL_TOKEN", TOKEN);
    Path config =
        Files.writeString(
            folder.resolve("nginx.conf"),
            """
            daemon off; master_process off; pid nginx.pid; events {}
            http {
              access_log off; client_body_temp_path .; proxy_temp_path .;
              fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
              server {
                listen 127.0.0.1:%d ssl; ssl_certificate %s; ssl_certificate_key %s;
                location /mill/ { proxy_pass %s/; }
              }
            }
            """
                .formatted(port, pem.certificate(), pem.key(), cluster.aggregator.base()));
    try (cluster;
        Launched proxy =
            new Launched(
                folder, Map.of(), Cli.words(nginx, "-p", folder, "-e", "stderr", "-c", config));
        Browser browser = Browser.chromium(folder)) {
      cluster.startAndAwait("broker", "ingest", "aggregator", "worker");
      String address = "https://127.0.0.1:" + port + "/mill/";
      Cli.await(
          "the sign-in page",
          () -> {
            browser.open(address);
            return proxy.isAlive() && browser.count("input[name=token]") == 1;
          });
      browser.type("input[name=token]", TOKEN);
      browser.complaints();
      browser.click("Sign in");
      browser.click("New run");
      browser.type("dialog textarea", ".2.434.22.....23");
      browser.awaitText(".preview", "1 sudoku");
      browser.click("Classify");

      Cli.await("the new run's page", () -> browser.url().startsWith(address + "#/runs/"));
      browser.awaitText(".badge", "done");
      assertThat(browser.cookies())
          .singleElement()
          .matches(cookie -> cookie.isSecure() && cookie.getPath().equals("/mill"));
      String run = browser.url().replaceFirst(".*/", "");
      browser.open(address + "#/compare/" + run + "/latest");
      browser.awaitText("[data-shared]", "the same 1 puzzle");
      assertThat(browser.complaints()).isEmpty();

      browser.click("Sign out");
      browser.awaitCount("input[name=token]", 1);
      assertThat(browser.url()).startsWith(address);
      assertThat(browser.cookies()).isEmpty();
    }
  }
}
