package org.puzzlemill.solver.pencil;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.genre.NamedGenre;
import org.puzzlemill.solver.genre.Scene;
import org.puzzlemill.solver.lattice.Turn;
import org.puzzlemill.solver.model.Model;
import org.puzzlemill.solver.notation.LinkReader;
import org.puzzlemill.solver.notation.Notation;
import org.puzzlemill.solver.notation.PuzzLink;
import org.puzzlemill.solver.notation.PzprFile;
import org.puzzlemill.solver.notation.Source;
import org.puzzlemill.solver.notation.Text;
import org.puzzlemill.solver.rules.Rules;

/**
 * A genre of pencil puzzles. What is left to a subclass is its names, its reading and its rules.
 */
public abstract class PencilGenre<P extends PencilPuzzle> extends NamedGenre<P> {
  private final Function<Board, P> maker;

  protected PencilGenre(Kind kind, Class<P> type, Function<Board, P> maker, String... otherNames) {
    super(kind, type, otherNames);
    this.maker = maker;
  }

  /** The rules, on a model whose first variables are the marks of the puzzle's pen. */
  protected abstract void state(P puzzle, Model model);

  /** Whether no solution has all the marks of another. */
  protected boolean hasMinimalAnswers(P puzzle) {
    return true;
  }

  /** The board of a grid of clues; by default, of numbers from 1 up. */
  protected Board read(Grid grid) {
    return grid.numbers();
  }

  protected Board read(BoardRecord record) {
    return read(record.grid());
  }

  protected Board read(PzprFile file) {
    return read(Grid.of(file));
  }

  protected Board read(LinkReader link) {
    return new Board(link.lattice(), link.numbers(link.lattice().points()));
  }

  /** Refuses a board that its record's fields contradict. */
  protected void check(Board board, BoardRecord record) {}

  /** The flag that its links may have, as it changes no rule. */
  protected String idleFlag() {
    return "";
  }

  /** Whether its records may have a field of regions. */
  protected boolean hasRegions() {
    return false;
  }

  /** Whether its clues stand beside the board, a line of text for each line of cells. */
  protected boolean hasMargins() {
    return false;
  }

  /** By default, of a board that has one layer of clues. */
  protected Board turned(Board board, Turn turn) {
    return new Board(turn.of(board.lattice()), turn.points(board.lattice(), board.layer(0)));
  }

  @Override
  public final P turned(P puzzle, Turn turn) {
    return make(turned(puzzle.board(), turn));
  }

  final P make(Board board) {
    return maker.apply(board);
  }

  /** From a link, or from any text of this genre. */
  public final P parse(String text) {
    Source source = Source.of(Text.trim(text), Options.NONE);
    Optional<PuzzLink> link = PuzzLink.find(text).map(word -> PuzzLink.parse(word.in(text)));
    if (link.isPresent() && !names().contains(Text.plain(link.get().genre()))) {
      throw new BadInputException("the link is not for a " + Labels.of(kind()));
    }
    return type()
        .cast(
            link.map(address -> notation().read(address, source))
                .orElseGet(() -> notation().read(source))
                .puzzle());
  }

  @Override
  public final Notation notation() {
    return new PencilNotation(this);
  }

  @Override
  public final P unpack(Unpacker in) {
    return make(Board.unpack(in));
  }

  @Override
  public final Scene scene(P puzzle, List<Solution> solutions) {
    return puzzle.scene(solutions);
  }

  @Override
  public final Rules rules(P puzzle) {
    return new PencilRules(puzzle, hasMinimalAnswers(puzzle), model -> state(puzzle, model));
  }
}
