package org.puzzlemill.solver.audits.grade;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.batch.block.Block;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Numbers;
import org.puzzlemill.solver.batch.block.Words;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Facet;
import org.puzzlemill.solver.batch.corpus.Fields;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.batch.corpus.Tally;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.puzzles.notation.Answer;
import org.puzzlemill.solver.sudoku.Sudoku;

/** Judges the answers that reading has found, with the checker. */
public final class Grading extends Analysis {
  public static final Option<String> OPTION =
      Option.text(
          "answer-column", "NAME", null, "Grade the answers in this column or field by the rules.");
  public static final Field<Words> GRADE =
      Field.choice(
              "grade", Grade.class, "What the rules say of the answer, or of the best of several.")
          .countedAs("grades");
  public static final Field<Numbers> CELLS_RIGHT =
      Field.whole(
          "cells_right",
          "The answer's cells, givens too, that agree with the nearest known solution.");

  public static final Field<Words> ALL_GRADES =
      Field.word("all_grades", "Each answer's grade, where a record has a list of answers.");

  public Grading() {
    super(OPTION, 2, "", GRADE, CELLS_RIGHT, ALL_GRADES);
  }

  /** The grades of a row's answers. */
  public static List<String> gradesOf(Row row) {
    String all = row.word(ALL_GRADES).isEmpty() ? row.word(GRADE) : row.word(ALL_GRADES);
    return all.isEmpty() ? List.of() : List.of(all.split(" ", -1));
  }

  /** The right answers, as a share of all four grades; empty if there are none. */
  public static OptionalDouble accuracy(Tally tally) {
    long graded = tally.sum(Facet.of(GRADE));
    return graded == 0
        ? OptionalDouble.empty()
        : OptionalDouble.of((double) tally.count(Facet.of(GRADE), Grade.RIGHT) / graded);
  }

  @Override
  public boolean needsStoredSolutions() {
    return true;
  }

  @Override
  public Pass prepare(Options options) {
    return (block, evidence) -> Row.allOf(block).forEach(Grading::grade);
  }

  /** The column {@code grade} has counted one answer of each list. */
  @Override
  public void count(Block block, Tally tally) {
    if (block.get(ALL_GRADES).words().isEmpty()) {
      return;
    }
    Row.allOf(block).filter(row -> !row.word(GRADE).isEmpty()).forEach(row -> count(row, tally));
  }

  private static void count(Row row, Tally tally) {
    List<String> grades = new ArrayList<>(gradesOf(row));
    if (grades.size() > 1) {
      int right = Collections.frequency(grades, Labels.of(Grade.RIGHT));
      tally.add(Facet.ATTEMPTS, grades.size() + "/" + right, 1);
    }
    grades.remove(row.word(GRADE));
    grades.forEach(grade -> tally.add(Facet.of(GRADE), grade, 1));
  }

  private static void grade(Row row) {
    Puzzle puzzle = row.puzzle();
    if (puzzle == null) {
      return;
    }
    List<Answer> answers = row.answers();
    List<Grade> grades = answers.stream().map(answer -> gradeOf(answer, puzzle)).toList();
    Grade best = Collections.min(grades);
    Answer answer = answers.get(grades.indexOf(best));
    row.block().get(GRADE).set(row.at(), best);
    if (grades.size() > 1) {
      row.block()
          .get(ALL_GRADES)
          .set(row.at(), grades.stream().map(Labels::of).collect(joining(" ")));
    }
    Solution given = answer.solution();
    if (best == Grade.MALFORMED) {
      row.say(
          "the answer is malformed: "
              + (answer.fault().isEmpty() ? "it has not the puzzle's size" : answer.fault()));
    } else if (given != null) {
      OptionalLong right = cellsRight(row, puzzle, given);
      right.ifPresent(count -> row.block().get(CELLS_RIGHT).set(row.at(), count));
      row.say(best == Grade.WRONG ? "the answer is wrong: " + fault(puzzle, given, right) : "");
    }
  }

  private static Grade gradeOf(Answer answer, Puzzle puzzle) {
    Solution given = answer.solution();
    if (given == null || given.size() != puzzle.answerSize()) {
      return answer.equals(Answer.MISSING) ? Grade.MISSING : Grade.MALFORMED;
    }
    return puzzle.isSolvedBy(given) ? Grade.RIGHT : Grade.WRONG;
  }

  private static OptionalLong cellsRight(Row row, Puzzle puzzle, Solution answer) {
    Stream<Solution> others =
        Stream.concat(Stream.of(answer), row.attached(Fields.STORED_VALUES).stream())
            .filter(puzzle::isSolvedBy);
    return Stream.concat(row.solutions().stream(), others)
        .mapToLong(
            solution ->
                IntStream.range(0, answer.size())
                    .filter(place -> answer.get(place) == solution.get(place))
                    .count())
        .max();
  }

  private static String fault(Puzzle puzzle, Solution answer, OptionalLong right) {
    Optional<String> ofSudoku =
        puzzle instanceof Sudoku sudoku ? fault(sudoku, answer) : Optional.empty();
    if (ofSudoku.isPresent()) {
      return ofSudoku.get();
    }
    Optional<String> broken =
        Genres.boardOf(puzzle).map(board -> board.check(answer).faults().get(0));
    String fault = "it breaks " + broken.orElse("a rule");
    return right.isEmpty()
        ? fault
        : "%s, and differs from the nearest known solution in %s of %s places"
            .formatted(fault, answer.size() - right.getAsLong(), answer.size());
  }

  private static Optional<String> fault(Sudoku puzzle, Solution answer) {
    int size = puzzle.boxes().size();
    byte[] digits = new byte[answer.size()];
    for (int cell = 0; cell < digits.length; cell++) {
      digits[cell] = (byte) answer.get(cell);
      if (digits[cell] < 1
          || digits[cell] > size
          || (puzzle.given(cell) > 0 && puzzle.given(cell) != digits[cell])) {
        return Optional.of(
            new Lattice(size, size).name(cell)
                + (puzzle.given(cell) > 0 ? " differs from its given" : " has no digit"));
      }
    }
    return Sudoku.of(puzzle.boxes(), digits).clash().map(Sudoku.Clash::description);
  }
}
