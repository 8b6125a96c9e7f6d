package org.puzzlemill.solver.puzzles.layers;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/** One of two symbols in some cells. Links and files count them from 1, and a text may too. */
public final class SymbolLayer extends Layer<SymbolLayer.Symbol> {
  /** The signs are the characters that stand for it in a text. It is written as the first. */
  public record Symbol(String name, String signs, Form form) {}

  private final List<Symbol> symbols;

  public SymbolLayer(String name, Symbol first, Symbol second) {
    super(name);
    symbols = List.of(first, second);
  }

  @Override
  protected @Nullable Symbol parse(String text) {
    for (int number = 1; number <= symbols.size() && text.length() == 1; number++) {
      if (symbols.get(number - 1).signs.contains(text) || text.charAt(0) == '0' + number) {
        return symbols.get(number - 1);
      }
    }
    if (Clues.isBlank(text) || text.equals("0")) {
      return null;
    }
    throw new BadInputException(
        "is not a blank, '" + spell(symbols.get(0)) + "' or '" + spell(symbols.get(1)) + "'");
  }

  @Override
  protected String spell(Symbol symbol) {
    return symbol.signs.substring(0, 1);
  }

  @Override
  protected void draw(Symbol symbol, int cell, Picture picture) {
    picture.add(symbol.form, "", cell);
  }

  @Override
  protected String inWords(Symbol symbol) {
    return "a " + symbol.name;
  }

  @Override
  protected String nameOf(Board board, Clue<Symbol> clue) {
    return "the " + clue.value().name + " at " + board.lattice().name(clue.place());
  }

  private int[] numbers(Board board) {
    int[] numbers = new int[board.lattice().points()];
    board.clues(this).forEach(clue -> numbers[clue.place()] = symbols.indexOf(clue.value()) + 1);
    return numbers;
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    int[] numbers = link.triples();
    return board.with(this, cell -> numbers[cell] == 0 ? null : symbols.get(numbers[cell] - 1));
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    link.triples(numbers(board));
    return true;
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    file.cells(texts(board, symbol -> Integer.toString(symbols.indexOf(symbol) + 1)));
    return true;
  }
}
