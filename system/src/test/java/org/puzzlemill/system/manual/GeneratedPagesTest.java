package org.puzzlemill.system.manual;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.vertx.core.json.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.puzzlemill.cli.Cli;
import org.puzzlemill.solver.audits.candidates.PossibleValues;
import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.audits.minimal.Minimal;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.puzzles.board.BoardGenre;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.genre.Genre;

/**
 * The parts of the manual that are written from the code. {@code -Dsnapshots=update} writes them
 * anew.
 */
class GeneratedPagesTest {
  private static void check(String page, String part, String text) throws IOException {
    Path file = Cli.ROOT.resolve("docs").resolve(page);
    String start = "<!-- " + part + ", from the code -->\n";
    String old = Files.readString(file);
    assertThat(old).contains(start);
    int from = old.indexOf(start) + start.length();
    check(file, old.substring(0, from) + text + old.substring(old.indexOf("<!-- end -->", from)));
  }

  private static void check(Path file, String wanted) throws IOException {
    if ("update".equals(System.getProperty("snapshots"))) {
      Files.writeString(file, wanted);
    }
    assertThat(file)
        .as("if the change is meant, run with -Dsnapshots=update")
        .usingCharset(UTF_8)
        .hasContent(wanted);
  }

  private static String sectionOf(BoardGenre<?, ?> genre, String rows, String line) {
    String kind = genre.kind().label();
    Stream<String> facts =
        Stream.of(
            genre.writing(),
            sentence(
                "Further rules are",
                genre.namedRules().stream().map(rule -> "`" + Labels.of(rule) + "`").toList()),
            sentence("It is also called", genre.otherNames()),
            genre.linkName().isEmpty() ? "" : "At puzz.link it is `" + genre.linkName() + "`.");
    return "\n## %s\n\n%s\n\n![A puzzle of %s, and its solution](genres/%1$s.svg)\n\n%s\n\n%s%s\n"
        .formatted(
            kind,
            genre.summary(),
            genre.title(),
            facts.filter(fact -> !fact.isEmpty()).collect(joining(" ")),
            rows.contains("\n") ? "```text\n" + rows + "\n```\n\n" : "",
            "`" + line + "`");
  }

  private static String sentence(String start, List<String> words) {
    return words.isEmpty()
        ? ""
        : (words.size() == 1 ? start.replace("Further rules are", "A further rule is") : start)
            + " "
            + String.join(", ", words)
            + ".";
  }

  /** Each example is unique, and its stored solution is right. */
  @Test
  void thePageOfGenresHasEveryGenreWithItsPicture(@TempDir Path folder) throws IOException {
    Path examples = Cli.ROOT.resolve("fixtures/genres.jsonl");
    Cli.Exit solved = Cli.call("solve", examples, "--expect", "unique");
    assertThat(solved.column("stored_solution")).containsOnly("valid");
    assertThat(solved.column("kind"))
        .containsExactlyElementsOf(
            Genres.LABELS.stream().filter(kind -> !kind.matches("cnf|formula")).sorted().toList());
    check(
        Cli.ROOT.resolve("fixtures/snapshots/drawings.txt"),
        Cli.call("solve", examples, "--output-format", "grid")
            .out()
            .replace(examples.toString(), "genres.jsonl"));
    StringBuilder sections = new StringBuilder();
    List<String> records = Files.readAllLines(examples);
    for (int at = 0; at < records.size(); at++) {
      String kind = solved.column("kind").get(at);
      String line = solved.column("puzzle").get(at);
      sections.append(
          sectionOf(
              Genres.boardGenreOf(Kind.of(kind)).orElseThrow(),
              new JsonObject(records.get(at)).getString("puzzle"),
              line));
      check(
          Cli.ROOT.resolve("docs/genres/" + kind + ".svg"),
          Cli.call(
                  "solve",
                  Files.writeString(folder.resolve("one.txt"), line),
                  "--output-format",
                  "svg",
                  "--draw",
                  "both")
              .out());
    }
    check("genres.md", "genres", sections + "\n");
  }

  private static Optional<Design<?>> designOf(Kind kind) {
    Options options = kind == Kind.VARIANT ? new Options(Map.of("rules", "arrow")) : Options.NONE;
    return Genres.boardGenreOf(kind).map(genre -> genre.design(Optional.empty(), options));
  }

  private static List<Kind> kinds() {
    return Genres.all().stream()
        .map(Genre::kind)
        .sorted(Comparator.comparing(Kind::label))
        .toList();
  }

  private static String listed(List<Kind> kinds) {
    return kinds.stream().map(kind -> "`" + kind.label() + "`").collect(joining(", "));
  }

  @Test
  void thePageOnGeneratingHasEveryGenresSize() throws IOException {
    Map<String, List<Kind>> bySize =
        new TreeMap<>(
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()));
    for (Kind kind : kinds()) {
      designOf(kind)
          .ifPresent(
              design -> bySize.computeIfAbsent(design.size(), any -> new ArrayList<>()).add(kind));
    }
    List<Kind> symmetric =
        kinds().stream()
            .filter(kind -> designOf(kind).filter(Design::allowsSymmetry).isPresent())
            .toList();

    check(
        "generating.md",
        "sizes",
        bySize.entrySet().stream()
            .map(row -> "| " + row.getKey() + " | " + listed(row.getValue()) + " |\n")
            .collect(
                joining(
                    "",
                    "| usual size | genres |\n|---|---|\n",
                    "\n`--symmetry` works for " + listed(symmetric) + ".\n")));
  }

  /** The manual says that these work for every kind but CNF and formulas. */
  @Test
  void theAuditsAreForEveryKindWithABoard() {
    for (Analysis audit :
        List.of(new Canonical(), new Explain(), new Minimal(), new PossibleValues(), new Rate())) {
      assertThat(kinds())
          .filteredOn(
              kind -> {
                Block block = new Block();
                Row row = new Row(block, block.addRows(1));
                block.get(Fields.KIND).set(0, kind.label());
                block
                    .get(Fields.VERDICT)
                    .set(0, audit instanceof Explain ? Verdict.UNSAT : Verdict.UNIQUE);
                return !audit.appliesTo(row);
              })
          .containsExactly(Kind.CNF, Kind.FORMULA);
    }
  }

  /** The files that Maven does not build have the version of the POM. */
  @ParameterizedTest
  @CsvSource({
    "python/pyproject.toml, version = \"",
    "deploy/compose.yaml, puzzlemill:",
    "deploy/Dockerfile, puzzlemill:",
    "deploy/kubernetes/kustomization.yaml, 'newTag: '",
    "docs/library.md, <version>"
  })
  void theVersionHasOnePlace(String name, String before) throws IOException {
    String pom = Files.readString(Cli.ROOT.resolve("pom.xml"));
    String version =
        pom.substring(
            pom.indexOf("<revision>") + "<revision>".length(), pom.indexOf("</revision>"));
    Path file = Cli.ROOT.resolve(name);
    Matcher mention =
        Pattern.compile("(?<=" + before + ")\\d+\\.\\d+\\.\\d+").matcher(Files.readString(file));

    assertThat(mention.find()).isTrue();
    check(file, mention.replaceAll(version));
  }
}
