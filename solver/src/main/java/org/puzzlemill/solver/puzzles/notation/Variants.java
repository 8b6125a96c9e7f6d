package org.puzzlemill.solver.puzzles.notation;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
              slitherlink numberlink kuromasu hidato numbrix ripple sukoro tents battleship magicsquare
              campsite binario gokigen slant dominosa magnets bimaru hidoku hakyuu
              nurimisaki kurodoko shimaguni nurimaze shakashaka sashigane dbchoco doublechoco countryroad
              castlewall hotaru tentaisho galaxies nuruomino
              konsekutiv randsummen wolkenkratzer vergleich
              kurotto yinyang aqre araf ayeheya chocona doppelblock fobidoshi geradeweg hakoiri herugolf
              kakuru kurochute makaro mochikoro moonsun nanro nondango nuribou putteria renkatsu shirokuro
              stostone tasquare tatamibari tilepaint usoone yajikazu yajisan yosenabe
              """
                  .strip()
                  .split("\\s+"))
          .map(Text::plain)
          .collect(Collectors.toUnmodifiableSet());

  private static final Pattern WITH_X =
      Pattern.compile(
          "(?i:(?<![a-z\\d])x[-_]sudoku|sudoku[-_]x(?![a-z\\d]))|(?<![\\dX] )\\bX Sudoku|Sudoku X\\b(?! [\\dX])");

  /** Ordinary words, which name a variant only before "Sudoku". */
  private static final Pattern BEFORE_SUDOKU =
      Pattern.compile(
          "(?i)(?<![a-z])(miracle|fortress|quadruple|quad|clone|frame|outside|offset|cent(?:er|re)[-_ ]?dot|toroidal|entropic|modular|fog|tripod|odd|even|comparison|nrc|extra[-_ ]?regions?|colou?r|butterfly|flower|sohei|windmill|twin|chaos|deficit|surplus|sum|product|chess|queen|king|window|pyramid|percent|rossini|magic)[-_ ]?sudoku");

  /** Ordinary words, which name a genre only before "puzzle", or in capitals. */
  private static final Pattern BEFORE_PUZZLE =
      Pattern.compile(
          "(?<![a-zA-Z])(?:(?i:(?:cave|corral|creek|firefly|lits)(?=[-_ ]?puzzle))|LITS(?![a-zA-Z]))");

  /** A pattern of givens, and a technique among others, which are no rules. */
  private static final Pattern LOOKALIKES =
      Pattern.compile(
          "(?i)(anti[-_ ]?)?diagonal(ly)?[-_ ]?symmetr|symmetry\\W{1,3}(anti[-_ ]?)?diagonal|(?<=(?:wing|fish|kite|single|pair)s?\\W{1,5})skyscraper|skyscraper(?=\\W{1,5}[\\w -]{0,12}(?:wing|fish|kite|single|pair))");

  /** A random id may spell a short name, such as xv, by chance. */
  private static final Pattern ID =
      Pattern.compile(
          "(?<![\\p{Alnum}])(?!\\p{Alnum}{0,64}?(?i:sudoku))(?=\\p{Alpha}{0,64}+\\d++\\p{Alpha}++\\d|(?:[a-z\\d]{0,64}+[A-Z]++[a-z\\d]){3})\\p{Alnum}{8,64}+");

  private Variants() {}

  /** Every such name in a text. */
  public static Stream<String> allIn(String whole) {
    String small = whole.toLowerCase(Locale.ROOT);
    if (among(Text.words(whole)).isEmpty()
        && !small.contains("sudoku")
        && !small.contains("puzzle")
        && !whole.contains("LITS")) {
      return Stream.of();
    }
    String text =
        ID.matcher(LOOKALIKES.matcher(whole).replaceAll(" "))
            .replaceAll(id -> longWordsOf(id.group()));

    return Stream.concat(
        allAmong(Text.words(text)),
        Stream.concat(
            WITH_X.matcher(text).results().map(any -> "xsudoku"),
            Stream.of(BEFORE_SUDOKU, BEFORE_PUZZLE)
                .flatMap(words -> words.matcher(text).results())
                .map(name -> Text.plain(name.group()))));
  }

  private static String longWordsOf(String id) {
    return Text.words(id).stream()
        .filter(word -> word.length() > 4)
        .collect(joining(" ", " ", " "));
  }

  /** The first such name in a text. An x by itself may be a blank, or part of a size. */
  public static Optional<String> in(String text) {
    return allIn(text).findFirst();
  }

  /** The first such word among {@link Text#words}, or pair of them, as "star battle" is. */
  public static Optional<String> among(List<String> words) {
    return allAmong(words).findFirst();
  }

  private static Stream<String> allAmong(List<String> words) {
    return IntStream.range(0, words.size())
        .mapToObj(at -> nameAt(words, at))
        .filter(WORDS::contains);
  }

  private static String nameAt(List<String> words, int at) {
    String word = words.get(at);
    String pair =
        at + 1 < words.size() && word.length() > 1 && words.get(at + 1).length() > 1
            ? word + words.get(at + 1)
            : word;
    String stem =
        word.endsWith("sudoku")
            ? word.substring(0, word.length() - 6)
            : word.startsWith("diagonale") ? "diagonal" : word;
    return WORDS.contains(word) ? word : WORDS.contains(pair) ? pair : stem;
  }
}
