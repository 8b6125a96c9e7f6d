package org.puzzlemill.solver.audits.minimal;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.audits.trials.BoardTrials;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Settings;
import org.puzzlemill.solver.core.Verdict;
import org.puzzlemill.solver.engine.evidence.Attempt;
import org.puzzlemill.solver.engine.evidence.Evidence;
import org.puzzlemill.solver.engine.evidence.Setback;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Whether a unique puzzle needs every clue, and which it can lose. */
public final class Minimal extends Analysis {
  public static final Field<Texts> REDUNDANT =
      Field.text("redundant", "The clues that a unique puzzle can lose, each by itself.");

  /** Puzzles enough for their trials to fill the lanes many times. */
  private static final int GROUP = 128;

  public Minimal() {
    super(Settings.MINIMAL, 16, "unique puzzles with a board", Fields.MINIMAL, REDUNDANT);
  }

  @Override
  public boolean appliesTo(Row row) {
    return row.has(Fields.VERDICT, Verdict.UNIQUE) && row.hasBoard();
  }

  @Override
  public boolean hasAnswered(Row row) {
    return !row.word(Fields.MINIMAL).isEmpty();
  }

  @Override
  public Pass prepare(Options options) {
    Minimality minimality = new Minimality();
    return (block, evidence) -> {
      for (int first = 0; first < block.size(); first += GROUP) {
        Map<Boolean, List<Row>> rows =
            IntStream.range(first, Math.min(block.size(), first + GROUP))
                .mapToObj(at -> new Row(block, at))
                .filter(this::appliesTo)
                .collect(Collectors.partitioningBy(Row::isSudokuOfGivens));
        judgeSudokus(rows.getOrDefault(true, List.of()), evidence, minimality);
        rows.getOrDefault(false, List.of())
            .forEach(row -> judgeBoard(row, Deadline.after(evidence.nanosLeft(row.at()))));
      }
    };
  }

  private static void judgeSudokus(List<Row> rows, Evidence evidence, Minimality minimality) {
    List<Attempt<Sudoku>> puzzles =
        rows.stream()
            .map(
                row ->
                    new Attempt<>(
                        (Sudoku) requireNonNull(row.puzzle()), 1, evidence.nanosLeft(row.at())))
            .toList();
    List<Minimality.Finding> findings = minimality.judge(puzzles);
    for (int at = 0; at < rows.size(); at++) {
      Sudoku puzzle = puzzles.get(at).puzzle();
      Lattice cells = new Lattice(puzzle.boxes().size(), puzzle.boxes().size());
      List<String> names =
          findings.get(at).redundant().stream()
              .map(cell -> "the " + puzzle.given(cell) + " at " + cells.name(cell))
              .toList();
      put(
          rows.get(at),
          names,
          findings.get(at).isWhole()
              ? null
              : requireNonNullElse(puzzles.get(at).setback(), Setback.OUT_OF_TIME));
    }
  }

  /** Drops each clue in turn, and looks for a second solution. */
  private static void judgeBoard(Row row, Deadline deadline) {
    Board board = Genres.boardOf(requireNonNull(row.puzzle())).orElseThrow();
    List<String> names = new ArrayList<>();
    try {
      board.clues().stream()
          .filter(clue -> new BoardTrials(deadline).isUnique(board.without(clue)))
          .forEach(clue -> names.add(board.nameOf(clue)));
      put(row, names, null);
    } catch (Deadline.Expired e) {
      put(row, names, Setback.OUT_OF_TIME);
    }
  }

  /** One redundant clue settles {@code minimal}, even if the list could not be finished. */
  private static void put(Row row, List<String> redundant, @Nullable Setback setback) {
    if (setback == null || !redundant.isEmpty()) {
      row.block().get(Fields.MINIMAL).set(row.at(), Boolean.toString(redundant.isEmpty()));
      row.block().get(REDUNDANT).set(row.at(), String.join(", ", redundant));
    }
    if (setback != null) {
      row.report(
          setback,
          setback != Setback.OUT_OF_TIME
              ? ""
              : redundant.isEmpty()
                  ? " before minimality was known"
                  : " before all redundant clues were found");
    }
  }
}
