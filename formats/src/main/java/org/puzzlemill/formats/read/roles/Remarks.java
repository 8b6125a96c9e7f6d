package org.puzzlemill.formats.read.roles;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.puzzlemill.solver.puzzles.notation.Text;
import org.puzzlemill.solver.puzzles.notation.Variants;
import org.puzzlemill.solver.puzzles.prose.StandardRules.Scrutiny;

/**
 * The words of a file that belong to no record: its sheet's name, titles, comments and skipped
 * lines. Each holds for the records below it, up to a remark that names a kind anew.
 */
final class Remarks {
  private static final int MOST = 200;
  private static final Pattern NAMES_A_KIND =
      Pattern.compile("(?i)\\b(classic|standard|normal|plain|regular)\\b|^\\W*sudokus?\\W*$");
  private static final Pattern DEMAND =
      Pattern.compile("(?i)\\b(must|cannot|never|may|also|each|every|both)\\b");

  private static final Pattern ON_PUZZLES =
      Pattern.compile("(?i)sudoku|puzzle|rule|constraint|^\\W*+\\p{L}++\\W*+$");

  record Remark(long line, String text, Scrutiny scrutiny, boolean namesKind) {}

  private final List<Remark> all = new ArrayList<>();
  private long lastRecord;

  /**
   * Whether a comment amid the records may be on their rules. Others name techniques, such as
   * Skyscraper.
   */
  static boolean isOnPuzzles(String comment) {
    return ON_PUZZLES.matcher(comment).find() || DEMAND.matcher(comment).find();
  }

  /** Returns whether the words may matter. */
  boolean add(long line, String words, boolean isComment) {
    String text = Text.trim(words.substring(0, Math.min(words.length(), 2_000)));
    boolean isSentence =
        !isComment
            && text.chars().filter(c -> c == ' ').count() >= 5
            && Text.hasWords(text)
            && text.matches("(?s).*[.!]|(?i:rules?\\b).*");
    boolean namesKind =
        Variants.in(text).isPresent() || (!all.isEmpty() && NAMES_A_KIND.matcher(text).find());
    if (!isSentence && !namesKind && !DEMAND.matcher(text).find()) {
      return false;
    }
    if (all.size() == MOST) {
      all.remove(MOST / 2);
    }
    all.add(new Remark(line, text, isSentence ? Scrutiny.PROSE : Scrutiny.DEMANDS, namesKind));
    all.sort(Comparator.comparingLong(Remark::line));
    return true;
  }

  /**
   * Says that the file ends, and where its last record begins. The remarks below that hold for all.
   */
  void endAfter(long line) {
    lastRecord = line;
  }

  List<Remark> all() {
    return List.copyOf(all);
  }

  boolean followLine(long line) {
    return !all.isEmpty() && all.get(all.size() - 1).line > line;
  }

  List<Remark> on(long line) {
    List<Remark> holding = new ArrayList<>();
    long above = -1;
    for (Remark remark : all) {
      if (remark.line <= line) {
        if (remark.namesKind && remark.line > above + 1) {
          holding.removeIf(Remark::namesKind);
        }
        holding.add(remark);
        above = remark.line;
      } else if (lastRecord > 0 && remark.line > lastRecord) {
        holding.add(remark);
      }
    }
    return holding;
  }
}
