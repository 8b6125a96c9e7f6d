package org.puzzlemill.solver.puzzles.variants;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Packer;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Edit;
import org.puzzlemill.solver.puzzles.board.ListLayer;
import org.puzzlemill.solver.puzzles.picture.Picture;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.variants.types.ConstraintTypes;
import org.puzzlemill.solver.puzzles.variants.types.NegativeRule;

/**
 * The constraints of a variant Sudoku. Each is a clue. A checked board has them tidied, sorted and
 * without repeats.
 */
public final class ConstraintLayer extends ListLayer<SudokuConstraint> {
  private static final int MOST_CELLS_OF_ONE = 1_000;
  private static final int MOST_CELLS = 20_000;

  ConstraintLayer() {
    super("constraints");
  }

  @Override
  protected Board tidy(Board board) {
    List<SudokuConstraint> all = values(board);
    if (all.stream().anyMatch(each -> each.cells().length > MOST_CELLS_OF_ONE)
        || all.stream().mapToLong(each -> each.cells().length).sum() > MOST_CELLS) {
      throw new BadInputException(
          "the constraints are over the limit of 1,000 cells each, or of 20,000 together");
    }
    SudokuGrid grid = Variant.gridOf(board);
    return with(
        board,
        all.stream()
            .filter(each -> !each.type().isIdle(each))
            .map(each -> each.type().tidied(each, grid))
            .filter(each -> !each.type().isIdle(each))
            .sorted(SudokuConstraint.ORDER)
            .distinct()
            .toList());
  }

  @Override
  protected String nameOf(Board board, Clue<SudokuConstraint> clue) {
    return clue.value().type().nameOf(clue.value(), Variant.gridOf(board));
  }

  @Override
  protected int[] cellsOf(Board board, Clue<SudokuConstraint> clue) {
    return clue.value().type() instanceof NegativeRule ? new int[0] : clue.value().distinct();
  }

  @Override
  protected Stream<SudokuConstraint> alternatives(Board board, int place) {
    SudokuConstraint stated = requireNonNull(board.get(this, place));
    return stated.type().retyped(stated, Variant.gridOf(board));
  }

  /** A new constraint on the cells of one that is gone is a change of that one. */
  @Override
  protected Stream<Edit> edits(Board old, Board now) {
    SudokuGrid grid = Variant.gridOf(old);
    List<SudokuConstraint> added = new ArrayList<>(values(now));
    added.removeAll(values(old));
    List<Edit> edits = new ArrayList<>();
    for (Clue<SudokuConstraint> clue :
        old.clues(this).stream().filter(each -> !values(now).contains(each.value())).toList()) {
      Optional<SudokuConstraint> heir =
          added.stream()
              .filter(each -> Arrays.equals(each.asSet().cells(), clue.value().asSet().cells()))
              .findFirst();
      heir.ifPresent(added::remove);
      edits.add(
          Edit.of(
              heir.isPresent() ? "change" : "drop",
              old,
              clue,
              heir.map(each -> " to the " + each.type().caption(each, grid)).orElse("")));
    }
    added.forEach(
        each -> edits.add(new Edit("add the " + each.type().caption(each, grid), each.distinct())));
    return edits.stream();
  }

  @Override
  protected void draw(Board board, Picture picture) {
    SudokuGrid grid = Variant.gridOf(board);
    for (SudokuConstraint each : values(board)) {
      each.type().draw(each, grid, picture);
      picture.ornaments().caption(each.type().caption(each, grid));
    }
  }

  @Override
  protected SudokuConstraint turned(Board old, Turn turn, int place) {
    int[] targets = new int[old.lattice().points()];
    IntStream.range(0, targets.length)
        .forEach(cell -> targets[turn.source(old.lattice(), cell)] = cell);
    SudokuConstraint constraint = requireNonNull(old.get(this, place));
    return constraint.withCells(
        IntStream.of(constraint.cells()).map(cell -> targets[cell]).toArray());
  }

  /** Its type's label, its numbers and its cells. */
  @Override
  protected void pack(@Nullable SudokuConstraint constraint, Packer out) {
    out.putText(requireNonNull(constraint).type().label());
    for (int[] list : List.of(constraint.numbers(), constraint.cells())) {
      out.putNumber(list.length);
      IntStream.of(list).forEach(number -> out.putNumber(Integer.toUnsignedLong(number)));
    }
  }

  @Override
  protected SudokuConstraint unpack(Unpacker in) {
    String label = in.getText();
    ConstraintType type =
        ConstraintTypes.labelled(label)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "this version does not know the constraint '" + label + "'"));
    return new SudokuConstraint(type, numbers(in), numbers(in));
  }

  private static int[] numbers(Unpacker in) {
    return IntStream.range(0, in.getCount()).map(any -> (int) in.getNumber()).toArray();
  }
}
