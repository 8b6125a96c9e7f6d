package org.puzzlemill.solver.puzzles.layers;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.core.Labels;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.NamedRule;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/** A further rule that a board has or lacks. */
public final class Flag extends Setting<Boolean> {
  private final String letter;
  private Optional<NamedRule> rule = Optional.empty();
  private String headerWord = "";

  /** With its letter among a link's flags; empty if links show it in another way. */
  public Flag(String name, String letter) {
    super(name);
    this.letter = letter;
  }

  /** One that users and records can name, and that no link has. */
  public static Flag of(NamedRule rule) {
    Flag flag = new Flag(Labels.of(rule), "");
    flag.rule = Optional.of(rule);
    return flag;
  }

  /** A header sets it by this word. */
  public Flag headedBy(String word) {
    headerWord = word;
    return this;
  }

  @Override
  protected Optional<NamedRule> rule() {
    return rule;
  }

  @Override
  protected void draw(Board board, Picture picture) {
    switch (rule.filter(any -> isSet(board)).orElse(NamedRule.FREE)) {
      case DIAGONAL ->
          board.lattice().diagonals().stream()
              .flatMapToInt(IntStream::of)
              .distinct()
              .forEach(cell -> picture.add(Form.TINT, "", cell));
      case NUMBRIX -> picture.addNote("successive numbers share a side");
      case NONZERO -> picture.addNote("a ? is not 0");
      case DISTINCT -> picture.addNote("no two rows and no two columns are equal");
      default -> {}
    }
  }

  @Override
  protected Board readHeader(Board board, List<String> words) {
    return set(board, words.remove(headerWord));
  }

  public boolean isSet(Board board) {
    return board.declares(this) && board.has(this, 0);
  }

  /** It refuses a genre that has no such rule. */
  public Board set(Board board, boolean isSet) {
    return isSet ? board.read(name(), List.of("")) : board;
  }

  @Override
  protected Boolean parse(String text) {
    if (!text.isEmpty() && !text.equals("true")) {
      throw new BadInputException("cannot follow '" + name() + "'");
    }
    return true;
  }

  @Override
  protected String word(Board board) {
    return ":" + name();
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    return set(board, !letter.isEmpty() && link.hasFlags());
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    if (isSet(board) && !letter.isEmpty()) {
      link.flag(letter);
    }
    return rule.isEmpty() || !isSet(board);
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    return board;
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    return !isSet(board);
  }
}
