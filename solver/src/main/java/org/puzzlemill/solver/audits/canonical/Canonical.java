package org.puzzlemill.solver.audits.canonical;

import java.util.Map;
import java.util.Optional;
import org.puzzlemill.solver.batch.block.Field;
import org.puzzlemill.solver.batch.block.Texts;
import org.puzzlemill.solver.batch.corpus.Analysis;
import org.puzzlemill.solver.batch.corpus.Row;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Option;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.catalog.Genres;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * The one puzzle that stands for all that differ from it by a symmetry. It holds for any verdict.
 */
public final class Canonical extends Analysis {
  public static final Option<Boolean> OPTION =
      Option.flag("canonical", "Give each puzzle's least form under the symmetries of its rules.");
  public static final Field<Texts> FIELD =
      Field.text(
          "canonical", "The puzzle's least form under symmetry, as a line that is input again.");

  public Canonical() {
    super(OPTION, 4, "puzzles with a board", FIELD);
  }

  /** A kind without a board has no symmetry but the identity. */
  public static Puzzle of(Puzzle puzzle) {
    if (puzzle instanceof Sudoku sudoku && RowMinimal.fits(sudoku)) {
      return RowMinimal.of(sudoku);
    }
    return Turn.ALL.stream()
        .map(turn -> Genres.turned(puzzle, turn))
        .map(turned -> Map.entry(turned.line(), turned))
        .min(Map.Entry.comparingByKey())
        .orElseThrow()
        .getValue();
  }

  /** Bytes that two puzzles share exactly if they have one canonical form. */
  public static byte[] keyOf(Puzzle puzzle) {
    Packer key = new Packer(64).putText(puzzle.kind().label());
    of(puzzle).pack(key);
    return key.toBytes();
  }

  @Override
  public boolean appliesTo(Row row) {
    return !row.isOf(Kind.CNF) && !row.isOf(Kind.FORMULA);
  }

  @Override
  public Pass prepare(Options options) {
    return (block, evidence) -> Row.allOf(block).filter(this::appliesTo).forEach(Canonical::fill);
  }

  private static void fill(Row row) {
    Optional.ofNullable(row.puzzle())
        .ifPresent(puzzle -> row.block().get(FIELD).set(row.at(), of(puzzle).line()));
  }
}
