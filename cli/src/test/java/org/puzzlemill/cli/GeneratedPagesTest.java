package org.puzzlemill.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.puzzlemill.solver.audits.candidates.PossibleValues;
import org.puzzlemill.solver.audits.canonical.Canonical;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.audits.minimal.Minimal;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Verdict;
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
    String wanted =
        old.substring(0, from) + text + old.substring(old.indexOf("<!-- end -->", from));
    if ("update".equals(System.getProperty("snapshots"))) {
      Files.writeString(file, wanted);
    }
    assertThat(file).as("if the change is meant, run with -Dsnapshots=update").hasContent(wanted);
  }

  private static String yesOrNo(boolean holds) {
    return holds ? "yes" : "no";
  }

  /** An audit counts if it applies to a row of the kind, with the verdict that it is for. */
  private static String auditsOf(Kind kind) {
    Optional<Design<?>> design =
        Genres.boardGenreOf(kind)
            .map(
                genre ->
                    genre.design(
                        Optional.empty(),
                        kind == Kind.VARIANT
                            ? new Options(Map.of("rules", "arrow"))
                            : Options.NONE));
    Stream<String> audits =
        Stream.of(new Canonical(), new Explain(), new Minimal(), new PossibleValues(), new Rate())
            .map(
                analysis -> {
                  Block block = new Block();
                  Row row = new Row(block, block.addRows(1));
                  block.get(Fields.KIND).set(0, kind.label());
                  block
                      .get(Fields.VERDICT)
                      .set(0, analysis instanceof Explain ? Verdict.UNSAT : Verdict.UNIQUE);
                  return yesOrNo(analysis.appliesTo(row));
                });
    return Stream.of(
            Stream.of("`" + kind.label() + "`"),
            audits,
            Stream.of(
                design.map(Design::size).orElse("no"),
                yesOrNo(design.filter(Design::allowsSymmetry).isPresent()),
                yesOrNo(design.isPresent())))
        .flatMap(Function.identity())
        .collect(joining(" | ", "| ", " |\n"));
  }

  @Test
  void theTableOfAuditsHasEveryKind() throws IOException {
    check(
        "audits.md",
        "audits by kind",
        "| kind | `--canonical` | `--explain` | `--minimal` | `--candidates` | `--rate` | `generate`, usual size | `--symmetry` | pictures |\n"
            + "|---".repeat(9)
            + "|\n"
            + Genres.ALL.stream()
                .map(Genre::kind)
                .sorted(Comparator.comparing(Kind::label))
                .map(GeneratedPagesTest::auditsOf)
                .collect(joining()));
  }
}
