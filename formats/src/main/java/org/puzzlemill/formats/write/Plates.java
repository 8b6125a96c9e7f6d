package org.puzzlemill.formats.write;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.audits.explain.Explain;
import org.puzzlemill.solver.audits.explain.Explanation;
import org.puzzlemill.solver.audits.rate.Rate;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.picture.Drawing;
import org.puzzlemill.solver.puzzles.variants.VariantBuilder;

/**
 * The drawings of one row, for a file or a page. With {@code --explain}, they show its faults and
 * its fix.
 */
record Plates(Row row) {
  /** A drawing, and the words that go under it. */
  record Plate(Drawing drawing, String caption) {}

  private Optional<Drawing> drawing(@Nullable Puzzle puzzle) {
    return Optional.ofNullable(puzzle)
        .flatMap(Genres::pictureOf)
        .map(picture -> new Drawing(picture.inSymbols(row.symbols())));
  }

  /** Its label or else its number, its genre, and its difficulty if that is known. */
  String heading() {
    String label = row.block().get(Fields.LABEL).get(row.at());
    return Stream.of(
            label.isEmpty() ? "No. " + row.index() : label,
            drawing(row.puzzle()).map(Drawing::title).orElse("")
                + (isSudokuVariant() ? " Sudoku" : ""),
            row.isOf(Kind.VARIANT) ? "" : row.word(Fields.RULES),
            Optional.ofNullable(row.number(Rate.DIFFICULTY))
                .map(number -> String.format(Locale.ROOT, "difficulty %.2f", number.doubleValue()))
                .orElse(""))
        .filter(part -> !part.isEmpty())
        .collect(joining(" · "));
  }

  private boolean isSudokuVariant() {
    return row.puzzle() instanceof Board board && VariantBuilder.takes(board.kind());
  }

  /** Why there is nothing to draw. */
  String excuse() {
    return row.hasBoard()
        ? "No solution: the verdict is " + row.word(Fields.VERDICT) + "."
        : "No board: " + Prose.describe(row);
  }

  /** The puzzle, and after it the fixed one. */
  List<Plate> puzzle() {
    List<Plate> plates = new ArrayList<>();
    drawing(row.puzzle())
        .ifPresent(
            drawing ->
                plates.add(
                    new Plate(
                        drawing.withFaults(Explain.faults(row)),
                        Objects.toString(row.value(Explain.EXPLANATION), ""))));
    Explain.fixed(row)
        .ifPresent(
            fixed ->
                drawing(fixed)
                    .ifPresent(
                        drawing ->
                            plates.add(
                                new Plate(
                                    drawing.withFixes(
                                        Explain.changedCells(requireNonNull(row.puzzle()), fixed)),
                                    "To fix it, " + Explanation.edits(row, fixed)))));
    return plates;
  }

  /** Empty if none is known. */
  Optional<Plate> solution() {
    return drawing(row.solutions().isEmpty() ? null : row.puzzle())
        .map(drawing -> drawing.solvedBy(row.solutions()))
        .map(
            drawing -> new Plate(drawing, row.solutions().size() > 1 ? drawing.legend(false) : ""));
  }
}
