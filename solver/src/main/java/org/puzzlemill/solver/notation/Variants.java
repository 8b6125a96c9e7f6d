package org.puzzlemill.solver.notation;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words by which files speak of genres and rules that no genre here has. */
public final class Variants {
  private static final Set<String> WORDS =
      Stream.of(
              """
              killer cage jigsaw irregular squiggly nonomino diagonal xsudoku sudokux samurai gattai
              windoku hyper hypersudoku argyle asterisk girandola disjoint thermo thermometer arrow
              kropki sandwich knight antiknight antiking consecutive nonconsecutive renban whisper
              palindrome xv evenodd oddeven parity inequality inequalities greaterthan futoshiki latin
              latinsquare kenken calcudoku mathdoku kendoku kakuro kakurasu skyscraper suguru tectonic
              nonogram picross akari lightup hitori nurikabe heyawake starbattle shikaku sikaku hashi
              hashiwokakero masyu mashu yajilin fillomino binairo takuzu minesweeper tapa norinori
              kuromasu hidato numbrix ripple sukoro tents battleship magicsquare
              """
                  .strip()
                  .split("\\s+"))
          .map(Text::plain)
          .collect(Collectors.toUnmodifiableSet());

  private static final Pattern WITH_X =
      Pattern.compile(
          "(?i:(?<![a-z\\d])x[-_]sudoku|sudoku[-_]x(?![a-z\\d]))|(?<![\\dX] )\\bX Sudoku|Sudoku X\\b(?! [\\dX])");

  private Variants() {}

  /** The first such name in a text. An x by itself may be a blank, or part of a size. */
  public static Optional<String> in(String text) {
    return among(Text.words(text))
        .or(() -> WITH_X.matcher(text).results().findFirst().map(MatchResult::group));
  }

  /** The first such word among {@link Text#words}, or pair of them, as "star battle" is. */
  public static Optional<String> among(List<String> words) {
    for (int i = 0; i < words.size(); i++) {
      String word = words.get(i);
      String pair =
          i + 1 < words.size() && word.length() > 1 && words.get(i + 1).length() > 1
              ? word + words.get(i + 1)
              : word;
      for (String name :
          List.of(
              word, pair, word.endsWith("sudoku") ? word.substring(0, word.length() - 6) : word)) {
        if (WORDS.contains(name)) {
          return Optional.of(name);
        }
      }
    }
    return Optional.empty();
  }
}
