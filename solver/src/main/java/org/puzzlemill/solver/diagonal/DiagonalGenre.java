package org.puzzlemill.solver.diagonal;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.puzzlemill.solver.core.Internal;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.digits.DigitGenre;
import org.puzzlemill.solver.digits.DigitRecord;
import org.puzzlemill.solver.digits.Sheet;
import org.puzzlemill.solver.digits.Tatham;
import org.puzzlemill.solver.digits.Units;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.NamedRule;
import org.puzzlemill.solver.notation.Word;

/** Each row, column, box and main diagonal holds every digit once. */
@Internal
public final class DiagonalGenre extends DigitGenre<Diagonal> {
  public DiagonalGenre() {
    super(Kind.DIAGONAL, Diagonal.class, Diagonal::new, "xsudoku", "sudokux");
  }

  @Override
  protected void state(Diagonal puzzle, Model model) {
    Units.state(Units.of(puzzle.sheet()), model);
  }

  @Override
  protected Sheet read(DigitRecord record) {
    return Tatham.solo(record).orElseGet(record::sudoku);
  }

  @Override
  protected Optional<Word> findId(String text) {
    return Tatham.findSolo(text, "x", "jk");
  }

  @Override
  protected boolean takesOver(Kind other, DigitRecord record) {
    return other == Kind.SUDOKU && record.mentionsDiagonal();
  }

  @Override
  protected Set<String> fields() {
    return DigitRecord.OF_REGIONS;
  }

  @Override
  protected boolean looksLikeSudoku() {
    return true;
  }

  @Override
  public List<Option<?>> options() {
    return List.of(NamedRule.OPTION);
  }
}
