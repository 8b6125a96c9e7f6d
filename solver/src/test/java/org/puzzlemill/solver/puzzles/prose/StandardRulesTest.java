package org.puzzlemill.solver.puzzles.prose;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.notation.Text;

class StandardRulesTest {
  @Test
  void sentencesPassUnlessTheyGoBeyondTheRules() {
    List<String> misjudged = new ArrayList<>();
    Kind kind = Kind.SUDOKU;
    for (String line : Lexicon.lines("sentences.txt")) {
      if (line.startsWith("[")) {
        kind = Kind.of(line.substring(1, line.length() - 1));
      } else if (passes(kind, line.replace("! ", "")) == line.startsWith("!")) {
        misjudged.add(line + " " + Sentence.of(line).unknown());
      }
    }
    assertThat(misjudged).isEmpty();
  }

  private static boolean passes(Kind kind, String sentence) {
    String name = Labels.of(kind);
    return new StandardRules(
            kind,
            "",
            new Lattice(9, 9),
            word -> word.equals("sudoku") || word.equals(Text.plain(name)))
        .excess(
            name + " with boxes".repeat(kind == Kind.SUDOKU ? 1 : 0) + ".\n" + sentence,
            StandardRules.Scrutiny.PROSE)
        .isEmpty();
  }
}
