package org.puzzlemill.solver.puzzles.board;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Glyph;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * What a player adds to one board, such as shades, a loop or digits; and how solutions are written.
 *
 * @param <V> the answer as variables, for the rules
 * @param <S> a solution as the checker looks at it
 */
public interface Pen<V, S> {
  Answers answers();

  /** On a model that was made with these answers. */
  V variables(Model model);

  /** For a solution that {@link #fits}. */
  S view(Solution solution);

  /** What is drawn at a place. */
  Glyph glyph(int place);

  /** What is drawn for each of its values, at a place whose glyph is a {@link Form#CHOICE}. */
  default List<Glyph> glyphsByValue(int place) {
    return List.of();
  }

  /** What a place is called, in short. */
  String nameOf(int place);

  /** What a variable of the answer means, counted from 0. */
  String meaning(int variable);

  /** What a list of coordinates stands for. */
  AnswerForm.Marks marks();

  /** A stored solution that has a text for each cell. */
  Solution read(List<String> cells);

  /** The empty answer, with which a file for puzz.link's editor ends. */
  void writeBlank(PzprWriter file);

  /** Adds what stands in the picture besides its places. */
  default void draw(Picture picture) {}

  /** For each value that a character of {@link #format} can have, the literals that say so. */
  default Stream<int[]> choices() {
    Answers answers = answers();
    return IntStream.range(0, answers.size() * answers.values())
        .mapToObj(at -> new int[] {answers.literal(at / answers.values(), at % answers.values())});
  }

  /** Whether a solution has a value for each place. */
  default boolean fits(Solution solution) {
    for (int place = 0; place < solution.size(); place++) {
      if (solution.get(place) >>> 1 != 0) {
        return false;
      }
    }
    return solution.size() == answers().size();
  }

  default String format(Solution solution) {
    return solution.bits();
  }

  /** Reads what {@link #format} wrote, from a text of digits. */
  default Solution parse(String digits) {
    return Solution.of(digits.chars().map(digit -> digit - '0').toArray());
  }

  /** Stands for a stored solution that contradicts itself. It does not fit. */
  default Solution botched() {
    byte[] values = new byte[Math.max(1, answers().size())];
    values[0] = 2;
    return new Solution(values);
  }
}
