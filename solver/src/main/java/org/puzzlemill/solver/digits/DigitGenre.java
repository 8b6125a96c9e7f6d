package org.puzzlemill.solver.digits;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.genre.NamedGenre;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Lattice;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.Fit;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.notation.PuzzLink;
import org.puzzlemill.solver.notation.PzprFile;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.notation.Word;
import org.puzzlemill.solver.rules.Rules;

/** A genre of digits. What is left to a subclass is its names, its reading and its rules. */
public abstract class DigitGenre<P extends DigitPuzzle> extends NamedGenre<P> {
  private final Function<Sheet, P> maker;

  protected DigitGenre(Kind kind, Class<P> type, Function<Sheet, P> maker, String... otherNames) {
    super(kind, type, otherNames);
    this.maker = maker;
  }

  /** The board of a record that is no word of ours. */
  protected abstract Sheet read(DigitRecord record);

  /** Whether a text, or the start of a file, shows this genre. */
  protected Fit fit(String text) {
    return Fit.NO;
  }

  /** The text of a file's board. */
  protected String board(PzprFile file) {
    return file.board();
  }

  /** The rules, on a model that has a digit for each place. The givens need no stating. */
  protected abstract void state(P puzzle, Model model);

  /** The board of a link. */
  protected Sheet read(PuzzLink link) {
    throw new BadInputException(Text.quote(link.genre()) + " is not a genre that links can have");
  }

  /** Another program's id for a puzzle of this genre. */
  protected Optional<Word> findId(String text) {
    return Optional.empty();
  }

  /** Whether a record that is of another kind so far states this genre's rules as well. */
  protected boolean takesOver(Kind other, DigitRecord record) {
    return false;
  }

  /** The fields that {@link #read} heeds. */
  protected Set<String> fields() {
    return Set.of();
  }

  /** Whether its boards are square grids of givens, which files lay out as they do Sudokus. */
  protected boolean looksLikeSudoku() {
    return false;
  }

  /** Whether a solution tells all that its puzzle says. */
  protected boolean isToldBySolution() {
    return false;
  }

  final P make(Sheet sheet) {
    return maker.apply(sheet);
  }

  @Override
  public final Notation notation() {
    return new DigitNotation(this);
  }

  @Override
  public final P unpack(Unpacker in) {
    return make(Sheet.parse(kind(), in.getText()));
  }

  @Override
  public final Scene scene(P puzzle, List<Solution> solutions) {
    return puzzle.scene(solutions);
  }

  @Override
  public final Rules rules(P puzzle) {
    return new DigitRules(puzzle, model -> state(puzzle, model));
  }

  @Override
  protected double costOfAPlace() {
    return 1.4;
  }

  /** Digits can be renamed unless clues compute with them. */
  @Override
  public P turned(P puzzle, Turn turn) {
    Sheet sheet = puzzle.sheet();
    Lattice old = new Lattice(sheet.width(), sheet.height());
    int[] digits = turn.points(old, IntStream.range(0, sheet.cells()).map(puzzle::given).toArray());
    List<String> givens =
        IntStream.of(sheet.clues().isEmpty() ? Turn.renamed(digits, 1) : digits)
            .mapToObj(digit -> digit == 0 ? Sheet.BLANK : "" + digit)
            .toList();
    return make(
        new Sheet(
            turn.of(old).width(),
            turn.of(old).height(),
            givens,
            turn.points(old, sheet.regions()),
            turn.points(old, sheet.cages()),
            turn.points(old, sheet.clues()),
            sheet.isDiagonal()));
  }
}
