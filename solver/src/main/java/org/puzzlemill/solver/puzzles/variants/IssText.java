package org.puzzlemill.solver.puzzles.variants;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.puzzlemill.solver.core.BadInputException;
import org.puzzlemill.solver.puzzles.notation.Parse;
import org.puzzlemill.solver.puzzles.notation.Word;

/**
 * The text format of ISS, the Interactive Sudoku Solver: items such as {@code .Thermo~R1C1~R1C2},
 * in which white space does not count. A line that starts with # is a comment. Empty lines set
 * sections apart, and a section may be one of the {@link IssGrids}. The solver's page takes the
 * text as {@code ?q=}.
 */
public final class IssText {
  private static final Pattern LINK =
      Pattern.compile(
          "https?://[^\\s\"',]{1,200}?[?&]q=((?:\\.|%2[Ee])(?:~|%7[Ee]|[A-Z])[^\\s\"<>|&#,]*+)[^\\s\"<>|,]*+");
  private static final Pattern COMMENT = Pattern.compile("(?m)^[ \\t]*+#.*+$");

  /** No grid of digits or letters has this. */
  private static final String START = "\\.(?:[A-Z]{0,3}+\\s*+~|[A-Z]{1,2}[a-z][A-Za-z.~])";

  /** What tells items from other words that start with a dot. */
  private static final Pattern SURE_SIGN =
      Pattern.compile("~|\\.(?:Anti[A-Z]|Windoku|DisjointSets|NoBoxes|Strict[A-Z]|Global[A-Z])");

  private static final Pattern FIRST_ITEM = Pattern.compile(START);
  private static final Pattern ITEMS =
      Pattern.compile(
          "(?<![^\\s\"',;:|(\\[`=>])(?=" + START + ")(?:\\s*+[.~][^\\s.~\",;|<>\\]`]*+)++");
  private static final Pattern PIECE_OF_ITEM =
      Pattern.compile("~|\\b[Rr]\\w[Cc]\\w\\b|(?<!\\S)\\.[A-Z][a-z]{2}");

  private IssText() {}

  /**
   * A text that has nothing else is found whole. So is one in which a part of the puzzle would be
   * left out, and reading then refuses it.
   */
  static Optional<Word> find(String text) {
    if (!SURE_SIGN.matcher(text).find()) {
      return text.contains("q=") ? Word.find(LINK, text) : IssGrids.findKiller(text);
    }
    Optional<Word> link = text.contains("q=") ? Word.find(LINK, text) : Optional.empty();
    String bare = COMMENT.matcher(text).replaceAll(comment -> " ".repeat(comment.group().length()));
    List<MatchResult> runs = ITEMS.matcher(bare).results().toList();
    if (link.isPresent() || runs.stream().noneMatch(run -> SURE_SIGN.matcher(run.group()).find())) {
      return link;
    }
    int start = runs.get(0).start();
    int end = runs.get(runs.size() - 1).end();
    String around = bare.substring(0, start) + "\n" + bare.substring(end);
    boolean isWhole =
        around.isBlank()
            || PIECE_OF_ITEM.matcher(around).find()
            || IssGrids.mayBeIn(around, text.contains("\n"));
    return Optional.of(
        isWhole
            ? new Word(0, text.length())
            : new Word(start, "')".indexOf(text.charAt(end - 1)) < 0 ? end : end - 1));
  }

  static boolean isIn(String text) {
    return FIRST_ITEM.matcher(text).find() || find(text).isPresent();
  }

  /**
   * The types of a line's items, with the empty text for givens. None unless the line is items
   * alone.
   */
  public static List<String> typesOf(String line) {
    return SURE_SIGN.matcher(line).find() && ITEMS.matcher(line).matches()
        ? IssItem.allIn(line).stream().map(IssItem::type).toList()
        : List.of();
  }

  static Parse read(String text) {
    IssGrids grids = new IssGrids();
    StringBuilder items = new StringBuilder();
    for (String section : COMMENT.matcher(unlinked(text)).replaceAll("").split("\\n\\s*\\n", 0)) {
      Matcher first = FIRST_ITEM.matcher(section);
      int start = first.find() ? first.start() : section.length();
      items
          .append(grids.asItems(section.substring(0, start)))
          .append(section, start, section.length());
    }
    return IssItems.read(IssItem.allIn(items.toString()))
        .parse(new Parse.Extras(false, grids.solution()));
  }

  private static String unlinked(String text) {
    Matcher link = LINK.matcher(text);
    try {
      return link.matches() ? URLDecoder.decode(link.group(1), UTF_8) : text;
    } catch (IllegalArgumentException e) {
      throw new BadInputException("the link has a damaged percent escape");
    }
  }
}
