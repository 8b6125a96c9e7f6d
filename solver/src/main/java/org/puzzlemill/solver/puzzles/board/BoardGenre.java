package org.puzzlemill.solver.puzzles.board;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Kind;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.core.Solution;
import org.puzzlemill.solver.core.Unpacker;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.engine.limits.Deadline;
import org.puzzlemill.solver.engine.model.Answers;
import org.puzzlemill.solver.engine.model.Domains;
import org.puzzlemill.solver.engine.model.Model;
import org.puzzlemill.solver.engine.search.Strategy;
import org.puzzlemill.solver.engine.stages.Rules;
import org.puzzlemill.solver.puzzles.genre.Genre;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.Notation;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * A genre as a declaration: its layers, its pen, its rules and its checker. Its forms, its packing,
 * its symmetries and its picture follow from the layers.
 *
 * @param <V> the answer as variables
 * @param <S> a solution as the checker looks at it
 */
public abstract class BoardGenre<V, S> implements Genre<Board> {
  final Declaration declaration;

  protected BoardGenre(Declaration declaration) {
    this.declaration = declaration;
  }

  protected abstract Pen<V, S> pen(Board board);

  protected abstract void rules(Board board, V answer, Model model);

  /** States the rules afresh, clue by clue. It uses nothing of {@link #rules}, and no model. */
  protected abstract void check(Board board, S answer, Check check);

  /** Refuses a board whose layers do not go together. */
  protected Board wellFormed(Board board) {
    return board;
  }

  protected Strategy strategy(Board board) {
    return pen(board).answers() instanceof Answers.Digits
        ? Strategy.FOR_DIGITS
        : Strategy.FOR_MARKS;
  }

  /** The rule that judges a puzzle, where the genre has several. */
  protected String ruleName(Board board) {
    return layers().stream()
        .flatMap(layer -> layer.rule().filter(any -> board.has(layer, 0)).stream())
        .map(Labels::of)
        .collect(joining(" "));
  }

  /**
   * What an answer that lists coordinates need not say of a cell: its digit, or else 1 for any
   * clue.
   */
  protected int givenAt(Board board, int cell) {
    return layers().stream()
            .anyMatch(layer -> layer.rows() == Layer.Rows.CLUES && board.has(layer, cell))
        ? 1
        : 0;
  }

  /** A stored solution that has a text for each cell. */
  protected Solution readSolution(Board board, List<String> cells) {
    return penOf(board).read(cells);
  }

  /** A sentence that says why a board has no solution, if its clues' totals disagree. */
  protected Optional<String> imbalance(Board board) {
    return Optional.empty();
  }

  /** Whether a board's rules are the same after a turn. */
  protected boolean allows(Board board, Turn turn) {
    return declaration.turns.contains(turn);
  }

  /** Whether a board's rules ask only which of a layer's values are equal. */
  protected boolean allowsRenaming(Board board, Layer<?> layer) {
    return declaration.renamed.contains(layer);
  }

  /** Adds to the picture what no layer draws. */
  protected void draw(Board board, Picture picture) {}

  /** Says how its puzzles are generated. The options are those of {@link #options}. */
  protected Design<S> design(Design<S> usual, Board blank, Options options) {
    return usual;
  }

  /** For puzzles of a size, or else of the genre's usual one. */
  public final Design<S> design(Optional<Lattice> size, Options options) {
    Board blank =
        withRules(
            blank(size.orElse(declaration.usualSize)),
            namedRules().isEmpty() ? Set.of() : NamedRule.in(options));
    return design(new Design<>(this, blank), blank, options);
  }

  /** The rules that a user or a record can add to its boards. */
  public final List<NamedRule> namedRules() {
    return layers().stream().flatMap(layer -> layer.rule().stream()).toList();
  }

  /** The board with those of some rules that it can have. */
  final Board withRules(Board plain, Set<NamedRule> rules) {
    Board board = plain;
    for (Layer<?> layer : layers()) {
      board =
          layer.rule().filter(rules::contains).isPresent()
              ? board.read(layer.name(), List.of(""))
              : board;
    }
    return board;
  }

  /** Empty if the site has no such genre. */
  protected String linkName(Board board) {
    return declaration.linkName;
  }

  /** The one-line form of a board that no link can hold. */
  protected String word(Board board) {
    return LayerWord.of(board, layers());
  }

  @Override
  public Notation notation() {
    return new BoardNotation(this);
  }

  public final Board blank(Lattice cells) {
    return new Board(this, cells);
  }

  final List<Layer<?>> layers() {
    return declaration.layers;
  }

  public final boolean declares(String layer) {
    return layers().stream().anyMatch(each -> each.name().equals(layer));
  }

  final Layer<?> layer(String name) {
    for (Layer<?> layer : layers()) {
      if (layer.name().equals(name)) {
        return layer;
      }
    }
    String extra = name.equals("diagonal") ? "the diagonal rule" : name;
    throw new BadInputException("a " + kind().label() + " cannot have " + extra);
  }

  final Pen<V, S> penOf(Board board) {
    return board.derived(Pen.class, () -> pen(board));
  }

  final Check check(Board board, Solution solution) {
    Check check = new Check(board);
    Pen<V, S> pen = penOf(board);
    check.rule("a solution has a possible value for each place", pen.fits(solution));
    if (check.passes()) {
      check(board, pen.view(solution), check);
      layers().forEach(check::requireChecked);
    }
    return check;
  }

  final String line(Board board) {
    LinkWriter link = new LinkWriter(linkName(board), board.lattice());
    return !linkName(board).isEmpty()
            && declaration.written.stream().allMatch(layer -> layer.writeLink(board, link))
        ? link.finish()
        : word(board);
  }

  @Override
  public final Optional<String> pzprFile(Board board) {
    PzprWriter file = new PzprWriter(board.lattice());
    if (linkName(board).isEmpty()
        || !declaration.filed.stream().allMatch(layer -> layer.writeFile(board, file))) {
      return Optional.empty();
    }
    penOf(board).writeBlank(file);
    return Optional.of(file.finish(linkName(board)));
  }

  @Override
  public final Board unpack(Unpacker in, Runnable step) {
    if (in.getInt() != Board.PACKED) {
      throw new IllegalArgumentException("the bytes are no board");
    }
    Board board = blank(new Lattice(in.getInt(), in.getInt()));
    for (Layer<?> layer : layers()) {
      board = board.unpack(layer, in);
    }
    return board.checked();
  }

  @Override
  public final Board turned(Board old, Turn wanted) {
    Turn turn = allows(old, wanted) ? wanted : Turn.NONE;
    Board board = blank(turn.of(old.lattice()));
    for (Layer<?> layer : layers()) {
      board = board.turnedFrom(old, layer, turn);
      board = allowsRenaming(old, layer) ? layer.renamed(board) : board;
    }
    return board.checked();
  }

  @Override
  public final Optional<Picture> picture(Board board) {
    Picture picture = new Picture(declaration.title, board.lattice());
    Pen<V, S> pen = penOf(board);
    IntStream.range(0, board.answerSize())
        .forEach(place -> picture.addPlace(pen.glyph(place), pen.glyphsByValue(place)));
    pen.draw(picture);
    layers().forEach(layer -> layer.draw(board, picture));
    draw(board, picture);
    return Optional.of(picture);
  }

  @Override
  public final Rules rulesOf(Board board) {
    Pen<V, S> pen = penOf(board);
    return new Rules() {
      @Override
      public Domains domains(Deadline deadline) {
        Model model = new Model(pen.answers(), deadline);
        rules(board, pen.variables(model), model);
        return model.finish().newDomains(deadline);
      }

      @Override
      public Strategy strategy() {
        return BoardGenre.this.strategy(board);
      }

      @Override
      public Stream<String> legend() {
        return IntStream.range(0, pen.answers().variables()).mapToObj(pen::meaning);
      }

      @Override
      public String nameOf(int place) {
        return pen.nameOf(place);
      }
    };
  }

  public final String title() {
    return declaration.title;
  }

  /** Its rules in a player's words; empty if it does not say. */
  public final String summary() {
    return declaration.summary;
  }

  /** How its rows are written, in Markdown; empty if it does not say. */
  public final String writing() {
    return declaration.writing;
  }

  /** What else it is called, as people write that. */
  public final List<String> otherNames() {
    return Collections.unmodifiableList(declaration.otherNames);
  }

  /** Its name at puzz.link; empty if the site has no such genre. */
  public final String linkName() {
    return declaration.linkName;
  }

  @Override
  public final Kind kind() {
    return declaration.kind;
  }

  @Override
  public final Set<String> names() {
    return Collections.unmodifiableSet(declaration.names);
  }
}
