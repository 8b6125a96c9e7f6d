package org.puzzlemill.solver.jigsaw;

import java.util.Optional;
import java.util.Set;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.digits.DigitGenre;
import org.puzzlemill.solver.digits.DigitRecord;
import org.puzzlemill.solver.digits.Layers;
import org.puzzlemill.solver.digits.Sheet;
import org.puzzlemill.solver.digits.Tatham;
import org.puzzlemill.solver.digits.Units;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.Word;

/** Each row, column and region holds every digit once. The main diagonals may have to as well. */
@Internal
public final class JigsawGenre extends DigitGenre<Jigsaw> {
  public JigsawGenre() {
    super(Kind.JIGSAW, Jigsaw.class, Jigsaw::new, "irregular", "squiggly", "nonomino", "chao");
  }

  @Override
  protected void state(Jigsaw puzzle, Model model) {
    Units.state(Units.of(puzzle.sheet()), model);
  }

  @Override
  protected Sheet read(DigitRecord record) {
    return Tatham.solo(record)
        .orElseGet(
            () -> record.hasRegions() ? record.withRegions(record.givens()) : stacked(record));
  }

  private static Sheet stacked(DigitRecord record) {
    Layers layers = Layers.of(record.text(), 2, "the givens, and under them each cell's region");
    return record.givens(layers.sheet(), layers.get(0), layers.width()).withRegions(layers.get(1));
  }

  @Override
  protected Optional<Word> findId(String text) {
    return Tatham.findSolo(text, "j", "k");
  }

  @Override
  protected boolean takesOver(Kind other, DigitRecord record) {
    return (other == Kind.SUDOKU || other == Kind.DIAGONAL) && record.hasJigsawRegions();
  }

  @Override
  protected Set<String> fields() {
    return DigitRecord.OF_REGIONS;
  }
}
