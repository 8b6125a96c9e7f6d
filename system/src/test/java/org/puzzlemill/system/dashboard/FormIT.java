package org.puzzlemill.system.dashboard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.puzzlemill.cli.SampleTexts.sample;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.cli.SampleTexts;

/** The dashboard's form. */
@Tag("long")
class FormIT extends InBrowser {
  private void openForm() {
    open("");
    browser.reload();
    browser.click("New run");
  }

  private void choose(String field, Path file) {
    browser.type("input[name=" + field + "]", file.toString());
  }

  private JsonObject shownRun() {
    return api.run(browser.url().replaceFirst(".*/", ""));
  }

  @Test
  void aSecondUploadAfterAnAuditStartsAfresh() throws IOException {
    Path test = Cli.fixture("guides/test.parquet");
    openForm();
    choose("files", test);
    browser.type("input[name=name]", "audit");
    browser.click("Audits");
    choose("against", Cli.fixture("guides/train.parquet"));
    choose("against", Cli.fixture("standard-9x9.sdk"));
    browser.type("input[name=answer-column]", "prediction");
    browser.awaitText("summary", "Audits 2 set");
    browser.click("Classify");
    browser.awaitText("h1", "audit ✓ done");
    browser.awaitText("dl", "against train.parquet, standard-9x9.sdk");

    browser.click("New run");
    choose("files", Cli.fixture("guides/train.parquet"));
    browser.click("Classify");
    browser.awaitText("h1", "train.parquet ✓ done");
    assertThat(shownRun().getJsonObject("settings").fieldNames())
        .doesNotContain("against", "answer-column");
  }

  @Test
  void nothingStartsWhileAFileOrAValueIsWrong() throws IOException {
    String runs = api.get("/api/runs");
    openForm();
    choose("files", Cli.fixture("guides/test.parquet"));
    choose("files", Files.writeString(folder.resolve("bare.csv"), "puzzle\n" + sample(0, 2)));
    browser.click("Audits");
    browser.type("input[name=answer-column]", "prediction");
    browser.click("Classify");
    browser.awaitText("footer .error", "bare.csv: ");

    browser.clickOn("[aria-label='Remove bare.csv']");
    browser.awaitCount("footer .error", 0);
    browser.clickOn("input[name=sweep]");
    browser.click("More on solving");
    browser.type("input[name=damping]", "0,0.5,7");
    browser.click("More on solving 1 set");
    browser.click("Start 3 runs");
    browser.awaitText("footer .error", "“Damping” cannot be '0,0.5,7'");
    Cli.await("the field", () -> browser.count("[name=damping][aria-invalid]:focus") == 1);
    assertThat(api.get("/api/runs")).isEqualTo(runs);
  }

  @Test
  void aFileThatChangesAfterItsPreviewIsChosenAgain() throws IOException {
    Path file = Files.writeString(folder.resolve("edited.txt"), sample(0, 2));
    openForm();
    choose("files", file);
    browser.awaitText(".preview", "2 sudoku");
    Files.setLastModifiedTime(Files.writeString(file, sample(0, 3)), FileTime.fromMillis(0));
    browser.click("Classify");
    browser.awaitText("footer .error", "edited.txt has changed or moved since it was chosen");

    choose("files", file);
    browser.click("Classify");
    browser.awaitText("h1", "edited.txt ✓ done");
    assertThat(shownRun().getLong("total")).isEqualTo(3);
  }

  @Test
  void recordsAreGroupedByCauseAndTheFormOffersTheSetting() throws IOException {
    String plain = "{\"puzzle\":\"" + SampleTexts.UNIQUE + "\"}\n";
    String dotted = plain.replace("}", ",\"dots\":[\"r1c1\"]}");
    openForm();
    choose(
        "files",
        Files.writeString(
            folder.resolve("dots.jsonl"), plain + dotted + dotted.replace("r1c1", "r2c2")));
    browser.click("Classify");
    browser.awaitText("tr", "unsupported 2 #2 dots.jsonl:2 the field 'dots'");
    browser.clickOn("td[data-title=Records] a");
    browser.awaitText("[data-matches]", "2 rows");
    browser.back();

    browser.clickOn("main td button");
    Cli.await("the field", () -> browser.count("[name=ignore]:focus") == 1);
    browser.press("dots" + Keys.ENTER);
    browser.awaitText("[data-figure=Unique]", "3 puzzles");
  }

  @Test
  void tabStaysInTheFormAndEscapeClosesIt() {
    openForm();
    for (int press = 0; press < 20; press++) {
      browser.press(Keys.TAB);
      assertThat(browser.count("dialog :focus")).isOne();
    }
    browser.press(Keys.ESCAPE);
    browser.awaitCount("dialog[open]", 0);
    assertThat(browser.texts(":focus")).containsExactly("New run");
  }

  @Test
  void theFormListsItsFilesOutlivesTheViewAndAuditsLeadToTheirRows() {
    open("");
    browser.click("New run");
    browser.type("input[name=files]", Cli.fixture("sample.txt").toString());
    browser.type("input[name=files]", Cli.fixture("guides/test.parquet").toString());
    browser.awaitText(".preview", "1,000 sudoku");
    browser.awaitCount(".files li", 2);
    browser.clickOn("[aria-label='Remove sample.txt']");
    browser.type("input[name=name]", "   ");
    browser.click("Audits");
    browser.type("input[name=against]", Cli.fixture("guides/train.parquet").toString());
    browser.type("input[name=answer-column]", "prediction");
    browser.clickOn("input[name=duplicates]");
    browser.click("How it will be read");
    browser.awaitText(".preview", "'prediction': answer");
    open("?search=nothing");
    browser.back();
    browser.click("Classify");

    browser.awaitText("h1", "test.parquet ✓ done");
    browser.awaitText("[data-figure=Accuracy]", "74.3%");
    browser.awaitText("[data-figure=Duplicates] strong", "1");
    browser.clickOn("[data-figure=Leaks]");
    browser.awaitText("tbody", "train.parquet:");
    assertThat(browser.count("tbody tr")).isOne();
    browser.reload();
  }

  @Test
  void anUploadThatIsLeftSaysHowItEndedAndMovesNothing() {
    open("");
    browser.click("New run");
    browser.type("dialog textarea", ".2.434.22.....23");
    browser.awaitText(".preview", "1 sudoku");
    serve.signal("STOP");
    try {
      browser.click("Classify");
      browser.click("Close");
      browser.awaitText("#notice", "Uploading");
    } finally {
      serve.signal("CONT");
    }

    browser.awaitText("#notice", "Started: pasted");
    assertThat(browser.url()).endsWith("#/");
    browser.click("Started: pasted");
    browser.awaitText("h1", "pasted");
  }
}
