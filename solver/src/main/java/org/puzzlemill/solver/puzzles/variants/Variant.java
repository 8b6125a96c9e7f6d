package org.puzzlemill.solver.puzzles.variants;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.stream.Stream;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.digits.DigitRules;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Check;
import org.puzzlemill.solver.puzzles.board.Declaration;
import org.puzzlemill.solver.puzzles.board.Design;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.digits.LatinGenre;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.views.FilledDigits;

public final class Variant extends LatinGenre {
  public static final ConstraintLayer CONSTRAINTS = new ConstraintLayer();

  public Variant() {
    super(
        new Declaration("Variant", GIVENS, REGIONS, CONSTRAINTS)
            .ruledBy("A Sudoku with further constraints, such as thermometers, arrows and dots.")
            .writtenAs(
                """
                It is read from [f-puzzles, SudokuPad, ISS, puzzlekit and janko.at](variants.md),
                up to 16×16.
                """)
            .usuallySized(9),
        SudokuGrid.MOST_ROWS);
  }

  public static SudokuGrid gridOf(Board board) {
    return board.derived(
        SudokuGrid.class, () -> new SudokuGrid(board.lattice().width(), REGIONS.labels(board)));
  }

  @Override
  protected void digitRules(Board board, DigitRules rules) {
    super.digitRules(board, rules);
    SudokuGrid grid = gridOf(board);
    CONSTRAINTS.values(board).forEach(each -> each.type().state(each, grid, rules));
  }

  @Override
  protected void checkDigits(Board board, FilledDigits digits, Check check) {
    super.checkDigits(board, digits, check);
    SudokuGrid grid = gridOf(board);
    check.clues(
        CONSTRAINTS,
        place -> {
          SudokuConstraint stated = requireNonNull(board.get(CONSTRAINTS, place));
          return stated.type().holds(stated, grid, digits) ? stated : null;
        });
  }

  @Override
  protected Design<FilledDigits> design(Design<FilledDigits> usual, Board blank, Options options) {
    requireSquare(blank.lattice());
    VariantOrder order = VariantOrder.of(options);
    Board sketch = order.sketch(SudokuGrid.usual(blank.lattice().width()));
    return usual
        .keeping(CONSTRAINTS)
        .withCluesAnywhere()
        .sketchedBy(chance -> sketch)
        .furnishedIfPossibleBy(order::furnish);
  }

  @Override
  protected boolean needsRegions(Board board) {
    return false;
  }

  private static Stream<ConstraintType> types(Board board) {
    return CONSTRAINTS.values(board).stream().map(SudokuConstraint::type).distinct();
  }

  static boolean has(Board board, ConstraintType type) {
    return types(board).anyMatch(type::equals);
  }

  @Override
  protected String ruleName(Board board) {
    return types(board).map(ConstraintType::label).collect(joining(" "));
  }

  @Override
  protected boolean allows(Board board, Turn turn) {
    SudokuGrid grid = gridOf(board);
    return CONSTRAINTS.values(board).stream()
        .allMatch(each -> each.type().allows(each, turn, grid));
  }

  @Override
  protected boolean allowsRenaming(Board board, Layer<?> layer) {
    return layer.equals(GIVENS) && types(board).allMatch(ConstraintType::allowsRenaming);
  }

  @Override
  protected String word(Board board) {
    return IssLine.of(board);
  }

  @Override
  public Notation notation() {
    return new VariantNotation();
  }
}
