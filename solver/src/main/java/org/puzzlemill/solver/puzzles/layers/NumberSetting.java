package org.puzzlemill.solver.puzzles.layers;

import java.util.List;
import java.util.OptionalInt;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Options;
import org.puzzlemill.solver.engine.lattice.Lattice;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Statement;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;

/** One number for the whole board, which a header has after the size. */
public final class NumberSetting extends Setting<Integer> {
  private final Statement statement;
  private boolean isLinked;

  public NumberSetting(String name, Statement statement) {
    super(name);
    this.statement = statement;
  }

  /** Links and files start with it. Otherwise they can hold only a board without it. */
  public NumberSetting linked() {
    isLinked = true;
    return this;
  }

  public OptionalInt of(Board board) {
    Integer number = board.get(this, 0);
    return number == null ? OptionalInt.empty() : OptionalInt.of(number);
  }

  /** A letter stands for its place in the alphabet. */
  @Override
  protected Integer parse(String text) {
    if (Clues.parseLetter(text) < 0) {
      throw new BadInputException("is not a number");
    }
    return Clues.parseLetter(text);
  }

  @Override
  protected String nameOfPlace(Lattice cells, int place) {
    return "the " + name();
  }

  @Override
  protected Board readHeader(Board board, List<String> words) {
    return words.isEmpty() ? board : read(board, List.of(words.remove(0)));
  }

  @Override
  protected List<Statement> statements() {
    return List.of(statement);
  }

  /** Of a list or a range, such as A-D, the last counts. */
  @Override
  protected Board readStated(Board board, List<List<String>> values, Options options) {
    if (values.get(0).isEmpty()) {
      return board;
    }
    Board stated =
        read(
            board,
            List.of(
                values
                    .get(0)
                    .get(values.get(0).size() - 1)
                    .replaceFirst("^[aA1]-|^[a-zA-Z]*(?=[a-zA-Z]$)", "")));
    if (board.has(this, 0) && !of(board).equals(of(stated))) {
      throw new BadInputException("the header and the record differ in the " + name());
    }
    return stated;
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    return isLinked ? board.with(this, 0, link.count()) : board;
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    of(board).ifPresent(link::count);
    return isLinked == board.has(this, 0);
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    return isLinked ? read(board, file.grid(1, 1)) : board;
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    of(board).ifPresent(file::number);
    return isLinked == board.has(this, 0);
  }
}
