package org.puzzlemill.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlemill.cli.SampleTexts.sample;

import java.io.IOException;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.Launched;
import org.puzzlemill.cli.SampleTexts;
import org.puzzlemill.system.Api;
import org.puzzlemill.system.Deployment;

/** Finding one's way in the dashboard: the place on a page, menus, searches and lists. */
@Tag("long")
class NavigationIT extends InBrowser {
  private long scroll() {
    return (Long) browser.evaluate("return Math.round(scrollY)");
  }

  private void awaitPlace(long scroll, String focused) {
    Cli.await(
        focused + " at " + scroll,
        () -> scroll() == scroll && browser.texts("main :focus").equals(List.of(focused)));
  }

  @Test
  void pagingAndGoingBackKeepTheScrollPositionAndTheFocus() throws IOException {
    open("runs/" + finishedRun(sample(0, 200), "") + "/results");
    browser.awaitCount("nav[aria-label=Pages]", 2);
    browser.type(".scroll + div nav a:last-child", Keys.ENTER);
    long bottom = scroll();
    assertThat(bottom).isPositive();
    browser.awaitText("tbody a", "#51");
    awaitPlace(bottom, "Next →");

    browser.with(By.linkText("#99"), link -> link.sendKeys(Keys.ENTER));
    browser.awaitText("h2", "Record 99");
    assertThat(scroll()).isZero();
    browser.back();
    awaitPlace(bottom, "#99");
  }

  @Test
  void aMenuClosesOnEscapeAndOnAClickOutsideAndAFailedDownloadSaysWhy() throws IOException {
    String run = finishedRun(sample(0, 3), "");
    open("runs/" + run + "/results?only=technique%3Dfish");
    for (Runnable leave :
        List.<Runnable>of(() -> browser.press(Keys.ESCAPE), () -> browser.clickOn("h1"))) {
      browser.click("Columns");
      browser.awaitCount(".menu[open]", 1);
      leave.run();
      browser.awaitCount(".menu[open]", 0);
    }
    browser.click("Download these rows");
    browser.click("CSV");
    browser.awaitText(
        "#notice",
        "The download failed: the column technique needs a run with “Rate the difficulty”");
  }

  @Test
  void aLongPuzzleAndAValueWithACommaAreFoundAndCounted() throws IOException {
    String large = "puzz.link/p?slither/40/40/" + "0".repeat(1600);
    String table =
        "label,puzzle\n\"Smith, J.\",%1$s\nSmith,%1$s\nlarge,%2$s\n"
            .formatted(SampleTexts.UNIQUE, large);
    String results = "runs/" + finishedRun(table, "") + "/results";
    open(results);
    browser.awaitText("[data-matches]", "3 rows");
    browser.evaluate(
        "document.querySelector('[name=find]').value = arguments[0]", large.substring(0, 1500));
    browser.type("input[name=find]", large.substring(1500) + Keys.ENTER);
    browser.awaitText("[data-matches]", "1 row");
    browser.awaitText("tbody", "large");

    open(results);
    browser.clickOn("select[name=column] option[value=label]");
    browser.type("input[name=value]", "Smith, J." + Keys.ENTER);
    Cli.await("the first record", () -> browser.texts("tbody a").equals(List.of("#1")));
  }

  @Test
  void aComparisonListsWhereOneRunStandsAloneAndOutlivesSomeOfItsRuns() throws IOException {
    String plain = finishedRun(sample(0, 50), "name=doomed%20plain&bp=none");
    String rated = finishedRun(sample(0, 50), "name=kept&rate=true");
    String third = finishedRun(sample(0, 50), "name=doomed%20too&bp=none");
    long successes = Math.round(50 * api.run(rated).getDouble("bp_success_rate"));
    open("compare/" + plain + "/" + rated + "?by=technique");
    browser.click("only A succeeded 0");
    browser.awaitCount("[data-differences] tbody tr", 0);
    browser.click("only B succeeded " + successes);
    browser.awaitCount("[data-differences] tbody tr", (int) successes);
    browser.click("As a table");
    browser.click("singles");
    browser.awaitText("h1", "kept");

    open("?search=doomed");
    browser.click("Tick these 2");
    browser.click("Delete 2 runs");
    browser.confirm();
    browser.awaitText("main", "No run matches.");
    open("compare/" + rated + "/" + third + "/" + finishedRun(sample(0, 50), ""));
    browser.awaitText(".warning", "no such run: " + third);
    browser.awaitText("[data-shared]", "The runs have the same 50 puzzles.");
  }

  @Test
  void signingOutEndsASessionForGoodAndLeavesAnotherServersAlone() {
    try (Launched one = guarded("one");
        Launched other = guarded("other")) {
      for (Launched server : List.of(one, other)) {
        Cli.await(
            "health", () -> new Api(server.address()).send("GET", "/health").statusCode() == 200);
        browser.open(server.address());
        browser.type("input[name=token]", "secret" + Keys.ENTER);
        browser.awaitText("header", "Sign out");
      }
      String copied =
          browser.cookies().stream()
              .map(cookie -> cookie.getName() + "=" + cookie.getValue())
              .collect(Collectors.joining("; "));
      ToIntFunction<Launched> status =
          server ->
              new Api(server.address()).send("GET", "/api/runs", "Cookie", copied).statusCode();
      assertThat(status.applyAsInt(other)).isEqualTo(200);

      browser.click("Sign out");
      browser.awaitCount("input[name=token]", 1);
      assertThat(status.applyAsInt(other)).isEqualTo(401);
      browser.open(one.address());
      browser.awaitText("header", "Sign out");
    }
  }

  private Launched guarded(String name) {
    return new Launched(
        folder,
        Deployment.LIGHT,
        Cli.words(Cli.SCRIPT, "serve", "--port", 0, "--data-dir", name, "--token", "secret"));
  }
}
