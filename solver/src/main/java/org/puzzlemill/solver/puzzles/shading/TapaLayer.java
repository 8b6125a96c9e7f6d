package org.puzzlemill.solver.puzzles.shading;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.board.Board;
import org.puzzlemill.solver.puzzles.board.Clue;
import org.puzzlemill.solver.puzzles.board.Layer;
import org.puzzlemill.solver.puzzles.notation.Clues;
import org.puzzlemill.solver.puzzles.notation.LinkReader;
import org.puzzlemill.solver.puzzles.notation.LinkWriter;
import org.puzzlemill.solver.puzzles.notation.PzprFile;
import org.puzzlemill.solver.puzzles.notation.PzprWriter;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.TextGrid;
import org.puzzlemill.solver.puzzles.picture.Form;
import org.puzzlemill.solver.puzzles.picture.Picture;

/**
 * The lengths of the runs around some cells, as a text of up to four characters in rising order. A
 * ? is a run whose length is not told.
 */
final class TapaLayer extends Layer<String> {
  /**
   * By the count of a clue's runs, from two up: its first code in a link, and the base of its
   * digits.
   */
  private static final int[] FIRST_CODES = {360, 396, 460, 476};

  private static final int[] BASES = {6, 4, 2};

  TapaLayer() {
    super("runs");
  }

  static String sorted(String runs) {
    return runs.chars().sorted().mapToObj(Character::toString).collect(joining());
  }

  /** janko.at has a 9 for a ?. */
  @Override
  protected @Nullable String parse(String text) {
    String runs = text.replaceAll("(?<=[\\d?])[,;/+ ](?=[\\d?])", "").replace('9', '?');
    if (!Clues.isBlank(text) && !runs.matches("0|[1-8?]{1,4}")) {
      throw new BadInputException("is not a blank, a 0, or up to four lengths such as '13'");
    }
    return Clues.isBlank(text) ? null : sorted(runs);
  }

  @Override
  protected void draw(String runs, int cell, Picture picture) {
    picture.add(Form.NUMBERS, inWords(runs), cell);
  }

  @Override
  protected String inWords(String runs) {
    return String.join(" ", Text.characters(runs));
  }

  @Override
  protected String nameOf(Board board, Clue<String> clue) {
    return "the " + inWords(clue.value()) + " at " + board.lattice().name(clue.place());
  }

  @Override
  protected Board readLink(Board board, LinkReader link) {
    int[] codes =
        link.coded(
            'g',
            first ->
                first == '.'
                    ? Clues.UNTOLD
                    : first <= '9'
                        ? LinkReader.digit(first, 10)
                        : 36 * LinkReader.digit(first, 16)
                            + LinkReader.digit(link.character(), 36));
    return read(board, IntStream.of(codes).mapToObj(TapaLayer::runsOf).toList());
  }

  private static String runsOf(int code) {
    for (int at = 0; at < BASES.length; at++) {
      if (code >= FIRST_CODES[at] && code < FIRST_CODES[at + 1]) {
        String digits = Integer.toString(code - FIRST_CODES[at], BASES[at]);
        return ("0".repeat(at + 2 - digits.length()) + digits).replace('0', '?');
      }
    }
    return code == 9 ? "1111" : code < 9 ? Clues.text(code) : "#" + code;
  }

  /** Empty for runs that no link can hold, and for which no cell has room. */
  private static String codeOf(String runs) {
    if (runs.length() == 1 || runs.equals("1111")) {
      return runs.replace("1111", "9").replace('?', '.');
    }
    int base = BASES[runs.length() - 2];
    String digits = runs.replace('?', '0');
    return digits.chars().allMatch(digit -> digit - '0' < base)
        ? Integer.toString(FIRST_CODES[runs.length() - 2] + Integer.parseInt(digits, base), 36)
        : "";
  }

  @Override
  protected boolean writeLink(Board board, LinkWriter link) {
    List<String> codes = texts(board, TapaLayer::codeOf);
    link.coded(
        IntStream.range(0, codes.size())
            .map(cell -> board.has(this, cell) ? 0 : Clues.BLANK)
            .toArray(),
        'g',
        codes::get);
    return !codes.contains("");
  }

  @Override
  protected Board readFile(Board board, PzprFile file) {
    return read(
        board, TextGrid.of(file).cells().stream().map(text -> text.replace('-', '?')).toList());
  }

  @Override
  protected boolean writeFile(Board board, PzprWriter file) {
    file.cells(texts(board, runs -> String.join(",", Text.characters(runs.replace('?', '-')))));
    return true;
  }
}
