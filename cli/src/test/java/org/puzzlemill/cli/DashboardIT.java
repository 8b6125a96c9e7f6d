package org.puzzlemill.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class DashboardIT {
  private static final String TOKEN = "let-me-in";
  private static final String MARKUP = "<img src=x onerror=alert(1)>";

  @TempDir static Path folder;
  private final int port = Deployment.freePort();
  private final Api api = new Api("http://127.0.0.1:" + port);
  private Browser browser;
  private Launched serve;

  private void serve(Object... options) {
    serve =
        new Launched(
            folder,
            Deployment.LIGHT,
            Cli.words(Cli.SCRIPT, "serve", "--port", port, Cli.words(options)));
    serve.address();
  }

  @BeforeAll
  void start() {
    browser = new Browser();
    serve();
  }

  @AfterEach
  void theConsoleIsQuiet() {
    assertThat(browser.complaints()).isEmpty();
  }

  @AfterAll
  void stop() {
    if (browser != null) {
      browser.close();
      serve.close();
    }
  }

  private String finishedRun(String text, String query) throws IOException {
    String run =
        api.upload(Files.writeString(Files.createTempFile(folder, "corpus", ""), text), query);
    api.awaitState(run, "done");
    return run;
  }

  private static String count(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }

  private static String percent(double share) {
    return String.format(Locale.ROOT, "%.1f%%", 100 * share);
  }

  @Order(1)
  @Test
  void aCorpusIsUploadedAndWatchedToItsEnd() {
    browser.open(api.base());
    browser.awaitText("main", "No runs yet");
    browser.type("input[type=file]", Cli.fixture("sample.txt").toString());
    browser.type("textarea", "1..4.4....2.2..3 " + MARKUP + "\n" + MARKUP);
    browser.type("input[name=name]", MARKUP);
    browser.click("Classify");

    browser.awaitText("h1", MARKUP + " ✓ done");
    JsonObject run = api.run(browser.url().replaceFirst(".*/", ""));
    browser.awaitText("[data-figure=Results]", "5,002");
    browser.awaitText(
        "[data-figure='BP success']", percent(run.getDouble("bp_success_rate")) + " boolean");
    run.getJsonObject("verdicts")
        .forEach(
            verdict ->
                browser.awaitText(
                    "tr", verdict.getKey() + " " + count((Integer) verdict.getValue()) + " "));
    browser.awaitText("tr", "DPLL " + count(run.getJsonObject("decided_by").getLong("dpll")));
    browser.awaitText("tr", "pasted:2 no puzzle in '" + MARKUP);
    assertThat(browser.count("main img")).isZero();
    assertThat(browser.count("canvas")).isEqualTo(4);

    browser.click("unsat");
    browser.awaitText("[aria-current=true]", "unsat");
    browser.click("Next →");
    browser.awaitText(
        "tbody tr:first-child",
        "#"
            + Cli.rows(api.get("/api/runs/" + run.getString("id") + "/results?verdict=unsat"))
                .get(50)
                .get("index")
            + " ");
    assertThat(browser.count("tbody tr")).isEqualTo(50);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "534678900670095348098340567859760403406853790703904856960537084087409635345086079; multiple; rect.differs; 18",
        "11..............; unsat; .clash; 2",
        "puzz.link/p?slither/2/1/33; unique; .used; 6",
        "puzz.link/p?numlin/2/2/1gg1; multiple; .only-first, .only-second; 4",
        "diagonal:4x4:regions=2x2; multiple; rect.tinted; 8",
        "kakuro:3x2:clues=/_/_/_/3_._.; multiple; rect.differs; 2",
        "kenken:2x2:cages=0111:clues=1_5+_._.; unique; text.note; 2",
        "killer:4x4:regions=2x2:cages=0...............:clues=5...............; unsat; line.cage; 4",
        "puzz.link/p?nonogram/2/2/1111; multiple; rect.shade; 4",
        "puzz.link/p?akari/3/1/g2g; unique; circle.sign; 2",
        "puzz.link/p?heyawake/2/1/g1g; unique; line.wall; 1",
        "puzz.link/p?starbattle/1/1/1/; unique; polygon.sign; 1",
        "puzz.link/p?shikaku/2/2/2h2; multiple; .only-first, .only-second; 4",
        "puzz.link/p?hashi/3/1/2g2; unique; line.used; 2",
        "puzz.link/p?mashu/3/2/30; unique; circle.ring, line.used; 7",
        "p cnf 3 2|1 0|-2 0; multiple; li.differs; 1",
        "a -> b|a|!c; unique; li.holds; 2"
      })
  void aRowOpensItsBoard(String text, String verdict, String marks, int count) throws IOException {
    String run = finishedRun(text.replace('|', '\n'), "");
    browser.open(api.base() + "/#/runs/" + run + "/results");

    browser.with(By.linkText("#1"), link -> link.sendKeys(Keys.ENTER));

    browser.awaitText("h2", "Record 1: " + verdict);
    browser.awaitText("[data-step]", "Iteration 0 of");
    assertThat(
            browser.count(
                Stream.of(marks.split(", "))
                    .map(mark -> "[data-board] " + mark)
                    .collect(Collectors.joining(", "))))
        .isEqualTo(count);
  }

  @Test
  void anAnalysisAddsItsColumnsToTheTableAndTheSummary() throws IOException {
    String run = finishedRun(".2.434.22.....23\n" + ".".repeat(16), "minimal=true&count=1000");

    browser.open(api.base() + "/#/runs/" + run + "/results");
    browser.awaitText("thead", "Solution count Minimal");
    browser.awaitText("tbody tr:first-child", "1 false");
    browser.awaitText("tbody tr:last-child", "288");

    browser.open(api.base() + "/#/runs/" + run);
    browser.awaitText("p", "Minimal: 0 of 1");
  }

  @Test
  void aBrokenPuzzleIsExplainedAndMendedOnRequest() throws IOException {
    browser.open(
        api.base()
            + "/#/runs/"
            + finishedRun(Files.readString(Cli.fixture("unsat-9x9.sdk")), "")
            + "/results/1");
    browser.click("Explain");
    browser.awaitText("[data-explanation]", "these givens cannot all hold: r");
    browser.awaitText("[data-explanation]", "To mend it, ");
    assertThat(browser.count("[data-explanation] svg")).isEqualTo(1);
  }

  @Test
  void theFormSendsACorpusToCompareWith() {
    browser.open(api.base());
    browser.type("input[type=file]", Cli.fixture("guides/test.parquet").toString());
    browser.with(By.tagName("summary"), WebElement::click);
    browser.type("input[name=against]", Cli.fixture("guides/train.parquet").toString());
    browser.type("input[name=answer-column]", "prediction");
    browser.click("Classify");
    browser.awaitText("p", "Leaks: 1");
    browser.awaitText("p", "Accuracy: ");
  }

  @Test
  void bpIsSteppedThroughByKeyboard() throws IOException {
    browser.open(
        api.base()
            + "/#/runs/"
            + finishedRun(Files.readString(Cli.fixture("standard-9x9.sdk")), "bp=max-product")
            + "/results/1");
    browser.awaitText("[data-step]", "Iteration 0 of 72");

    browser.type("input[type=range]", Keys.END);

    browser.awaitText("[data-step]", "Iteration 72 of 72, residual 6.358e-11");
    assertThat(browser.url()).endsWith("?bp=max-product&step=72");
  }

  @Test
  void twoRunsAreComparedAndEveryViewFitsANarrowScreen() throws IOException {
    String corpus = String.join("\n", Files.readAllLines(Cli.fixture("sample.txt")).subList(0, 30));
    String first = finishedRun(corpus, "bp=max-product&max-iterations=90");
    String second = finishedRun(corpus, "bp=sum-product&max-iterations=90");
    List<Boolean> a =
        api.rows(first).stream().map(row -> !row.get("bp_status").equals("unknown")).toList();
    List<Boolean> b =
        api.rows(second).stream().map(row -> !row.get("bp_status").equals("unknown")).toList();
    long onlyA = IntStream.range(0, 30).filter(i -> a.get(i) && !b.get(i)).count();
    long onlyB = IntStream.range(0, 30).filter(i -> !a.get(i) && b.get(i)).count();
    browser.open(api.base() + "/#/compare/" + first);

    browser.with(By.cssSelector("a[href$='" + second + "']"), WebElement::click);

    browser.awaitText(
        "tr",
        "BP success "
            + percent(api.run(first).getDouble("bp_success_rate"))
            + " "
            + percent(api.run(second).getDouble("bp_success_rate")));
    browser.awaitText("p", "A alone succeeded on " + onlyA + " and B alone on " + onlyB);
    assertThat(browser.count("a[href*='" + second + "/results/']"))
        .isPositive()
        .isEqualTo(onlyA + onlyB);

    browser.resize(375);
    Map.of(
            "",
            "New run",
            "runs/" + first,
            "Hardest puzzles",
            "runs/" + first + "/results",
            "From record",
            "runs/" + first + "/results/2",
            "BP ends",
            "compare/" + first + "/" + second,
            "Side by side")
        .forEach(
            (view, text) -> {
              browser.open(api.base() + "/#/" + view);
              browser.awaitText("main", text);
              assertThat((Long) browser.evaluate("return document.documentElement.scrollWidth"))
                  .as(view)
                  .isLessThanOrEqualTo(375);
            });
    browser.resize(1280);
  }

  @Test
  void aRunIsCancelledAndDeleted() throws IOException {
    String run =
        api.upload(
            Files.writeString(folder.resolve("pigeons"), Workloads.pigeons(15)), "time-limit=1h");
    browser.open(api.base() + "/#/runs/" + run);

    browser.click("Cancel");
    browser.confirm();
    browser.awaitText("h1", "cancelled");
    browser.click("Delete");
    browser.confirm();

    browser.awaitText("main", "New run");
    assertThat(api.get("/api/runs")).doesNotContain(run);
    // A refresh may have been on its way just then.
    assertThat(browser.complaints())
        .allMatch(complaint -> complaint.contains(run) && complaint.contains("404"));
  }

  @Test
  void theReadingAndTheInputsOwnFieldsAreShownAsText() throws IOException {
    String skipping =
        finishedRun("see " + MARKUP + "\n" + (KeepingTest.UNIQUE + "\n").repeat(3), "");
    String table = "puzzle,board,#" + MARKUP + "\n" + KeepingTest.UNIQUE + ",oak," + MARKUP + "\n";
    String keeping = finishedRun(table, "keep-columns&column=puzzle");

    browser.open(api.base() + "/#/runs/" + skipping);
    browser.awaitText(".reading", "1 line skipped");
    browser.awaitText(".reading li", MARKUP);
    browser.open(api.base() + "/#/runs/" + keeping + "/results");
    browser.awaitText("th", "#" + MARKUP);
    browser.awaitText("td", MARKUP);
    browser.click("#1");
    browser.awaitText("dl", "board oak");
    assertThat(browser.count("svg.board")).isPositive();
    assertThat(browser.count("main img")).isZero();
  }

  @Test
  void aBoardIsDrawnInTheInputsSymbols() throws IOException {
    String run = finishedRun("ABCDEFGHIJKLMNOP" + ".".repeat(240), "");

    browser.open(api.base() + "/#/runs/" + run + "/results/1");

    browser.awaitText("svg.board .given", "P");
  }

  @Order(Integer.MAX_VALUE)
  @Test
  void aLostConnectionShowsAndHealsAndATokenIsAskedFor() throws IOException {
    String run = finishedRun("a && b", "");
    browser.open(api.base() + "/#/runs/" + run);
    browser.awaitText("h1", "done");

    serve.close();
    browser.awaitText("#connection", "Connection lost");
    serve("--token", TOKEN);
    browser.type("input[name=token]", TOKEN + Keys.ENTER);

    browser.awaitText("[data-figure=Unique]", "100.0%");
    assertThat(browser.count("#connection[hidden]")).isOne();
    assertThat(browser.complaints())
        .allMatch(complaint -> complaint.contains("Failed to load resource"));
  }
}
