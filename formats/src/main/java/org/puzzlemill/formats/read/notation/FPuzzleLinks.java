package org.puzzlemill.formats.read.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Value;
import org.puzzlemill.solver.puzzles.notation.Word;

/**
 * The links of f-puzzles and SudokuPad. One that holds its puzzle has f-puzzles' JSON, packed by
 * {@link LzString}.
 */
final class FPuzzleLinks {
  /** What the start of a JSON object is packed to. */
  static final String START = "N4";

  private static final String ADDRESS =
      "(?:https?://)?(?:[\\w-]++\\.){0,3}(?:f-puzzles\\.com|sudokupad\\.app|sudokupad\\.svencodes\\.com|app\\.crackingthecryptic\\.com)/";
  private static final String DATA = "(?:[A-Za-z\\d+/=]|%\\p{XDigit}{2})++";
  private static final Pattern LINK =
      Pattern.compile(
          "(?<![^\\s\"',;|(\\[<>=])(?:(?:"
              + ADDRESS
              + "|https?://)[^\\s\"',]{0,200}?(?:load=|fpuz(?:zles)?)|fpuz(?:zles)?|(?=N4Ig.{30}))("
              + START
              + DATA
              + ")");
  private static final Pattern OTHER_LINK =
      Pattern.compile("(?<![^\\s\"',;|(\\[<>=])" + ADDRESS + "([^\\s\"',<>|)]++)");
  private static final Pattern SPACED = Pattern.compile("(?: {1,3}+" + DATA + ")++");
  private static final Pattern SETTINGS = Pattern.compile("[?&#][^\\s\"',<>|)]*+");
  private static final int MOST_REPAIRS = 500;

  private FPuzzleLinks() {}

  static Optional<Word> find(String text) {
    Matcher link = LINK.matcher(text);
    if (!text.contains(START) || !link.find()) {
      boolean mayHave =
          text.contains("f-puzzles.")
              || text.contains("sudokupad.")
              || text.contains("crackingthecryptic.");
      return mayHave ? Word.find(OTHER_LINK, text) : Optional.empty();
    }
    // A plus of the data may have become a space. Otherwise the words behind a space are a label.
    Matcher spaced = SPACED.matcher(text).region(link.end(), text.length());
    int end = spaced.lookingAt() && !isWhole(link.group(1)) ? spaced.end() : link.end();
    Matcher settings = SETTINGS.matcher(text).region(end, text.length());
    return Optional.of(new Word(link.start(), settings.lookingAt() ? settings.end() : end));
  }

  private static boolean isWhole(String data) {
    try {
      return opened(plain(data)).isPresent();
    } catch (BadInputException e) {
      return true;
    }
  }

  /** The puzzle of a link that {@link #find} has found. */
  static Value.Members read(String text) {
    Matcher link = LINK.matcher(text);
    if (!link.find()) {
      throw text.matches("(?s).*[/=](scl|ctc|scf).{20,}")
          ? BadInputException.unsupported(
              "SudokuPad",
              "SudokuPad's own format has pictures, and no rules; a link with 'fpuzzles' can be judged")
          : BadInputException.unsupported(
              "short link",
              "this short link needs the site, as it does not hold its puzzle; open it, and export the long link");
    }
    String data = plain(text.substring(link.start(1)).split("[?&#]", 2)[0]);
    return opened(data)
        .or(() -> repaired(data))
        .orElseThrow(() -> new BadInputException("the link is damaged or cut short"));
  }

  private static String plain(String data) {
    return URLDecoder.decode(data, UTF_8).replace(' ', '+');
  }

  private static Optional<Value.Members> opened(String data) {
    return LzString.unpack(data, JsonTexts.LONGEST)
        .flatMap(JsonTexts::open)
        .filter(Value.Members.class::isInstance)
        .map(Value.Members.class::cast);
  }

  /** A web server may have made one slash of two, at one place or at two. */
  private static Optional<Value.Members> repaired(String data) {
    int[] slashes =
        IntStream.range(0, data.length()).filter(at -> data.charAt(at) == '/').toArray();
    Stream<String> once = IntStream.of(slashes).mapToObj(at -> doubled(data, at));
    Stream<String> twice =
        IntStream.range(0, slashes.length)
            .boxed()
            .flatMap(
                second ->
                    IntStream.of(slashes)
                        .limit(second)
                        .mapToObj(first -> doubled(doubled(data, slashes[second]), first)));
    return Stream.concat(once, twice)
        .limit(Math.min(MOST_REPAIRS, 2_000_000 / data.length()))
        .flatMap(each -> opened(each).stream())
        .findFirst();
  }

  private static String doubled(String data, int slash) {
    return data.substring(0, slash) + "/" + data.substring(slash);
  }
}
