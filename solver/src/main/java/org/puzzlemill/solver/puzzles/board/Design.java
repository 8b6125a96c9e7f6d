package org.puzzlemill.solver.puzzles.board;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.engine.lattice.Lattice;

/**
 * What is particular to one genre when its puzzles are generated. The generator takes a sketch,
 * which is a board without clues, and draws a random solution of it. It furnishes the board with
 * what depends on that solution, and works out all clues. Then it varies the board until it is
 * unique, and drops the clues that it can do without.
 *
 * <p>By default the sketch is the blank board, nothing is furnished, and any clue may be dropped. A
 * design does not change once it is in use.
 *
 * @param <S> a solution as the checker looks at it
 */
public final class Design<S> {
  /** Adds what no checker works out, such as cages in which no digit repeats. */
  public interface Furnisher<S, B> {
    B furnish(Board sketch, S answer, Chance chance);
  }

  /** A change at a cell that no single layer can make. */
  public interface Variation<S> {
    Optional<Board> vary(Board board, S answer, int cell, Chance chance);
  }

  private final BoardGenre<?, S> genre;
  private final Lattice cells;
  private Function<Chance, Board> sketcher;
  private Furnisher<S, Optional<Board>> furnisher = (sketch, answer, chance) -> Optional.of(sketch);
  private List<Layer<?>> kept = List.of();
  private List<Layer<?>> unused = List.of();
  private List<Layer<?>> fixed = List.of();
  private double markShare = 0.5;
  private List<Layer<?>> preferred = List.of();
  private Variation<S> variation = (board, answer, cell, chance) -> Optional.empty();
  private boolean needsSearch;
  private boolean repairsSolutions;
  private boolean allowsSymmetry;

  Design(BoardGenre<?, S> genre, Board blank) {
    this.genre = genre;
    cells = blank.lattice();
    sketcher = chance -> blank;
  }

  public Design<S> sketchedBy(Function<Chance, Board> other) {
    sketcher = other;
    return this;
  }

  public Design<S> furnishedBy(Furnisher<S, Board> other) {
    return furnishedIfPossibleBy(
        (sketch, answer, chance) -> Optional.of(other.furnish(sketch, answer, chance)));
  }

  public Design<S> furnishedIfPossibleBy(Furnisher<S, Optional<Board>> other) {
    furnisher = other;
    return this;
  }

  /** Players expect every clue of these layers. */
  public Design<S> keeping(Layer<?>... layers) {
    kept = List.of(layers);
    return this;
  }

  public Design<S> variedBy(Variation<S> other) {
    variation = other;
    return this;
  }

  /** The clues of these layers are the last to be dropped. */
  public Design<S> preferring(Layer<?>... layers) {
    preferred = List.of(layers);
    return this;
  }

  public boolean prefers(Clue<?> clue) {
    return preferred.contains(clue.layer());
  }

  /** Players expect no clue of these layers. */
  public Design<S> leavingOut(Layer<?>... layers) {
    unused = List.of(layers);
    return this;
  }

  /**
   * The clues of this layer are kept, and do not follow from a solution. So a solution is redrawn
   * under them.
   */
  public Design<S> drawingUnder(Layer<?> layer) {
    fixed = List.of(layer);
    return keeping(layer);
  }

  /** Where a random solution has the choice, it marks a place with this probability. */
  public Design<S> marking(double share) {
    markShare = share;
    return this;
  }

  /**
   * Its boards can hardly be varied without their solution, so that is redrawn around each change.
   */
  public Design<S> repairingSolutions() {
    repairsSolutions = true;
    return this;
  }

  /** Probing seldom solves its puzzles, so a search must show that one is unique. */
  public Design<S> provenBySearch() {
    needsSearch = true;
    return this;
  }

  /**
   * Any cell can have a clue that may be dropped, so those that stay can be placed symmetrically.
   */
  public Design<S> withCluesAnywhere() {
    allowsSymmetry = true;
    return this;
  }

  public boolean allowsSymmetry() {
    return allowsSymmetry && unused.isEmpty();
  }

  /** As {@code 10x8}. */
  public String size() {
    return cells.width() + "x" + cells.height();
  }

  public double markShare() {
    return markShare;
  }

  public boolean needsSearch() {
    return needsSearch;
  }

  /** It refuses a size that the genre cannot have. */
  public Board sketch(Chance chance) {
    return sketcher.apply(chance);
  }

  /** The sketch with all the clues that one of its solutions gives; empty if that has failed. */
  public Optional<Board> finish(Board sketch, Solution solution, Chance chance) {
    return furnisher
        .furnish(sketch, genre.penOf(sketch).view(solution), chance)
        .flatMap(board -> withAllClues(board, solution));
  }

  /** The board with its clues worked out anew; empty unless the solution then solves it. */
  public Optional<Board> withAllClues(Board board, Solution solution) {
    try {
      Check check = board.check(solution);
      if (!check.keepsRules()) {
        return Optional.empty();
      }
      Board full = board;
      for (Layer<?> layer : check.layersOfClues()) {
        if (!unused.contains(layer) && !(layer instanceof ListLayer)) {
          full = workOut(full, layer, check);
        }
      }
      return Optional.of(full.checked()).filter(whole -> whole.isSolvedBy(solution));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  /** A kept clue for which the solution gives no value stays as it is, and is then broken. */
  private <C> Board workOut(Board board, Layer<C> layer, Check check) {
    return board.with(
        layer,
        place -> {
          C value = check.workOut(layer, place);
          return value == null && kept.contains(layer)
              ? board.get(layer, place)
              : layer.settled(board, place, value);
        });
  }

  /** How many ways there are to {@link #vary} a board. */
  public int ways() {
    return genre.layers().size() + 1;
  }

  /** The board with a small random change at a cell. Its clues are yet to be worked out. */
  public Optional<Board> vary(Board board, Solution solution, int way, int cell, Chance chance) {
    if (way == genre.layers().size()) {
      return variation.vary(board, genre.penOf(board).view(solution), cell, chance);
    }
    Layer<?> layer = genre.layers().get(way);
    return unused.contains(layer) ? Optional.empty() : layer.varied(board, cell, chance);
  }

  public boolean repairsSolutions() {
    return repairsSolutions;
  }

  /** The clues that may be dropped. */
  public List<Clue<?>> optionalClues(Board board) {
    return board.clues().stream().filter(clue -> !kept.contains(clue.layer())).toList();
  }

  /** The board without the clues that a solution gives. */
  public Board bare(Board board) {
    return board.without(
        board.clues().stream()
            .filter(clue -> !(clue.layer() instanceof ListLayer) && !fixed.contains(clue.layer()))
            .toList());
  }
}
