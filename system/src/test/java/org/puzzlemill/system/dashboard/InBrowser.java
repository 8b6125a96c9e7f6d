package org.puzzlemill.system.dashboard;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;

/** A server and a browser, for the tests of one class. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
abstract class InBrowser {
  private final int port = Deployment.freePort();
  final Api api = new Api("http://127.0.0.1:" + port);
  Path folder;
  Browser browser;
  Launched serve;

  Browser startBrowser(Path downloads) {
    return Browser.chromium(downloads);
  }

  void serve(Object... options) {
    serve =
        new Launched(
            folder,
            Deployment.LIGHT,
            Cli.words(
                Cli.SCRIPT,
                "serve",
                "--port",
                port,
                "--allow-location",
                folder,
                Cli.words(options)));
    serve.address();
  }

  @BeforeAll
  void start(@TempDir Path temporary) {
    folder = temporary;
    browser = startBrowser(folder);
    serve();
  }

  @AfterAll
  void stop() {
    if (browser != null) {
      browser.close();
      serve.close();
    }
  }

  void open(String view) {
    browser.open(api.base() + "/#/" + view);
  }

  String finishedRun(String text, String query) throws IOException {
    String run =
        api.upload(Files.writeString(Files.createTempFile(folder, "corpus", ""), text), query);
    api.awaitState(run, "done");
    return run;
  }

  /** Waits for a file that the browser saves, and takes it away. */
  String saved(String name) throws IOException {
    Path file = folder.resolve(name);
    Cli.await("the file " + name, () -> Files.readString(file).endsWith("\n"));
    String text = Files.readString(file);
    Files.delete(file);
    return text;
  }
}
