package org.puzzlemill.solver.hashi;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToIntFunction;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Ink;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.notation.AnswerForm;
import org.puzzlemill.solver.notation.Clues;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.pencil.Board;
import org.puzzlemill.solver.pencil.Pen;

/**
 * Builds one bridge or two between islands. Its solutions are written as a digit for each edge of
 * the lattice.
 */
final class BridgePen implements Pen {
  private final Lattice lattice;
  private final IntPredicate isIsland;
  private final List<Span> spans = new ArrayList<>();

  /** Two islands that face each other, and what leads from a cell between them to the next. */
  record Span(int from, int to, int step) {}

  BridgePen(Board board) {
    lattice = board.lattice();
    isIsland = cell -> board.layer(0)[cell] != Clues.BLANK;
    for (int[] line : lattice.lines()) {
      for (int i = 0, last = -1; i < line.length; i++) {
        if (isIsland.test(line[i])) {
          if (last >= 0) {
            spans.add(new Span(line[last], line[i], line[1] - line[0]));
          }
          last = i;
        }
      }
    }
  }

  List<Span> spans() {
    return spans;
  }

  @Override
  public AnswerForm.Marks marks() {
    return AnswerForm.Marks.BRIDGES;
  }

  @Override
  public int size() {
    return 2 * spans.size();
  }

  @Override
  public Scene.Mark mark(int place) {
    Span span = spans.get(place / 2);
    return new Scene.Mark(place % 2 == 0 ? Ink.BRIDGE : Ink.SECOND_BRIDGE, span.from, span.to);
  }

  @Override
  public String format(Solution solution) {
    char[] digits = "0".repeat(lattice.edges()).toCharArray();
    for (int place : solution.truths()) {
      Span span = spans.get(place / 2);
      for (int cell = span.from; cell < span.to; cell += span.step) {
        digits[lattice.between(cell, cell + span.step)]++;
      }
    }
    return new String(digits);
  }

  @Override
  public Solution parse(String digits) {
    if (digits.length() != lattice.edges()) {
      throw new BadInputException(
          "it has "
              + digits.length()
              + " digits, where the board has "
              + lattice.edges()
              + " edges");
    }
    Solution solution =
        build(span -> digits.charAt(lattice.between(span.from, span.from + span.step)) - '0');
    return format(solution).equals(digits) ? solution : botched();
  }

  /** On the water, 1 and 2 are one and two bridges across, and a and b one and two down. */
  @Override
  public Solution read(List<String> cells) {
    if (spans.stream().anyMatch(span -> span.from + span.step == span.to)) {
      throw new BadInputException("a grid cannot show the bridges between islands that touch");
    }
    List<String> drawn = new ArrayList<>(Collections.nCopies(cells.size(), ""));
    Solution solution = build(span -> signs(span).indexOf(cells.get(span.from + span.step)) + 1);
    for (int place : solution.truths()) {
      Span span = spans.get(place / 2);
      for (int cell = span.from + span.step; cell < span.to; cell += span.step) {
        drawn.set(cell, signs(span).get(place % 2));
      }
    }
    boolean isFaithful = true;
    for (int cell = 0; cell < cells.size(); cell++) {
      String text = Clues.isBlank(cells.get(cell)) || isIsland.test(cell) ? "" : cells.get(cell);
      if (!text.matches("[12ab]?")) {
        throw new BadInputException(
            Text.quote(text)
                + " at "
                + lattice.name(cell)
                + " is none of the bridges 1, 2, a and b");
      }
      isFaithful &= text.equals(drawn.get(cell));
    }
    return isFaithful ? solution : botched();
  }

  private List<String> signs(Span span) {
    return span.step == lattice.width() ? List.of("a", "b") : List.of("1", "2");
  }

  private Solution build(ToIntFunction<Span> bridges) {
    return Solution.ofTruths(size(), place -> bridges.applyAsInt(spans.get(place / 2)) > place % 2);
  }
}
