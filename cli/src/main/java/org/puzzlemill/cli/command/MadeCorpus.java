package org.puzzlemill.cli.command;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import org.puzzlemill.cli.io.Output;
import org.puzzlemill.formats.write.Listing;
import org.puzzlemill.formats.write.OutputFormat;
import org.puzzlemill.solver.audits.generate.Recipe;
import org.puzzlemill.solver.cnf.Cnf;

/** Writes generated puzzles in the format that the output's name asks for. */
record MadeCorpus(Output output, boolean withSolutions, boolean needsHeader) {
  /** Hands over the puzzles, some at a time. */
  interface Source extends Consumer<Consumer<List<Recipe.Made>>> {}

  void write(Source source) throws IOException {
    List<String> columns = withSolutions ? List.of("puzzle", "solution") : List.of("puzzle");
    if (output.format() == OutputFormat.LINES) {
      if (needsHeader) {
        output.write(String.join(",", columns) + "\n");
      }
      source.accept(made -> output.write(made.stream().map(this::line).collect(joining())));
    } else {
      output.write(
          Listing.ofTexts(
              columns,
              rows -> source.accept(made -> rows.accept(made.stream().map(this::fields).toList())),
              output.format()));
    }
  }

  private String line(Recipe.Made made) {
    return String.join(",", fields(made)) + "\n";
  }

  private List<String> fields(Recipe.Made made) {
    String puzzle =
        made.puzzle() instanceof Cnf cnf ? cnf.dimacs().stripTrailing() : made.puzzle().line();
    return withSolutions
        ? List.of(puzzle, made.puzzle().format(made.solution().orElseThrow()))
        : List.of(puzzle);
  }
}
