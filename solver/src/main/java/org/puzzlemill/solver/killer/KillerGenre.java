package org.puzzlemill.solver.killer;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.digits.Cage;
import org.puzzlemill.solver.digits.DigitGenre;
import org.puzzlemill.solver.digits.DigitRecord;
import org.puzzlemill.solver.digits.Leftovers;
import org.puzzlemill.solver.digits.Sheet;
import org.puzzlemill.solver.digits.Tatham;
import org.puzzlemill.solver.digits.Units;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.Word;

/** The rules of Sudoku hold, and each cage has different digits that add up to its clue. */
@Internal
public final class KillerGenre extends DigitGenre<Killer> {
  public KillerGenre() {
    super(Kind.KILLER, Killer.class, Killer::new, "sumdoku", "sumoku");
  }

  @Override
  protected void state(Killer puzzle, Model model) {
    List<int[]> units = Units.of(puzzle.sheet());
    List<Cage> cages = Cage.allOf(puzzle.sheet());
    Units.state(units, model);
    for (Cage cage : cages) {
      model.require(model.differentWithSum(cage.target(), cage.cells()));
    }
    new Leftovers(puzzle.digits(), cages, model).implyAll(units);
  }

  /** A field of regions has the cages, unless those have a field of their own. */
  @Override
  protected Sheet read(DigitRecord record) {
    return Tatham.solo(record)
        .orElseGet(
            () ->
                record.hasCages()
                    ? record.withRegions(record.cages())
                    : record.withBoxes(record.cages()));
  }

  @Override
  protected Optional<Word> findId(String text) {
    return Tatham.findSolo(text, "k", "");
  }

  @Override
  protected boolean takesOver(Kind other, DigitRecord record) {
    return (other == Kind.SUDOKU || other == Kind.DIAGONAL || other == Kind.JIGSAW)
        && record.hasCagesOfSums();
  }

  @Override
  protected Set<String> fields() {
    return DigitRecord.union(DigitRecord.OF_REGIONS, DigitRecord.OF_CAGES);
  }

  @Override
  protected double costOfAPlace() {
    return 4;
  }
}
