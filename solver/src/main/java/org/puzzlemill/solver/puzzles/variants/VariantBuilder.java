package org.puzzlemill.solver.puzzles.variants;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Puzzle;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.digits.CageClues;
import org.puzzlemill.solver.puzzles.digits.Diagonal;
import org.puzzlemill.solver.puzzles.digits.DigitGenre;
import org.puzzlemill.solver.puzzles.digits.Jigsaw;
import org.puzzlemill.solver.puzzles.digits.Killer;
import org.puzzlemill.solver.puzzles.digits.LatinGenre;
import org.puzzlemill.solver.puzzles.digits.SudokuBoards;
import org.puzzlemill.solver.puzzles.notation.AnswerForm;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.pens.DigitPen;
import org.puzzlemill.solver.puzzles.variants.base.ConstraintType;
import org.puzzlemill.solver.puzzles.variants.base.SudokuConstraint;
import org.puzzlemill.solver.puzzles.variants.base.SudokuGrid;
import org.puzzlemill.solver.puzzles.variants.types.GivenCandidates;
import org.puzzlemill.solver.puzzles.variants.types.KillerCage;
import org.puzzlemill.solver.puzzles.variants.types.KropkiDot;
import org.puzzlemill.solver.puzzles.variants.types.MainDiagonal;
import org.puzzlemill.solver.puzzles.variants.types.NegativeRule;
import org.puzzlemill.solver.puzzles.variants.types.Parity;
import org.puzzlemill.solver.puzzles.variants.types.SumLetter;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Grids;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * Collects the givens and constraints of a Sudoku, and makes them a puzzle of the plainest kind
 * that can hold them.
 */
public final class VariantBuilder {
  private static final Set<Kind> KINDS =
      Set.of(Kind.SUDOKU, Kind.DIAGONAL, Kind.JIGSAW, Kind.KILLER, Kind.VARIANT);
  private static final Variant VARIANT = new Variant();
  private static final Diagonal DIAGONAL = new Diagonal();
  private static final Jigsaw JIGSAW = new Jigsaw();
  private static final Killer KILLER = new Killer();

  private final SudokuGrid grid;
  private final int[] givens;
  private final List<SudokuConstraint> constraints = new ArrayList<>();

  public VariantBuilder(SudokuGrid grid) {
    this.grid = grid;
    givens = new int[grid.size() * grid.size()];
  }

  /** Whether a puzzle of this kind can take further constraints. */
  public static boolean takes(Kind kind) {
    return KINDS.contains(kind);
  }

  /** Starts from a puzzle of such a kind. */
  public static VariantBuilder of(Puzzle puzzle) {
    Board board = puzzle instanceof Sudoku sudoku ? SudokuBoards.of(sudoku) : (Board) puzzle;
    VariantBuilder builder = new VariantBuilder(Variant.gridOf(board));
    board.clues(DigitGenre.GIVENS).forEach(given -> builder.give(given.place(), given.value()));
    if (puzzle instanceof Sudoku sudoku && sudoku.hasPencilmarks()) {
      long[] candidates = sudoku.candidates();
      IntStream.range(0, candidates.length)
          .forEach(cell -> builder.allow(cell, (int) candidates[cell]));
    }
    if (LatinGenre.DIAGONAL.isSet(board)) {
      builder.addDiagonals();
    }
    for (int[] cage : board.declares(Killer.CAGES) ? Killer.CAGES.rooms(board) : List.<int[]>of()) {
      long sum = requireNonNull(board.get(Killer.SUMS, cage[0])).number();
      builder.add(KillerCage.TYPE.on(cage, (int) Math.max(0, Math.min(sum, Integer.MAX_VALUE))));
    }
    if (board.declares(Variant.CONSTRAINTS)) {
      builder.constraints.addAll(Variant.CONSTRAINTS.values(board));
    }
    return builder;
  }

  public SudokuGrid grid() {
    return grid;
  }

  public void give(int cell, int digit) {
    allow(cell, grid.bit(digit));
  }

  /**
   * A cell has one of these digits, with bit 0 for the digit 1. That is a given, a mark of parity,
   * or pencilmarks.
   */
  public void allow(int cell, int digits) {
    int least = Integer.numberOfTrailingZeros(digits) + 1;
    if (Integer.bitCount(digits) == 1 && (givens[cell] == 0 || givens[cell] == least)) {
      givens[cell] = least;
    } else if (digits == Parity.ODD.digits(grid) || digits == Parity.EVEN.digits(grid)) {
      add((least == 1 ? Parity.ODD : Parity.EVEN).on(new int[] {cell}));
    } else if (Integer.bitCount(digits) < grid.size()) {
      add(GivenCandidates.TYPE.on(new int[] {cell}, digits));
    }
  }

  public void add(SudokuConstraint constraint) {
    constraints.add(constraint);
  }

  public void addDiagonals() {
    add(MainDiagonal.of(grid, true));
    add(MainDiagonal.of(grid, false));
  }

  /** The rule holds wherever no dot, or no letter, has been added so far. */
  public void addNegative(NegativeRule rule) {
    Set<ConstraintType> marks =
        rule.equals(NegativeRule.XV)
            ? Set.of(SumLetter.TYPE)
            : Set.of(KropkiDot.WHITE, KropkiDot.BLACK);
    add(
        rule.on(
            constraints.stream()
                .filter(each -> marks.contains(each.type()) && each.cells().length == 2)
                .flatMapToInt(each -> IntStream.of(each.cells()))
                .toArray()));
  }

  private Board start(LatinGenre genre) {
    return LatinGenre.REGIONS
        .with(genre.blank(grid.lattice()), grid.regions())
        .with(DigitGenre.GIVENS, cell -> givens[cell] == 0 ? null : givens[cell]);
  }

  /** As a variant, whatever it has. */
  public Board board() {
    return Variant.CONSTRAINTS.with(start(VARIANT), constraints).checked();
  }

  public Puzzle puzzle() {
    Board board = board();
    List<SudokuConstraint> all = Variant.CONSTRAINTS.values(board);
    Optional<Boxes> boxes = LatinGenre.REGIONS.boxes(board);
    List<SudokuConstraint> cages =
        all.stream()
            .filter(each -> each.type().equals(KillerCage.TYPE) && each.number() > 0)
            .toList();
    long diagonals = all.stream().filter(each -> each.type().equals(MainDiagonal.TYPE)).count();
    int[] caged = cages.stream().flatMapToInt(cage -> IntStream.of(cage.cells())).toArray();
    if (boxes.filter(Boxes::isClassic).isPresent()
        && Variant.has(board, GivenCandidates.TYPE)
        && all.stream()
            .allMatch(
                each -> each.type() instanceof GivenCandidates || each.type() instanceof Parity)) {
      return pencilmarks(all);
    } else if (cages.size() + diagonals < all.size()
        || diagonals == 1
        || IntStream.of(caged).distinct().count() < caged.length
        || IntStream.of(grid.regions()).anyMatch(region -> region < 0)) {
      return board;
    } else if (all.isEmpty() && boxes.isPresent()) {
      return Sudoku.of(boxes.get(), Grids.of(givens.length, cell -> givens[cell]));
    }
    Board plain = !cages.isEmpty() ? killer(cages) : start(boxes.isPresent() ? DIAGONAL : JIGSAW);
    return LatinGenre.DIAGONAL.set(plain, diagonals == 2).checked();
  }

  private Sudoku pencilmarks(List<SudokuConstraint> marks) {
    long[] candidates =
        IntStream.of(givens)
            .mapToLong(digit -> digit == 0 ? (1 << grid.size()) - 1 : grid.bit(digit))
            .toArray();
    marks.forEach(
        mark ->
            candidates[mark.first()] &=
                mark.type() instanceof Parity parity ? parity.digits(grid) : mark.number());
    return Sudoku.ofCandidates(Boxes.CLASSIC, candidates);
  }

  private Board killer(List<SudokuConstraint> cages) {
    int[] labels = new int[givens.length];
    Arrays.fill(labels, Clues.BLANK);
    cages.forEach(cage -> IntStream.of(cage.cells()).forEach(cell -> labels[cell] = cage.first()));
    Map<Integer, CageClues.Target> sums =
        cages.stream()
            .collect(
                toMap(SudokuConstraint::first, cage -> new CageClues.Target(cage.number(), "")));
    return Killer.CAGES.with(start(KILLER), labels).with(Killer.SUMS, sums::get);
  }

  /** For a format that lists all of a puzzle's rules. */
  public Parse parse(Parse.Extras extras) {
    DigitPen pen = new DigitPen(grid.lattice(), grid.size(), cell -> true);
    return new Parse(
        puzzle(),
        List.of(),
        new AnswerForm(grid.lattice(), AnswerForm.Marks.DIGITS, cell -> givens[cell]),
        text -> pen.read(Cells.of(text)),
        extras);
  }
}
