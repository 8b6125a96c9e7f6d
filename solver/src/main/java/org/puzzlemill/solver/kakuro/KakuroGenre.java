package org.puzzlemill.solver.kakuro;

import java.util.List;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.digits.DigitGenre;
import org.puzzlemill.solver.digits.DigitRecord;
import org.puzzlemill.solver.digits.Sheet;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.PuzzLink;
import org.puzzlemill.solver.notation.PzprFile;

/** Each run of white cells has different digits from 1 to 9, which add up to its clue. */
@Internal
public final class KakuroGenre extends DigitGenre<Kakuro> {
  public KakuroGenre() {
    super(Kind.KAKURO, Kakuro.class, Kakuro::new, "kakkuro", "crosssum");
  }

  @Override
  protected void state(Kakuro puzzle, Model model) {
    for (Kakuro.Run run : puzzle.runs()) {
      int[] places = puzzle.places(run.cells());
      if (run.sum() == 0) {
        model.allDifferent(places);
      } else {
        model.require(model.differentWithSum(run.sum(), places));
      }
    }
    if (!Totals.agree(puzzle)) {
      model.imply(wiring -> wiring.addClause());
    }
  }

  @Override
  protected Sheet read(DigitRecord record) {
    return KakuroText.read(record);
  }

  @Override
  protected Sheet read(PuzzLink link) {
    return KakuroText.read(link);
  }

  @Override
  protected String board(PzprFile file) {
    return KakuroText.board(file);
  }

  @Override
  protected boolean isToldBySolution() {
    return true;
  }

  /**
   * Sums stand above and to the left of their runs, so only the reflection in the diagonal is one.
   */
  @Override
  public Kakuro turned(Kakuro puzzle, Turn turn) {
    if (!turn.equals(new Turn(true, false, false))) {
      return puzzle;
    }
    Sheet sheet = puzzle.sheet();
    Lattice old = new Lattice(sheet.width(), sheet.height());
    List<String> clues =
        turn.points(old, sheet.clues()).stream()
            .map(clue -> clue.replaceFirst("(.*)/(.*)", "$2/$1"))
            .toList();
    return new Kakuro(
        Sheet.blank(/* width= */ old.height(), /* height= */ old.width())
            .withCages(List.of(), clues)
            .withGivens(turn.points(old, sheet.givens())));
  }
}
