package org.puzzlemill.solver.puzzles.notation;

import java.util.Arrays;
import java.util.List;

/** A cell's number as an int, where it may also be missing or not told. */
public final class Clues {
  public static final int BLANK = -1;

  /** There is a clue, but its number is not told. */
  public static final int UNTOLD = -2;

  public static final int MAX = 999_999;

  /** What {@link #parse} makes of any other text. */
  public static final int UNREADABLE = -3;

  private Clues() {}

  public static boolean isBlank(String cell) {
    return cell.isEmpty() || (cell.length() == 1 && ".-_·–".contains(cell));
  }

  /** Also as a word processor writes it. */
  public static boolean isDash(String cell) {
    return cell.length() == 1 && "-_–".contains(cell);
  }

  /** A blank, a question mark, or a number of up to six digits. */
  public static int parse(String cell) {
    if (isBlank(cell) || cell.equals("?")) {
      return isBlank(cell) ? BLANK : UNTOLD;
    }
    return cell.length() <= 6 && Text.isDigits(cell) ? Integer.parseInt(cell) : UNREADABLE;
  }

  /** The same, where a is 1, b is 2 and so on. */
  public static int parseLetter(String cell) {
    return cell.matches("[a-wA-W]") ? Character.toLowerCase(cell.charAt(0)) - 'a' + 1 : parse(cell);
  }

  public static String letter(int clue) {
    return clue < 1 || clue > 23 ? text(clue) : Character.toString('A' + clue - 1);
  }

  /** A blank is empty. */
  public static String text(int clue) {
    return clue == BLANK ? "" : clue == UNTOLD ? "?" : Integer.toString(clue);
  }

  public static List<String> texts(int[] clues) {
    return Arrays.stream(clues).mapToObj(Clues::text).toList();
  }
}
