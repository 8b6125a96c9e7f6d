package org.puzzlemill.solver.pencil;

import java.util.List;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.notation.AnswerForm;

/** The marks that make up a genre's answers, and how solutions are written. */
public interface Pen {
  /** The places of an answer. */
  int size();

  Scene.Mark mark(int place);

  /** What a list of coordinates stands for. */
  AnswerForm.Marks marks();

  /** A stored solution that has a text for each cell. */
  Solution read(List<String> cells);

  default String format(Solution solution) {
    return solution.bits();
  }

  /** Reads what {@link #format} wrote, from a text of digits. */
  default Solution parse(String digits) {
    byte[] values = new byte[digits.length()];
    for (int place = 0; place < values.length; place++) {
      values[place] = (byte) (digits.charAt(place) - '0');
    }
    return new Solution(values);
  }

  /** Stands for a stored solution that contradicts itself. No checker accepts it. */
  default Solution botched() {
    byte[] values = new byte[Math.max(1, size())];
    values[0] = 2;
    return new Solution(values);
  }
}
