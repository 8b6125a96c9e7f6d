package org.puzzlemill.solver.kenken;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.solver.core.BadInputException;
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

/** Each row and column holds every digit once, and each cage gives its clue by its operation. */
@Internal
public final class KenkenGenre extends DigitGenre<KenKen> {
  public KenkenGenre() {
    super(Kind.KENKEN, KenKen.class, KenKen::new, "calcudoku", "mathdoku", "kendoku", "keen");
  }

  @Override
  protected void state(KenKen puzzle, Model model) {
    List<int[]> units = Units.of(puzzle.sheet());
    List<Cage> cages = Cage.allOf(puzzle.sheet());
    Units.state(units, model);
    for (Cage cage : cages) {
      model.require(model.table(new Arithmetic(cage, puzzle.digits()), cage.cells()));
    }
    List<Cage> sums =
        cages.stream()
            .filter(cage -> cage.clue().endsWith("+") || cage.cells().length == 1)
            .toList();
    new Leftovers(puzzle.digits(), sums, model).implyAll(units);
  }

  @Override
  protected Sheet read(DigitRecord record) {
    if (record.hasCages() && record.hasRegions()) {
      throw new BadInputException("a kenken cannot have regions beside its cages");
    }
    return Tatham.keen(record).orElseGet(record::cages);
  }

  @Override
  protected Optional<Word> findId(String text) {
    return Tatham.findKeen(text);
  }

  @Override
  protected Set<String> fields() {
    return DigitRecord.OF_CAGES;
  }

  @Override
  protected double costOfAPlace() {
    return 5;
  }
}
