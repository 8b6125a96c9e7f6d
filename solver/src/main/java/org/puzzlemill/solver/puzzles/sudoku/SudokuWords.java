package org.puzzlemill.solver.puzzles.sudoku;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Cells;
import org.puzzlemill.solver.puzzles.notation.GameId;
import org.puzzlemill.solver.puzzles.notation.Variants;
import org.puzzlemill.solver.puzzles.notation.Word;
import org.puzzlemill.solver.sudoku.Boxes;
import org.puzzlemill.solver.sudoku.Sudoku;

/**
 * A Sudoku as one word: our own with its boxes, a web address, a Solo id or HoDoKu's library form.
 */
final class SudokuWords {
  private static final Pattern ADDRESS =
      Pattern.compile(
          "(https?://[^\\s\"',;<>|]{1,200}?[=/#?])([\\d.]{81})(?![\\w.])([&#/][^\\s\"',;<>|)]*+)?");

  /** A box's rows and columns or a jigsaw's size, flags, a colon or a seed's #, and the cells. */
  private static final Pattern SOLO =
      Pattern.compile(
          "(?<![\\w.*/-])(\\d{1,2})(?:x(\\d{1,2})|(?=j))([jxk]*+)(?:[rm]d?\\d|a)?(?:d[a-z])?([:#])([0-9a-z_]++)(?![.*-]\\S)(,[a-z_\\d,]++)?");

  /** After a technique's code and its digits: the grid, and the candidates that are ruled out. */
  private static final Pattern HODOKU = Pattern.compile("([+.\\d]{81,162}+):((?:[1-9]{3} ?+)*+)");

  private static final Pattern HODOKU_LINE =
      Pattern.compile("\\s*+:\\d{4}[-\\w]*+:\\w*+:(" + HODOKU + ")");
  private static final Pattern NUMBER = Pattern.compile("\\d{1,2}");

  private SudokuWords() {}

  static Optional<Word> find(String text) {
    if (!GameId.mayBeIn(text)) {
      return Optional.empty();
    }
    Matcher library = HODOKU_LINE.matcher(text);
    if (library.lookingAt()) {
      return Optional.of(new Word(library.start(1), library.end(1)));
    }
    return Word.find(Sudoku.WITH_BOXES, text)
        .or(() -> Word.find(ADDRESS, text))
        .or(() -> Word.find(SOLO, text, SudokuWords::isSolo));
  }

  /** Other games, and a size before a plain puzzle, start alike. */
  private static boolean isSolo(MatchResult id) {
    String body = id.group(5);
    int size =
        Integer.parseInt(id.group(1)) * (id.group(2) == null ? 1 : Integer.parseInt(id.group(2)));
    return id.group(3).isEmpty()
        && (id.group(4).equals(":")
            && Cells.isSize(size)
            && (body.matches(".*\\d_\\d.*[a-wyz].*")
                || (body.matches(".*[a-z].*")
                    && GameId.cells(body, NUMBER).size() == size * size)));
  }

  /** Empty unless the text is such a word. */
  static Optional<Sudoku> read(String text) {
    if (!GameId.mayBeIn(text)) {
      return Optional.empty();
    }
    if (Sudoku.WITH_BOXES.matcher(text).matches()) {
      return Optional.of(Sudoku.parse(text));
    }
    Matcher address = ADDRESS.matcher(text);
    Matcher solo = SOLO.matcher(text);
    Matcher library = HODOKU.matcher(text);
    return address.matches()
        ? Optional.of(ofAddress(address))
        : solo.matches() && isSolo(solo)
            ? Optional.of(ofSolo(solo))
            : library.matches() ? Optional.of(ofHodoku(library)) : Optional.empty();
  }

  private static Sudoku ofAddress(MatchResult address) {
    Optional<String> variant =
        Variants.in(address.group(1) + " " + Objects.toString(address.group(3), ""));
    if (variant.isPresent()) {
      throw new BadInputException(
          "the link is for '" + variant.get() + "', which is not supported");
    }
    return Sudoku.parse(address.group(2));
  }

  private static Sudoku ofSolo(MatchResult id) {

    if (id.group(6) != null) {
      throw new BadInputException("the Solo id goes on after its cells");
    }
    Boxes boxes = new Boxes(Integer.parseInt(id.group(1)), Integer.parseInt(id.group(2)));
    List<String> cells = GameId.cells(id.group(5), NUMBER);
    GameId.requireCells(cells, boxes.size(), boxes.size());
    return Sudoku.of(boxes, Alphabet.usual(boxes.size()).values(cells));
  }

  private static Sudoku ofHodoku(MatchResult line) {
    if (!line.group(2).isEmpty()) {
      throw new BadInputException(
          "the HoDoKu line has deleted candidates, which may change the verdict; save it as a grid of candidates, or of givens alone");
    }
    return Sudoku.parse(withoutPlacements(line.group(1)));
  }

  /** HoDoKu puts a plus before a digit that the player has placed. */
  static String withoutPlacements(String text) {
    return text.length() <= 162 && text.indexOf('+') >= 0 && text.matches("([.\\d]|\\+[1-9])*+")
        ? text.replace("+", "")
        : text;
  }
}
