package org.puzzlemill.solver.puzzles.layers;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.engine.lattice.Direction;
import org.puzzlemill.solver.engine.lattice.Turn;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/** One of a few symbols in some cells. Links and files give each a number, by default from 1 up. */
public final class SymbolLayer extends Layer<SymbolLayer.Symbol> {
  /**
   * The signs are the characters that stand for it in a text. It is written as the first.
   *
   * @param text what is drawn with its form; mostly empty
   * @param way where it points, if a turn of the board makes it another symbol
   */
  public record Symbol(String name, String signs, Form form, String text, Optional<Direction> way) {
    public Symbol(String name, String signs, Form form) {
      this(name, signs, form, "", Optional.empty());
    }

    public static Symbol written(String name, String signs, String text) {
      return new Symbol(name, signs, Form.TEXT, text, Optional.empty());
    }

    public Symbol pointing(Direction other) {
      return new Symbol(name, signs, form, text, Optional.of(other));
    }
  }

  private final List<Symbol> symbols;

  /**
   * By symbol, its number in a link that has runs of blanks; empty for one that has three cells to
   * a character.
   */
  private List<Integer> codes = List.of();

  private String filePrefix = "";

  public SymbolLayer(String name, Symbol... symbols) {
    super(name);
    this.symbols = List.of(symbols);
  }

  /** Links and files have these numbers for the symbols, among runs of blanks. */
  public SymbolLayer linkedAs(Integer... numbers) {
    codes = List.of(numbers);
    return this;
  }

  /**
   * A link may end before it. A file has its numbers after a q, as the player's own marks stand in
   * the same grid.
   */
  public SymbolLayer withinMargins() {
    filePrefix = "q";
    return this;
  }

  /** A text may count two symbols from 1, unless digits are their signs. */
  @Override
  protected @Nullable Symbol parse(String text) {
    Optional<Symbol> found =
        symbols.stream()
            .filter(symbol -> text.length() == 1 && symbol.signs.contains(text))
            .findFirst();
    if (found.isEmpty() && symbols.size() == 2 && text.matches("[12]")) {
      return symbols.get(text.charAt(0) - '1');
    } else if (found.isEmpty() && !Clues.isBlank(text) && !text.equals("0")) {
      List<String> signs = symbols.stream().map(symbol -> "'" + spell(symbol) + "'").toList();
      throw new BadInputException(
          "is not a blank, "
              + String.join(", ", signs.subList(0, signs.size() - 1))
              + " or "
              + signs.get(signs.size() - 1));
    }
    return found.orElse(null);
  }

  @Override
  protected String spell(Symbol symbol) {
    return symbol.signs.substring(0, 1);
  }

  @Override
  protected void draw(Symbol symbol, int cell, Picture picture) {
    picture.add(symbol.form, symbol.text, cell);
  }

  @Override
  protected String inWords(Symbol symbol) {
    return (symbol.name.matches("[aeiou].*") ? "an " : "a ") + symbol.name;
  }

  @Override
  protected String nameOf(Board board, Clue<Symbol> clue) {
    return "the " + clue.value().name + " at " + board.lattice().name(clue.place());
  }

  @Override
  protected @Nullable Symbol turned(Board old, Turn turn, int cell) {
    Symbol symbol = super.turned(old, turn, cell);
    return symbol == null || symbol.way.isEmpty()
        ? symbol
        : symbols.stream()
            .filter(other -> other.way.equals(symbol.way.map(way -> way.turned(turn))))
            .findFirst()
            .orElseThrow();
  }

  private int codeOf(Symbol symbol) {
    return codes.isEmpty() ? symbols.indexOf(symbol) + 1 : codes.get(symbols.indexOf(symbol));
  }

  private int blankCode() {
    return codes.isEmpty() ? 0 : Clues.BLANK;
  }

  private Board withCodes(Board board, int[] numbers) {
    return board.with(
        this,
        cell ->
            numbers[cell] == blankCode() || numbers[cell] == Clues.BLANK
                ? null
                : symbols.stream()
                    .filter(symbol -> codeOf(symbol) == numbers[cell])
                    .findFirst()
                    .orElseThrow(
                        () ->
                            BadInputException.unsupported(
                                "symbol " + numbers[cell],
                                "the symbol at "
                                    + board.lattice().name(cell)
                                    + " is not supported")));
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    return !filePrefix.isEmpty() && link.isAtEnd()
        ? board
        : withCodes(
            board, codes.isEmpty() ? link.triples() : link.numbers(board.lattice().points()));
  }

  /** Three cells to a character leave room for two symbols. */
  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    int[] numbers = new int[board.lattice().points()];
    Arrays.fill(numbers, blankCode());
    board.clues(this).forEach(clue -> numbers[clue.place()] = codeOf(clue.value()));
    if (codes.isEmpty()) {
      link.triples(numbers);
    } else {
      link.numbers(numbers);
    }
    return fitsSite(board);
  }

  private boolean fitsSite(Board board) {
    return !codes.isEmpty()
        || board.clues(this).stream().allMatch(clue -> codeOf(clue.value()) <= 2);
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    return withCodes(
        board,
        TextGrid.of(file)
            .read(
                text ->
                    text.startsWith(filePrefix)
                        ? Clues.parse(text.substring(filePrefix.length()))
                        : Clues.BLANK,
                "a blank or a symbol's number"));
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    file.cells(texts(board, symbol -> filePrefix + Clues.text(codeOf(symbol))));
    return fitsSite(board);
  }
}
